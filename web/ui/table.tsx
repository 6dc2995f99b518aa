// biome-ignore-all lint/a11y/useSemanticElements: a <table> cannot hold a moving window of its rows
// biome-ignore-all lint/a11y/useFocusableInteractive: the grid has the focus, and names its active row
import "../styles/table.css";
import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useState } from "preact/hooks";
import { amend, route as currentRoute, navigate, type Route } from "../router.ts";
import { useStore } from "../store.ts";
import { type Paged, useRows } from "./use-rows.ts";
import { useWindow } from "./use-window.ts";

export interface TableColumn<Row> {
  title: string;
  /** The least width in rem, and the column's share of what is left over. */
  width: [least: number, share: number];
  kind?: "code" | "number" | undefined;
  /** The value of sort= for this column, if it can be sorted. */
  sort?: string;
  cell(row: Row): ComponentChildren;
  /** The whole text, for a cell that may be cut. */
  tip?(row: Row): string | undefined;
}

interface Props<Row> {
  label: string;
  route: Route;
  model: Paged<Row>;
  columns: TableColumn<Row>[];
  /** The rows' name in the view's model. */
  list?: string;
}

/** A table of any length, of which only the rows in sight exist. Arrows move in it, and Enter opens a row. */
export function VirtualTable<Row extends { route?: string; whyRoute?: string }>({
  label,
  route,
  model,
  columns,
  list = "rows",
}: Props<Row>) {
  const sight = useWindow(model.total, route.text);
  const rowAt = useRows(route, model, sight.first, sight.end, list);
  const [active, setActive] = useState(0);
  const id = useId();
  useLayoutEffect(() => setActive(0), [route.text]);

  function onKeyDown(event: KeyboardEvent) {
    if (event.target !== event.currentTarget) return;
    const screen = sight.rowsPerScreen;
    const moves = { ArrowDown: 1, ArrowUp: -1, PageDown: screen, PageUp: -screen, End: Infinity, Home: -Infinity };
    const to = rowAt(active)?.whyRoute ?? rowAt(active)?.route;
    if (event.key === "Enter" && to) navigate(to);
    if (!(event.key in moves)) return;
    event.preventDefault();
    const from = active < sight.first || active >= sight.end ? sight.first + 4 : active;
    const next = Math.max(0, Math.min(model.total - 1, from + moves[event.key as keyof typeof moves]));
    setActive(next);
    sight.reveal(next);
  }

  const indexes = Array.from({ length: Math.max(0, sight.end - sight.first) }, (_, i) => sight.first + i);
  const layout = {
    "--columns": columns
      .map(({ width: [least, share] }) => (share ? `minmax(${least}rem, ${share}fr)` : `${least}rem`))
      .join(" "),
    "--least": `${columns.reduce((sum, { width }) => sum + width[0], 0)}rem`,
  };
  return (
    <div
      class="table"
      role="grid"
      aria-label={label}
      aria-rowcount={model.total + 1}
      aria-activedescendant={indexes.includes(active) ? `${id}-${active}` : undefined}
      tabIndex={0}
      style={layout}
      ref={sight.element}
      onScroll={sight.onScroll}
      onKeyDown={onKeyDown}
    >
      <div class="table-head" role="row" aria-rowindex={1}>
        {columns.map((column) => (
          <Heading key={column.sort ?? column.title} column={column} />
        ))}
      </div>
      <div class="table-body" style={{ height: `${sight.height}px` }}>
        <div role="rowgroup" style={{ transform: `translateY(${sight.offset}px)` }}>
          {indexes.map((index) => {
            const row = rowAt(index);
            return (
              <div
                key={index}
                id={`${id}-${index}`}
                role="row"
                aria-rowindex={index + 2}
                class={index === active ? "active" : ""}
              >
                {columns.map((column) => (
                  <div
                    key={column.sort ?? column.title}
                    role="gridcell"
                    class={column.kind}
                    title={row && column.tip?.(row)}
                  >
                    {row && column.cell(row)}
                  </div>
                ))}
              </div>
            );
          })}
        </div>
      </div>
    </div>
  );
}

function Heading<Row>({ column: { title, sort, kind } }: { column: TableColumn<Row> }) {
  const current = useStore(currentRoute).get("sort").toLowerCase();
  const order = current === sort ? "ascending" : current === `-${sort}` ? "descending" : undefined;
  // People look for the largest size, but for the first name.
  const cycle = kind === "number" ? [`-${sort}`, sort, undefined] : [sort, `-${sort}`, undefined];
  const next = cycle[cycle.indexOf(current) + 1];
  return (
    <div role="columnheader" class={kind === "number" ? kind : undefined} aria-sort={order}>
      {sort === undefined ? (
        title
      ) : (
        <button type="button" onClick={() => amend({ sort: next })}>
          {title}
        </button>
      )}
    </div>
  );
}

/** Gives a table its height in a page that scrolls. */
export function TableBox({ rows, children }: { rows: number; children: ComponentChildren }) {
  return (
    <div class="table-box" style={{ "--rows": String(rows) }}>
      {children}
    </div>
  );
}
