import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { Route } from "../router.ts";

/** Starts each new page at its top, and each page that Back or Forward leads to where it was left. */
export function useScrollMemory(ref: RefObject<HTMLElement | null>, path: string) {
  useLayoutEffect(() => {
    const element = ref.current;
    if (!element) return;
    const wanted = (history.state as { top?: number } | null)?.top ?? 0;
    // The page is too short for that until its model has come.
    const drawn = new MutationObserver(restore);
    function restore() {
      element?.scrollTo(0, wanted);
      if (Math.abs((element?.scrollTop ?? 0) - wanted) < 1) drawn.disconnect();
    }
    drawn.observe(element, { childList: true, subtree: true });
    restore();
    function remember() {
      // After Back, history has moved on before this page is taken down.
      if (new Route(location.hash.slice(1)).path === path) history.replaceState({ top: element?.scrollTop }, "");
    }
    element.addEventListener("scrollend", remember);
    return () => {
      drawn.disconnect();
      element.removeEventListener("scrollend", remember);
    };
  }, [path]);
}
