import { useEffect } from "preact/hooks";
import { openHeld } from "../intake.ts";
import { report } from "../notices.ts";
import { forget, listRecent, recent } from "../storage/memory.ts";
import { mayStore } from "../storage/records.ts";
import { useStore } from "../store.ts";
import { Section, Size } from "../ui/parts.tsx";

const day = new Intl.DateTimeFormat(undefined, { dateStyle: "medium" });

export function Recent() {
  const files = useStore(recent);
  useEffect(() => void listRecent(), []);
  if (!mayStore)
    return <p class="muted">Opened from a local file, this page stores nothing: other local pages could read it.</p>;
  if (files.length === 0) return null;
  const forgetAll = (
    <button type="button" class="small" onClick={() => forget()}>
      Forget all
    </button>
  );
  return (
    <Section title="Recent files" aside={<>kept in this browser {forgetAll}</>}>
      <ul class="recent">
        {files.map((file) => (
          <li key={file.id} class="row">
            <button type="button" class="plain" onClick={() => openHeld([file]).catch(report)}>
              {file.name}
            </button>
            <span class="spacer" />
            <span class="muted">
              <Size bytes={file.file.size} />, {day.format(file.opened)}
            </span>
            <button type="button" class="small" aria-label={`Forget ${file.name}`} onClick={() => forget(file.id)}>
              Forget
            </button>
          </li>
        ))}
      </ul>
    </Section>
  );
}
