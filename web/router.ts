// The address's fragment is the route, and holds all the state of a view.
import { Store } from "./store.ts";

export type Changes = Record<string, string | number | string[] | undefined>;

export class Route {
  /** The first segment of the path. */
  readonly view: string;
  readonly path: string;
  readonly params: URLSearchParams;

  constructor(readonly text: string) {
    const mark = text.includes("?") ? text.indexOf("?") : text.length;
    this.path = text.slice(0, mark) || "/";
    this.view = this.path.split("/")[1] ?? "";
    this.params = new URLSearchParams(text.slice(mark + 1));
  }

  get(name: string) {
    return this.params.get(name) ?? "";
  }

  /** This route with some parameters set. An undefined or empty one is removed. */
  with(changes: Changes): string {
    const params = new URLSearchParams(this.params);
    for (const [name, value] of Object.entries(changes)) {
      if (Array.isArray(value)) {
        params.delete(name);
        for (const each of value) params.append(name, each);
      } else if (value === undefined || value === "") {
        params.delete(name);
      } else {
        params.set(name, String(value));
      }
    }
    return params.size > 0 ? `${this.path}?${params}` : this.path;
  }
}

export const route = new Store(new Route(location.hash.slice(1)));

function follow() {
  if (location.hash.slice(1) !== route.value.text) route.set(new Route(location.hash.slice(1)));
}

addEventListener("hashchange", follow);

/** Goes to a route. With `replace`, Back skips the present one: for typing, and other small steps. */
export function navigate(to: string, { replace = false } = {}) {
  if (replace) location.replace(`#${to}`);
  else location.assign(`#${to}`);
  follow();
}

/** Sets some parameters of the present route, which may be ahead of the one that is drawn. */
export function amend(changes: Changes, options?: { replace: boolean }) {
  navigate(route.value.with(changes), options);
}
