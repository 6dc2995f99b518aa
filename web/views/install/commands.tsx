import { exported } from "../../engine/session.ts";
import type { Install } from "../../model.gen.ts";
import { report } from "../../notices.ts";
import type { Route } from "../../router.ts";
import { Listing, Section } from "../../ui/parts.tsx";
import { save } from "../../ui/save.ts";

export function Commands({ plan: { command, preferences }, route }: { plan: Install; route: Route }) {
  const saveList = async () => save("SHA256SUMS", await exported(route.text, "sha256"));
  return (
    <Section title="To carry it out">
      {command === "" ? (
        <p>No command is given, since apt would not take one of these names or versions literally.</p>
      ) : (
        <Listing text={command} what="the command" />
      )}
      {preferences !== "" && (
        <>
          <p>
            To keep these versions, put this in a file in <code>/etc/apt/preferences.d/</code>:
          </p>
          <Listing text={preferences} what="the preferences" />
        </>
      )}
      <p class="row">
        <button type="button" onClick={() => saveList().catch(report)}>
          Save the carry-in list
        </button>
        <span class="muted">
          For a machine with no network: each file's path, size and hash, for <code>sha256sum -c</code>.
        </span>
      </p>
    </Section>
  );
}
