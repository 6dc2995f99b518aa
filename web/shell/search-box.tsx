import { useLayoutEffect, useRef } from "preact/hooks";
import { navigate, Route } from "../router.ts";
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

  function onKeyDown(event: KeyboardEvent) {
    const table = document.querySelector<HTMLElement>("main [role=grid]");
    if (event.key === "Enter") table?.querySelector<HTMLElement>("[role=gridcell] a")?.click();
    else if (event.key === "ArrowDown") table?.focus();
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
