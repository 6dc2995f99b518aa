import { exported } from "../engine/session.ts";
import type { File } from "../model.gen.ts";
import { report } from "../notices.ts";
import { Callout, Link } from "./parts.tsx";
import { save } from "./save.ts";

/** What was mended in a damaged copy, and what could not be. */
export function Repairs({ file, folded }: { file: File; folded?: boolean }) {
  if (file.repairs.length === 0) return null;
  const saveText = async () => save(`${file.name} (repaired)`, await exported(file.textRoute ?? "", "deb822"));
  return (
    <Callout tone={file.losses.length > 0 ? "warning" : "note"}>
      <details open={!folded}>
        <summary>
          {file.name} is a damaged copy and was repaired
          {file.losses.length > 0 && "; not everything could be recovered"}.
        </summary>
        <ul>
          {[...file.repairs, ...file.losses].map((sentence) => (
            <li key={sentence}>{sentence}</li>
          ))}
        </ul>
        <p class="row">
          <Link to={file.textRoute}>Show the repaired text</Link>
          <button type="button" class="small" onClick={() => saveText().catch(report)}>
            Save it
          </button>
        </p>
      </details>
    </Callout>
  );
}
