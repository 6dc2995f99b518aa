import * as session from "../engine/session.ts";
import type { Share } from "../model.gen.ts";
import { Route } from "../router.ts";

/** From file:// the page's address would give away a local path, so a link is the fragment alone. */
export const isFragmentOnly = location.protocol === "file:";

export async function linkTo(route: string) {
  const page = isFragmentOnly ? "#" : `${location.origin}${location.pathname}#`;
  const share = (await session.view(new Route("/share").with({ route, taken: page.length }))) as Share;
  return { url: page + share.route, contents: share.contents };
}

/** The route in a pasted link to any copy of the page. Mail may have wrapped it. */
export function routeIn(pasted: string): string | undefined {
  const route = /^\s*<?(?:(?:https?|file):\/\/[^\s#]*)?#(\/.*?)>?\s*$/s.exec(pasted)?.[1];
  const joined = route?.replace(/\s*\n\s*/g, "");
  return joined !== undefined && !/\s/.test(joined) ? joined : undefined;
}
