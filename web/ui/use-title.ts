import { useEffect } from "preact/hooks";

/** Names the tab, and with it the entry in the browser's history. */
export function useTitle(title: string) {
  useEffect(() => {
    document.title = title === "" ? "debscope" : `${title} · debscope`;
  }, [title]);
}
