// window.debscope: the page, for the console and for scripts.
import * as session from "./engine/session.ts";
import { exportView } from "./export.ts";
import { openFiles } from "./intake.ts";
import { arrive } from "./links/arrival.ts";
import { linkTo } from "./links/link.ts";
import { Route } from "./router.ts";

/** Chromium's limit. Past it, Blob.text() gives an empty string and no error. */
const longestString = 2 ** 29 - 24;

/** Opens what a route brings. A script cannot give the consent that another host needs. */
async function prepared(text: string) {
  const route = new Route(String(text).replace(/^#/, ""));
  const [unfetched] = (await arrive(route)).unfetched;
  if (unfetched)
    throw new Error(
      unfetched.error ?? `Fetching from ${unfetched.host} needs consent: go to this route, and press Fetch.`,
    );
  return route.text;
}

export const api = {
  async open(files: Iterable<File>) {
    const list = files instanceof File ? [files] : Array.from(files ?? []);
    if (!list.every((file) => file instanceof File)) throw new TypeError("debscope.open takes a list of Files.");
    await openFiles(list);
  },
  async view(route: string) {
    return session.view(await prepared(route));
  },
  async link(route: string) {
    return (await linkTo(await prepared(route))).url;
  },
  async export(route: string, format: string, { as = "text" }: { as?: "text" | "blob" } = {}) {
    const blob = await exportView(await prepared(route), String(format));
    if (as === "blob") return blob;
    if (blob.size > longestString)
      throw new Error('This export is too long for a string. Ask for it with { as: "blob" }.');
    return blob.text();
  },
};
