// Gets the files that a route asks for: those that its link carries or names, and those at its src= addresses.
import * as session from "../engine/session.ts";
import type { Received } from "../model.gen.ts";
import { Route } from "../router.ts";
import { restored, stored } from "../storage/memory.ts";
import { addressOf, download, isOwn } from "./download.ts";

/** An address that was not fetched: for want of consent, or with an error. */
export interface Unfetched {
  address: string;
  host?: string;
  error?: string;
}

export const bringsFiles = (route: Route) => route.params.has("src") || route.params.has("with");

/** The addresses that this page has fetched. A copy from before a reload may be out of date. */
const current = new Set<string>();
const copiesOf = (url: URL) => session.held.value.filter((file) => file.url === url.href);

/** Fetches an address, with the user's consent if it is on another origin, and gives the route that the file calls for. */
export async function fetchAndOpen(url: URL) {
  const old = copiesOf(url);
  const file = await download(url, old[0]?.stamp);
  current.add(url.href);
  if (!file) return "";
  if (old.length > 0) await session.close(old.map(({ key }) => key));
  if (old.length > 0 && isOwn(url)) await refreshOthers();
  return session.open([file]);
}

/** Files that were published together change together, and an old one would not match a new one. */
async function refreshOthers() {
  for (const { url } of session.held.value) {
    // If it cannot be had, the old copy serves.
    if (url !== undefined && isOwn(new URL(url)) && !current.has(url)) await fetchAndOpen(new URL(url)).catch(() => {});
  }
}

async function openCarried(route: Route) {
  const { wanted } = (await session.view(new Route("/received").with({ route: route.text }))) as Received;
  const found = await Promise.all(
    wanted.map(async ({ id, name, data }) => {
      const own = await stored(id);
      const bytes = data === undefined ? undefined : Uint8Array.from(atob(data), (c) => c.charCodeAt(0));
      // A link must not choose which keys count.
      if (own) return { ...own, accepted: false };
      return bytes ? { name, file: new Blob([bytes]), accepted: false, fromLink: true } : [];
    }),
  );
  if (found.flat().length > 0) await session.open(found.flat());
}

export interface Arrival {
  unfetched: Unfetched[];
  /** The route that the fetched files call for. */
  landing: string;
}

async function gather(route: Route): Promise<Arrival> {
  const arrival: Arrival = { unfetched: [], landing: "" };
  // A damaged link is reported by the view that it leads to.
  if (route.params.has("with")) await openCarried(route).catch(() => {});
  for (const address of route.params.getAll("src")) {
    let url: URL | undefined;
    try {
      url = addressOf(address);
      if (copiesOf(url).length > 0 && (current.has(url.href) || !isOwn(url))) continue;
      if (isOwn(url)) arrival.landing = await fetchAndOpen(url);
      else arrival.unfetched.push({ address: url.href, host: url.host });
    } catch (error) {
      // Offline, the copy from before the reload serves.
      if (url && copiesOf(url).length > 0) continue;
      arrival.unfetched.push({ address: url?.href ?? "", error: (error as Error).message });
    }
  }
  return arrival;
}

let turn: Promise<unknown> = restored;

/** Opens what a route brings. One at a time, so that two that name one file do not both fetch it. */
export function arrive(route: Route): Promise<Arrival> {
  if (!bringsFiles(route)) return restored.then(() => ({ unfetched: [], landing: "" }));
  const arrival = turn.then(() => gather(route));
  turn = arrival.catch(() => {});
  return arrival;
}
