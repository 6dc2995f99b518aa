// Every way in (drop, picker, paste, example, script) ends in openFiles.
import * as session from "./engine/session.ts";
import { report } from "./notices.ts";
import { navigate, route } from "./router.ts";

/** Opens files and goes to the view that they call for, unless the user has gone elsewhere meanwhile. */
export async function openFiles(files: Iterable<File>) {
  const named = Array.from(files, (file) => ({ name: file.webkitRelativePath || file.name, file }));
  if (named.length === 0) return;
  let from = route.value;
  let landed = false;
  const land = (to: string) => {
    if (route.value !== from || to === "") return;
    navigate(to, { replace: landed });
    from = route.value;
    landed = true;
  };
  land(await session.open(named, land));
}

let pastes = 0;

export function openText(text: string) {
  pastes++;
  return openFiles([new File([text], pastes === 1 ? "Pasted text" : `Pasted text ${pastes}`)]);
}

/** Takes a paste anywhere outside an input. */
export function onPaste(event: ClipboardEvent) {
  const data = event.clipboardData;
  const typing = event.target instanceof Element && event.target.closest("input, textarea:not([data-opens])");
  if (!data || typing) return;
  event.preventDefault();
  const text = data.getData("text/plain");
  if (data.files.length > 0) openFiles(data.files).catch(report);
  else if (text.trim() !== "") openText(text).catch(report);
}

export async function openDrop(data: DataTransfer) {
  // The items are gone once the event is over, so they are read before anything is awaited.
  const items = Array.from(data.items).filter((item) => item.kind === "file");
  const text = data.getData("text/plain");
  if (items.length === 0) return text.trim() === "" ? undefined : openText(text);
  const found = items.map((item) => {
    const entry = item.webkitGetAsEntry();
    return entry?.isDirectory ? filesBelow(entry) : [item.getAsFile()].filter((file) => file !== null);
  });
  return openFiles((await Promise.all(found)).flat());
}

async function filesBelow(entry: FileSystemEntry): Promise<File[]> {
  if (entry.isFile) {
    const file = await new Promise<File>((found, failed) => (entry as FileSystemFileEntry).file(found, failed));
    return [new File([file], entry.fullPath.slice(1))];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const files: File[] = [];
  for (;;) {
    const entries = await new Promise<FileSystemEntry[]>((found, failed) => reader.readEntries(found, failed));
    if (entries.length === 0) return files.sort((a, b) => (a.name < b.name ? -1 : 1));
    // /var/lib/apt/lists has a lock and a folder that only root may read. They must not cost the rest.
    for (const below of await Promise.allSettled(entries.map(filesBelow))) {
      if (below.status === "fulfilled") files.push(...below.value);
    }
  }
}
