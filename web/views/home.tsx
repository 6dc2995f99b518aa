import "../styles/home.css";
import { examples } from "../examples/examples.ts";
import { openFiles, openText } from "../intake.ts";
import { AddressBox } from "../links/address-box.tsx";
import { report } from "../notices.ts";
import type { Route } from "../router.ts";
import { FileButton } from "../ui/file-button.tsx";
import { Callout, Section } from "../ui/parts.tsx";
import { useTitle } from "../ui/use-title.ts";
import { Footer } from "./footer.tsx";
import { Recent } from "./recent.tsx";

export function HomePage({ route }: { route: Route }) {
  useTitle("");
  return (
    <div class="page home">
      <h1>Look inside Debian package metadata</h1>
      <p class="lead">
        Search an index, follow its dependencies, or review a signed upload.
        <br />
        <b>Nothing leaves your browser.</b>
      </p>
      {route.path.split("/").length > 2 && (
        <Callout tone="note">
          This link leads to <code>{route.path}</code>, and does not say from which file. Open one, and the view
          follows.
        </Callout>
      )}
      <div class="drop-area">
        <p>
          Drop a <code>Packages.xz</code>, <code>.changes</code>, <code>.buildinfo</code> or a whole folder
        </p>
        <div class="row">
          <FileButton label="Choose files…" primary />
          <FileButton label="Choose a folder…" folder />
        </div>
        <PasteBox />
        <AddressBox />
      </div>
      <Recent />
      <Section title="Try an example">
        <div class="examples">
          {examples.map(({ title, about, drops }) => (
            <button type="button" key={title} onClick={() => openExample(drops).catch(report)}>
              <b>{title}</b>
              <span>{about}</span>
            </button>
          ))}
        </div>
      </Section>
      <Section title="Where to find such files">
        <dl class="facts">
          <div>
            <dt>On a machine</dt>
            <dd>
              <code>/var/lib/apt/lists/</code> and <code>/var/lib/dpkg/status</code>
            </dd>
          </div>
          <div>
            <dt>On a mirror</dt>
            <dd>
              <code>dists/stable/main/binary-amd64/Packages.xz</code>
            </dd>
          </div>
        </dl>
      </Section>
      <Footer />
    </div>
  );
}

async function openExample(drops: Record<string, BlobPart>[]) {
  for (const files of drops) await openFiles(Object.entries(files).map(([name, bytes]) => new File([bytes], name)));
}

/** A paste here opens at once, as anywhere else. The button is for text that was typed or came another way. */
function PasteBox() {
  function onSubmit(event: SubmitEvent) {
    event.preventDefault();
    openText(String(new FormData(event.target as HTMLFormElement).get("text"))).catch(report);
  }
  return (
    <form class="row" onSubmit={onSubmit}>
      <textarea
        name="text"
        rows={1}
        required
        data-opens
        aria-label="Paste text"
        placeholder="or paste its text, or a link"
        spellcheck={false}
      />
      <button type="submit">Open text</button>
    </form>
  );
}
