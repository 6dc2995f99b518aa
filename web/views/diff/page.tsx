import type { Diff, DiffRow } from "../../model.gen.ts";
import { navigate, type Route } from "../../router.ts";
import { Answered } from "../../ui/answered.tsx";
import { size } from "../../ui/format.ts";
import { Chips, Link, Remarks, Section } from "../../ui/parts.tsx";
import { SearchFailure } from "../../ui/search-failure.tsx";
import { Select } from "../../ui/select.tsx";
import { TableBox, type TableColumn, VirtualTable } from "../../ui/table.tsx";
import { useTitle } from "../../ui/use-title.ts";
import { useView } from "../../ui/use-view.ts";
import { PairSections } from "./pairs.tsx";

const growth = (row: DiffRow) => (row.growth === 0 ? "" : (row.growth > 0 ? "+" : "") + size(row.growth));

const columns: TableColumn<DiffRow>[] = [
  { title: "Package", width: [12, 3], cell: (row) => <Link to={row.route}>{row.name}</Link>, tip: (row) => row.name },
  { title: "Change", width: [12.5, 0], cell: (row) => <span class={`tag ${row.tone}`}>{row.label}</span> },
  { title: "Old", width: [9, 2], kind: "code", cell: (row) => row.old, tip: (row) => row.old },
  { title: "New", width: [9, 2], kind: "code", cell: (row) => row.new, tip: (row) => row.new },
  {
    title: "Size",
    sort: "growth",
    width: [6.5, 0],
    kind: "number",
    cell: growth,
    tip: (row) => `${size(row.oldSize)} → ${size(row.newSize)}`,
  },
  { title: "Note", width: [12, 3], cell: (row) => row.note, tip: (row) => row.note },
];

export function DiffPage({ route }: { route: Route }) {
  useTitle("Compare");
  return (
    <SearchFailure answer={useView("diff", route.text)}>
      {(answer) => <Answered answer={answer}>{(diff, shown) => <Differences diff={diff} route={shown} />}</Answered>}
    </SearchFailure>
  );
}

function Differences({ diff, route }: { diff: Diff; route: Route }) {
  const table =
    diff.total > 0 ? (
      <VirtualTable label="Differences" route={route} model={diff} columns={columns} />
    ) : (
      <p class="nothing">{route.get("q") === "" ? "No package differs." : "No difference matches."}</p>
    );
  return (
    <>
      <div class="toolbar diff-sides">
        {diff.sides.map((side) => (
          <Select key={side.label} {...side} />
        ))}
        <button type="button" onClick={() => navigate(diff.swap)}>
          Swap
        </button>
      </div>
      <div class="diff-summary">
        <h1 class="answer">{diff.sentence}</h1>
        <Remarks list={diff.remarks} />
        <Chips label="Kinds of change" tabs={diff.filters} />
      </div>
      {diff.sections.length === 0 ? (
        table
      ) : (
        <div class="page">
          <Section title="Packages">
            <TableBox rows={Math.max(3, diff.total)}>{table}</TableBox>
          </Section>
          <PairSections sections={diff.sections} />
        </div>
      )}
    </>
  );
}
