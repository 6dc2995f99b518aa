import { useRef } from "preact/hooks";
import { openFiles } from "../intake.ts";
import { report } from "../notices.ts";

export function FileButton({ label, primary, folder }: { label: string; primary?: boolean; folder?: boolean }) {
  const input = useRef<HTMLInputElement>(null);
  function onChange() {
    if (!input.current?.files) return;
    openFiles([...input.current.files]).catch(report);
    // Otherwise the same file could not be picked again.
    input.current.value = "";
  }
  return (
    <>
      <button type="button" class={primary ? "primary" : undefined} onClick={() => input.current?.click()}>
        {label}
      </button>
      <input ref={input} type="file" multiple hidden onChange={onChange} {...(folder && { webkitdirectory: true })} />
    </>
  );
}
