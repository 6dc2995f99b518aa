// Every way in (drop, picker, paste, example, script) ends in openFiles.

import type { Held } from "./engine/protocol.ts";
import * as session from "./engine/session.ts";
import { routeIn } from "./links/link.ts";
import { report } from "./notices.ts";
import { navigate, Route, route } from "./router.ts";
import { recent, restored } from "./storage/memory.ts";

export function openFiles(files: Iterable<File>) {
  return openHeld(Array.from(files, (file) => ({ name: file.webkitRelativePath || file.name, file })));
}

/** Opens files and goes to the view that they call for, unless the user has gone elsewhere meanwhile. */
export async function openHeld(files: Omit<Held, "key">[]) {
  if (files.length === 0) return;
  let from = route.value;
  let landed = false;
  const land = (to: string) => {
    if (route.value !== from || to === "") return;
    navigate(to, { replace: landed });
    from = route.value;
    landed = true;
  };
  await restored;
  if (!(await awaitsFile(from))) return land(await session.open(files, land));

  // The user came by a link, and this may be the file that it needs: perhaps one that could not be fetched.
  const landing = await session.open(files);
  const wanted = from.with({ src: undefined });
  const answers = await canDraw(wanted);
  if (!answers && from.params.has("with") && landing !== "/files") return;
  landed = answers;
  land(answers ? wanted : landing);
}

const canDraw = (text: string) =>
  session.view(text).then(
    () => true,
    () => false,
  );

async function awaitsFile(at: Route) {
  const isSpecific = at.params.size > 0 || at.path.split("/").length > 2;
  if (at.view === "" || !isSpecific) return false;
  if (at.view !== "review" && at.params.has("with")) return true;
  return session.nothingOpen.value ? at.view !== "compare" : !(await canDraw(at.text));
}

let pastes = 0;

export async function openText(text: string) {
  const link =
    routeIn(text) ?? (/^\s*https?:\/\/\S+\s*$/.test(text) ? new Route("/").with({ src: text.trim() }) : undefined);
  if (link !== undefined) return navigate(link);
  await restored;
  return openFiles([new File([text], nameForPaste())]);
}

/** Passes over the names of pastes from before a reload. */
function nameForPaste() {
  const taken = [...session.held.value, ...recent.value].map(({ name }) => name);
  for (;;) {
    const name = ++pastes === 1 ? "Pasted text" : `Pasted text ${pastes}`;
    if (!taken.includes(name)) return name;
  }
}

/** Takes a paste anywhere outside an input, and a link to a view even inside one. */
export function onPaste(event: ClipboardEvent) {
  const data = event.clipboardData;
  const typing = event.target instanceof Element && event.target.closest("input, textarea:not([data-opens])");
  const text = data?.getData("text/plain") ?? "";
  if (!data || (typing && routeIn(text) === undefined)) return;
  event.preventDefault();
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
