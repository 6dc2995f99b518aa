import { useEffect, useMemo, useState } from "preact/hooks";
import { view } from "../engine/session.ts";
import type { Route } from "../router.ts";

export interface Paged<Row> {
  total: number;
  rows: Row[];
}

const pageSize = 100;
const pagesKept = 30;

/** Fetches the rows from `first` to `end` of a list whose start is in `model`, and is called `list` in later answers, one page at a time. */
export function useRows<Row>(route: Route, model: Paged<Row>, first: number, end: number, list: string) {
  const state = useMemo(() => {
    const isFirstPage = !route.params.has("offset") && !route.params.has("limit");
    return { pages: new Map<number, Row[]>(isFirstPage ? [[0, model.rows]] : []), busy: false };
  }, [model.rows]);
  const [, redraw] = useState({});

  useEffect(() => {
    // A little beyond each edge, so that slow scrolling never meets an empty row.
    const edges = [first, end - 1, end + pageSize / 2, first - pageSize / 2].filter(
      (row) => row >= 0 && row < model.total,
    );
    const page = edges.map((row) => Math.floor(row / pageSize)).find((wanted) => !state.pages.has(wanted));
    if (page === undefined || state.busy) return;
    state.busy = true;
    view(route.with({ offset: page * pageSize, limit: pageSize }), { draft: true }).then(
      (answer) => {
        if (state.pages.size >= pagesKept) state.pages.delete(state.pages.keys().next().value ?? 0);
        state.pages.set(page, (answer as Record<string, Row[]>)[list] ?? []);
        state.busy = false;
        redraw({});
      },
      // The view's own request fails in the same way, and reports it.
      () => {},
    );
  });

  return (index: number) => state.pages.get(Math.floor(index / pageSize))?.[index % pageSize];
}
