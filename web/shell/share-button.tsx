import { useState } from "preact/hooks";
import { isFragmentOnly, linkTo } from "../links/link.ts";
import { report } from "../notices.ts";
import type { Route } from "../router.ts";
import { copy } from "../ui/clipboard.ts";
import { Dialog } from "../ui/dialog.tsx";
import { count } from "../ui/format.ts";

/** Shows what a link gives away before it is copied. */
export function ShareButton({ route }: { route: Route }) {
  const [link, setLink] = useState<{ url: string; contents: string[]; copied?: boolean }>();
  return (
    <>
      <button type="button" onClick={() => linkTo(route.text).then(setLink, report)}>
        Copy link
      </button>
      {link && (
        <Dialog title="This link contains" onClose={() => setLink(undefined)}>
          <ul class="bullets">
            {link.contents.map((sentence) => (
              <li key={sentence}>{sentence}</li>
            ))}
          </ul>
          <p class="muted">
            {isFragmentOnly
              ? "It leaves out where this page is on your machine. The receiver pastes it into any copy of debscope."
              : "All of that is after the #, which browsers do not send to a server."}
          </p>
          <textarea class="code link-text" readOnly rows={4} aria-label="The link" value={link.url} />
          <p class="row">
            <button
              type="button"
              class="primary"
              autofocus
              onClick={() => setLink({ ...link, copied: copy(link.url) })}
            >
              Copy
            </button>
            <span role="status">{link.copied ? "Copied" : count(link.url.length, "character")}</span>
          </p>
        </Dialog>
      )}
    </>
  );
}
