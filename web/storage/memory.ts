// Keeps the open metadata across a reload, and lists what was open before.
import * as session from "../engine/session.ts";
import { Store } from "../store.ts";
import * as records from "./records.ts";

/** The stored files, last opened first. */
export const recent = new Store<records.StoredFile[]>([]);
/** Why nothing can be stored, if that is so. */
export const storageTrouble = new Store<string | undefined>(undefined);

export const notRestored = new Store<string | undefined>(undefined);

/** The files that this page has written, or been told to forget. */
const handled = new Set<string>();
const forgotten = new Set<number>();

function troubled(error: unknown) {
  const full = error instanceof DOMException && error.name === "QuotaExceededError";
  const cause = full ? "The browser's storage is full" : "The browser refuses storage";
  storageTrouble.set(`${cause}, so a reload may not restore your files. Everything else works.`);
}

export async function listRecent() {
  if (!records.mayStore) return;
  await records.readFiles().then((files) => recent.set(files.sort((a, b) => b.opened - a.opened)), troubled);
}

/** The stored file of an id, if there is one and it can be read. */
export const stored = async (id: string) =>
  records.mayStore ? records.readFile(id).catch(() => undefined) : undefined;

function labelsOfOpenFiles() {
  return session.held.value.flatMap(({ key, file, id, name, accepted = false, url, stamp, fromLink }) =>
    id === undefined || forgotten.has(key) ? [] : { file, label: { id, name, accepted, url, stamp, fromLink } },
  );
}

async function remember() {
  const open = labelsOfOpenFiles();
  const unstored = session.held.value.filter(({ id, secret }) => id === undefined && !secret).map(({ name }) => name);
  records.writeTab({ version: 1, files: open.map(({ label }) => label), confirmed: session.confirmed.value, unstored });
  const fresh = open.filter(({ label }) => !handled.has(JSON.stringify(label)));
  for (const { label } of fresh) handled.add(JSON.stringify(label));
  // A plain Blob is stored as bytes; a File might be stored as a pointer to one that can change.
  const writes = fresh.map(({ file, label }) =>
    records.writeFile({ ...label, version: 1, file: file.slice(), opened: Date.now() }),
  );
  await Promise.all(writes);
  if (fresh.length > 0) await listRecent();
}

/** Forgets one stored file, or all and the accepted fingerprints too. One that is open stays open, but a reload will not restore it. */
export async function forget(id?: string) {
  for (const file of session.held.value) if (id === undefined || file.id === id) forgotten.add(file.key);
  for (const label of handled) if (id === undefined || label.includes(id)) handled.delete(label);
  if (id === undefined) await session.confirm([]);
  await (id === undefined ? records.removeFiles() : records.removeFile(id)).then(remember).catch(troubled);
  await listRecent();
}

async function restore() {
  const tab = records.readTab();
  if (!tab) return;
  const found = await Promise.all(
    tab.files.map(async (label) => ({ label, record: await records.readFile(label.id) })),
  );
  const gone = [...found.filter(({ record }) => !record).map(({ label }) => label.name), ...(tab.unstored ?? [])];
  if (gone.length > 0) {
    const names = gone.slice(0, 5).join(", ") + (gone.length > 5 ? ` and ${gone.length - 5} more` : "");
    notRestored.set(`Not stored, and so not restored: ${names}. No verdict covers them until you open them again.`);
  }
  // Writing them again would cost as much as the first time.
  for (const { label, record } of found) if (record) handled.add(JSON.stringify(label));
  if (tab.confirmed.length > 0) await session.confirm(tab.confirmed);
  const files = found.flatMap(({ label, record }) => (record ? { ...label, file: record.file } : []));
  if (files.length > 0) await session.open(files);
}

async function start() {
  if (!records.mayStore) return;
  await restore().catch(troubled);
  const save = () => void remember().catch(troubled);
  session.held.subscribe(save);
  session.confirmed.subscribe(save);
  // A loss is reported once.
  if (session.held.value.length > 0 || notRestored.value !== undefined) save();
}

/** Settles when the files of this tab's last life are open again. */
export const restored = start();
