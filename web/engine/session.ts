// The open files, and the engine that reads them. The page keeps the files so that a new engine can read them again.
import type { FileState, Status } from "../model.gen.ts";
import { notice, report } from "../notices.ts";
import { Store } from "../store.ts";
import { Connection, Interrupted } from "./connection.ts";
import { compileEngine } from "./module.ts";
import type { Held } from "./protocol.ts";

/** A file that is open, and what the engine has found out about it. */
export type Open = Held & FileState;

const shortestLife = 2000;
const idle: Status = { revision: 0, files: [], loading: false, work: [] };

/** What the engine is doing. */
export const status = new Store(idle);
export const loading = status.map((now) => now.loading);
/** Goes up whenever a view may have changed. */
export const revision = new Store(0);
export const held = new Store<Open[]>([]);
export const nothingOpen = held.map((files) => files.length === 0);
/** The fingerprints of the keys that the user has accepted one by one. */
export const confirmed = new Store<string[]>([]);

const module = compileEngine();
export const engineReady: Promise<unknown> = module;
/** The files that the engine has been given, and has not yet listed. */
const sent = new Map<number, Held>();
let lastKey = 0;
let lastDeath = -Infinity;
let engine = connect();

function connect() {
  let seen = 0;
  return new Connection(module, {
    status(next) {
      status.set(next);
      if (next.revision === seen) return;
      seen = next.revision;
      hold(next.files);
      revision.set(revision.value + 1);
    },
    died(cause) {
      // A file that was being read may be the cause, and would end the next engine too. So may any, if this one died young.
      const diedYoung = performance.now() - lastDeath < shortestLife;
      const isSafe = (file: Open) => file.accepted !== undefined && !diedYoung;
      const lost = held.value.filter((file) => !isSafe(file)).map((file) => file.name);
      const rest = lost.length > 0 ? `, but for ${lost.join(", ")}` : "";
      notice.set(`The engine ${cause} and was restarted. The open files were opened again${rest}.`);
      lastDeath = performance.now();
      restart(held.value.filter((file) => isSafe(file) && !file.secret));
    },
  });
}

function hold(states: FileState[]) {
  const known = new Map<number, Held>([...held.value.map((file) => [file.key, file] as const), ...sent]);
  held.set(
    states.flatMap((state) => {
      const file = known.get(state.key);
      sent.delete(state.key);
      return file ? { ...file, file: state.secret ? new Blob() : file.file, ...state } : [];
    }),
  );
}

function restart(files: Open[]) {
  sent.clear();
  engine = connect();
  status.set(idle);
  engine.call("confirm", [confirmed.value]).catch(report);
  open(files).catch(report);
  revision.set(revision.value + 1);
}

/** Adds files to those that are open, and gives the route that they call for: early too, if rows come before the end. */
export function open(files: Omit<Held, "key">[], early?: (route: string) => void) {
  const keyed = files.map(({ name, file, accepted, url, stamp, fromLink }) => ({
    key: ++lastKey,
    name,
    file,
    accepted,
    url,
    stamp,
    fromLink,
  }));
  for (const file of keyed) sent.set(file.key, file);
  return engine.call("open", [keyed], early);
}

export const close = (keys: number[]) => engine.call("close", [keys]);

/** Starts afresh. A new engine is the only way to give the old one's memory back. */
export async function closeAll() {
  engine.end(new Interrupted({ message: "All files were closed." }));
  confirmed.set([]);
  held.set([]);
  restart([]);
}

export const cancel = () => engine.call("cancel", []);

export function confirm(fingerprints: string[]) {
  confirmed.set(fingerprints);
  return engine.call("confirm", [fingerprints]);
}

/** The model of a route. A draft does not wait for files to be read or hashed. */
export const view = (route: string, { draft = false } = {}) => engine.call("view", [route, draft]);

/** A route's content in a format. It comes in pieces, each of which goes into a Blob at once, out of the tab's memory. */
export async function exported(route: string, format: string) {
  const pieces: Blob[] = [];
  await engine.call("export", [route, format], (piece) => pieces.push(new Blob([piece])));
  return new Blob(pieces);
}
