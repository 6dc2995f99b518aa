import { useState } from "preact/hooks";
import { Offers } from "../links/offers.tsx";
import type { Column, Row, Table } from "../model.gen.ts";
import { amend, type Route } from "../router.ts";
import { Answered } from "../ui/answered.tsx";
import { count, number, size } from "../ui/format.ts";
import { Callout, Link, PackageLink, Size, Switch } from "../ui/parts.tsx";
import { Repairs } from "../ui/repairs.tsx";
import { SearchFailure } from "../ui/search-failure.tsx";
import { type TableColumn, VirtualTable } from "../ui/table.tsx";
import { useTitle } from "../ui/use-title.ts";
import { useView } from "../ui/use-view.ts";
import { ColumnPicker } from "./column-picker.tsx";
import { Facets } from "./facets.tsx";

export function PackagesPage({ route }: { route: Route }) {
  const answer = useView("packages", route.text);
  useTitle(route.get("q") || route.view);
  return (
    <SearchFailure answer={answer}>
      {(rest) => (
        <Answered answer={rest}>
          {(table, shown) => <PackageTable table={table} route={route} shown={shown} />}
        </Answered>
      )}
    </SearchFailure>
  );
}

/** Controls follow `route`, so that a quick second change builds on the first. The rows are those of `shown`. */
function PackageTable({ table, route, shown }: { table: Table; route: Route; shown: Route }) {
  const [filtering, setFiltering] = useState(false);
  return (
    <div class="fill">
      <div class="toolbar">
        <h1 class="answer" aria-live="polite">
          {table.total !== table.of && `${number(table.total)} of `}
          {count(table.of, route.view === "sources" ? "source package" : "package")}
          {table.excerpt && " in the link"}
        </h1>
        {table.size > 0 && <span class="muted">{size(table.size)} to download</span>}
        {table.installedSize > 0 && <span class="muted">{size(table.installedSize)} installed</span>}
        <span class="spacer" />
        <Switch on={route.get("newest") === "1"} set={(on) => amend({ newest: on ? 1 : undefined })}>
          Newest only
        </Switch>
        {!table.excerpt && (
          <button type="button" class="narrow-only" aria-expanded={filtering} onClick={() => setFiltering(!filtering)}>
            Filters
          </button>
        )}
        <ColumnPicker shown={shown} columns={table.columns} />
      </div>
      {table.hint !== undefined && (
        <div class="notice">
          <Callout tone="note">{table.hint}</Callout>
        </div>
      )}
      {table.repaired.map((file) => (
        <div class="notice" key={file.key}>
          <Repairs file={file} folded />
        </div>
      ))}
      {table.mentions.length > 0 && (
        <ul class="mentions" aria-label="Other mentions">
          {table.mentions.map(({ where, what, route: to }, i) => (
            <li key={i}>
              <Link to={to}>{where}</Link> {what}
            </li>
          ))}
        </ul>
      )}
      <div class={filtering ? "split filtering" : "split"}>
        <Facets facets={table.facets} route={route} />
        {table.total > 0 ? (
          <VirtualTable label="Packages" route={shown} model={table} columns={table.columns.map(describe)} />
        ) : (
          <div class="nothing">
            <p>
              {table.of === 0
                ? "No open file lists packages. Drop a Packages file here."
                : `No package ${table.excerpt ? "in the link " : ""}matches.`}
            </p>
            {table.of === 0 && <Offers />}
            {table.of > 0 && <Link to={route.with({ q: undefined })}>Clear the search</Link>}
          </div>
        )}
      </div>
    </div>
  );
}

const widths: Record<string, TableColumn<Row>["width"]> = {
  package: [12, 5],
  version: [9, 1.6],
  architecture: [4.5, 0],
  section: [7, 0.6],
  priority: [6, 0],
  state: [7, 0],
  file: [9.5, 1.5],
  size: [5.5, 0],
  "installed-size": [7.5, 0],
  description: [12, 6],
};

function describe({ field, title, type, longest = 0 }: Column, index: number): TableColumn<Row> {
  const [least, share] = widths[field.replace("@", "")] ?? [12, 3];
  // A letter takes up to about 0.47rem, and the padding 1rem.
  const fitting = Math.min(13, 1 + 0.47 * longest);
  return {
    title,
    sort: field,
    width: [Math.max(least, fitting), share],
    kind: type === "size" ? "number" : type === "version" ? "code" : undefined,
    tip: (row) => (index === 0 ? `${row.name} in ${row.files.join(", ")}` : row.cells[index]?.text),
    cell(row) {
      const { text, bytes } = row.cells[index] ?? {};
      if (index > 0) return bytes === undefined ? text : <Size bytes={bytes} />;
      return (
        <>
          <PackageLink to={row} /> {row.conflict && <span class="tag error">hashes differ</span>}
        </>
      );
    },
  };
}
