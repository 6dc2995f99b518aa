import { useState } from "preact/hooks";
import { Dialog } from "../ui/dialog.tsx";

export function Footer() {
  const [notices, setNotices] = useState<string>();
  if (document.getElementById("engine") instanceof HTMLLinkElement) {
    return (
      <p class="muted">
        For a machine with no network,{" "}
        <a href="debscope.html" download>
          download debscope as one file
        </a>
        . <a href="THIRD-PARTY-NOTICES.txt">Licences</a>.
      </p>
    );
  }
  const show = () => setNotices(document.querySelector<HTMLTemplateElement>("#notices")?.content.textContent ?? "");
  return (
    <>
      <button type="button" class="plain" onClick={show}>
        Licences
      </button>
      {notices !== undefined && (
        <Dialog title="Licences" onClose={() => setNotices(undefined)}>
          <pre class="verbatim">{notices}</pre>
        </Dialog>
      )}
    </>
  );
}
