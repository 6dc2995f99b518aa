// What is kept in the browser. Every later release must read these forms, or migrate them.
import { clear, createStore, del, get, set, values } from "idb-keyval";

/** What a file is opened with, beside its bytes. */
export interface Label {
  id: string;
  name: string;
  /** Whether keys in it count. */
  accepted: boolean;
  url?: string | undefined;
  /** What the server said of the version at `url`. */
  stamp?: string | undefined;
  fromLink?: boolean | undefined;
}

/** In IndexedDB, under its id, and shared by all tabs. */
export interface StoredFile extends Label {
  version: 1;
  file: Blob;
  /** When it was last opened, in milliseconds since 1970. */
  opened: number;
}

/** In sessionStorage, which each tab has to itself. */
export interface StoredTab {
  version: 1;
  files: Label[];
  confirmed: string[];
  /** The names of the open files that are never stored. */
  unstored?: string[];
}

/** From file://, every other local page could read what is stored. */
export const mayStore = location.protocol !== "file:";

const tabKey = "debscope:tab";
const database = createStore("debscope", "files");

// A record of another version is a newer release's, and is left alone.
const known = <T extends { version: 1 }>(record: T | null | undefined) => (record?.version === 1 ? record : undefined);

export const readFile = async (id: string) => known(await get<StoredFile>(id, database));
export const readFiles = async () => (await values<StoredFile>(database)).filter(known);
export const writeFile = async (file: StoredFile) => set(file.id, file, database);
export const removeFile = async (id: string) => del(id, database);
export const removeFiles = async () => clear(database);

export const readTab = () => known<StoredTab>(JSON.parse(sessionStorage.getItem(tabKey) ?? "null"));
export const writeTab = (tab: StoredTab) => sessionStorage.setItem(tabKey, JSON.stringify(tab));
