// Fetching a file from an address, which is the only request that the page makes for its user.
import type { Held } from "../engine/protocol.ts";
import type { Progress } from "../model.gen.ts";
import { Store } from "../store.ts";

const largest = 2 ** 30;

export const downloads = new Store<Progress[]>([]);
let cancelling = new AbortController();

export function cancelDownloads() {
  cancelling.abort();
  cancelling = new AbortController();
}

/** Reads an address, which may be relative to the page. */
export function addressOf(text: string): URL {
  const url = URL.parse(text, location.href);
  if (!url || !/^https?:$/.test(url.protocol))
    throw new Error(`Only http and https addresses can be fetched, and ${text} is neither.`);
  if (url.username || url.password) throw new Error("An address with a user name or password in it is not fetched.");
  url.hash = "";
  return url;
}

export const isOwn = (url: URL) => url.origin === location.origin;

/** Fetches a file, unless the server says that it is still the version with the stamp `had`. */
export async function download(url: URL, had?: string): Promise<Omit<Held, "key"> | undefined> {
  const progress = { label: `Fetching ${url.host}${url.pathname}`, fraction: 0 };
  const show = () => downloads.set([...new Set([...downloads.value, progress])]);
  const { signal } = cancelling;
  try {
    show();
    const response = await request(url, signal);
    const stamp = response.headers.get("etag") ?? undefined;
    if (stamp !== undefined && stamp === had) return void response.body?.cancel();
    const length = Number(response.headers.get("content-length"));
    const chunks: Uint8Array<ArrayBuffer>[] = [];
    const reader = response.body?.getReader();
    for (let received = 0, next = await reader?.read(); next?.value; next = await reader?.read()) {
      received += next.value.length;
      if (Math.max(received, length) > largest) {
        void reader?.cancel();
        throw new Error(`${url} is over the limit of 1 GiB.`);
      }
      chunks.push(next.value);
      progress.fraction = length > 0 ? received / length : 0;
      show();
    }
    // The path lets a Release find its indexes. A key from an address was not chosen by the user, so it does not count.
    return { name: url.host + url.pathname, file: new Blob(chunks), url: url.href, stamp, accepted: false };
  } catch (error) {
    if (signal.aborted) throw new Error(`Fetching ${url} was cancelled.`);
    throw error instanceof TypeError ? new Error(whyNot(url)) : error;
  } finally {
    downloads.set(downloads.value.filter((other) => other !== progress));
  }
}

async function request(url: URL, signal: AbortSignal) {
  // The mode "same-origin" also refuses a redirect to a host that the user has not agreed to.
  const access: RequestInit = isOwn(url) ? { mode: "same-origin" } : { mode: "cors", credentials: "omit" };
  const response = await fetch(url, { ...access, cache: "no-cache", referrerPolicy: "no-referrer", signal });
  if (!response.ok) throw new Error(`${url} could not be fetched: the server answered ${response.status}.`);
  return response;
}

/** A browser does not tell a page why a request failed. */
function whyNot(url: URL) {
  if (isOwn(url))
    return `${url} could not be fetched: the server cannot be reached, or sends the request on to another host.`;
  if (url.protocol === "http:" && location.protocol === "https:")
    return `An https page may not fetch from the plain http of ${url.host}.`;
  return `${url.host} does not let other sites read its files (CORS), or cannot be reached.`;
}
