// The open files, and the engine that reads them. The page keeps the files so that a new engine can read them again.
import type { Status } from "../model.gen.ts";
import { notice, report } from "../notices.ts";
import { Store } from "../store.ts";
import { Connection } from "./connection.ts";
import { compileEngine } from "./module.ts";
import type { Held } from "./protocol.ts";

/** What the engine is doing. */
export const status = new Store<Status>({ revision: 0, keys: [], loading: false, work: [] });
export const nothingOpen = status.map(({ keys }) => keys.length === 0);
export const loading = status.map((now) => now.loading);
/** Goes up whenever a view may have changed. */
export const revision = new Store(0);

const module = compileEngine();
/** The files of each drop that has been read. One that was being read when the engine died is not tried again. */
let batches: Held[][] = [];
let lastKey = 0;
let engine = connect();

function connect() {
  let seen = 0;
  return new Connection(module, {
    status(next) {
      status.set(next);
      if (next.revision !== seen) revision.set(revision.value + 1);
      seen = next.revision;
    },
    died(cause) {
      notice.set(`The engine ${cause} and was restarted. The files that were open have been opened again.`);
      restart();
    },
  });
}

function restart() {
  const again = batches;
  // If these files end the engine again, they must not do so for ever.
  batches = [];
  engine = connect();
  status.set({ revision: 0, keys: [], loading: false, work: [] });
  for (const batch of again) load(batch).catch(report);
}

async function load(batch: Held[], early?: (route: string) => void) {
  const route = await engine.call("open", [batch], early);
  batches.push(batch);
  forgetClosed();
  return route;
}

function forgetClosed() {
  const open = new Set(status.value.keys);
  batches = batches.map((batch) => batch.filter(({ key }) => open.has(key))).filter((batch) => batch.length > 0);
}

/** Adds files to those that are open, and gives the route that they call for: early too, if rows come before the end. */
export function open(files: Omit<Held, "key">[], early: (route: string) => void) {
  return load(
    files.map((file) => ({ ...file, key: ++lastKey })),
    early,
  );
}

export async function close(keys: number[]) {
  await engine.call("close", [keys]);
  forgetClosed();
}

export async function cancel() {
  await engine.call("cancel", []);
  forgetClosed();
}

/** The model of a route. A draft does not wait for files to be read or hashed. */
export function view(route: string, { draft = false } = {}) {
  return engine.call("view", [route, draft]);
}

export function exported(route: string, format: string) {
  return engine.call("export", [route, format]);
}
