// window.debscope: the page, for the console and for scripts.
import * as session from "./engine/session.ts";
import { exportView } from "./export.ts";
import { openFiles } from "./intake.ts";
import { arrive } from "./links/arrival.ts";
import { linkTo } from "./links/link.ts";
import { Route } from "./router.ts";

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
  async export(route: string, format: string) {
    return (await exportView(await prepared(route), String(format))).text();
  },
};
