import { useLayoutEffect, useRef } from "preact/hooks";
import { view } from "../engine/session.ts";
import { route as currentRoute, navigate, Route } from "../router.ts";
import { pages } from "../views/pages.ts";
import { onShortcut } from "./shortcut.ts";

/** Searches the present view if it is a list, and the packages otherwise. */
export function SearchBox({ route }: { route: Route }) {
  const input = useRef<HTMLInputElement>(null);
  const searches = pages[route.view]?.searches;
  const label = `Search ${searches ?? "packages"}`;
  useLayoutEffect(() => onShortcut("/", () => input.current?.select()), []);

  function search(q: string) {
    // One step of history for a search, not one for each letter.
    navigate((searches ? route : new Route("/packages")).with({ q }), { replace: !!searches && route.params.has("q") });
  }

  // The rows on screen may still be those of an earlier search, so the engine is asked.
  async function openFirst() {
    const asked = currentRoute.value;
    const model = await view(asked.with({ limit: 1 }), { draft: true }).catch(() => ({}));
    const { rows, packages } = model as Record<string, { route?: string; whyRoute?: string }[] | undefined>;
    const [first] = rows ?? packages ?? [];
    const to = first?.whyRoute ?? first?.route;
    if (to && currentRoute.value === asked) navigate(to);
  }

  function onKeyDown(event: KeyboardEvent) {
    if (event.key === "Enter") void openFirst();
    else if (event.key === "ArrowDown") document.querySelector<HTMLElement>("main [role=grid]")?.focus();
    else if (event.key === "Escape" && input.current?.value === "") input.current.blur();
    else return;
    event.preventDefault();
  }

  return (
    <input
      ref={input}
      class="search"
      type="search"
      aria-label={label}
      placeholder={`${label}   /`}
      autocomplete="off"
      autocapitalize="off"
      spellcheck={false}
      value={searches ? route.get("q") : ""}
      onInput={(event) => search(event.currentTarget.value)}
      onKeyDown={onKeyDown}
    />
  );
}
