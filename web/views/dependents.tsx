import type { Dependent } from "../model.gen.ts";
import type { Route } from "../router.ts";
import { Answered } from "../ui/answered.tsx";
import { Chips, PackageLink } from "../ui/parts.tsx";
import { SubjectHeader } from "../ui/subject.tsx";
import { type TableColumn, VirtualTable } from "../ui/table.tsx";
import { useView } from "../ui/use-view.ts";

const columns: TableColumn<Dependent>[] = [
  { title: "Package", width: [12, 3], cell: (row) => <PackageLink to={row} />, tip: (row) => row.name },
  { title: "Version", width: [9, 1.5], kind: "code", cell: (row) => row.version, tip: (row) => row.version },
  { title: "Field", width: [7.5, 0], cell: (row) => row.field },
  {
    title: "Clause",
    width: [16, 4],
    kind: "code",
    cell: (row) => (
      <>
        {row.through !== undefined && <span class="tag">provided</span>} {row.clause}
      </>
    ),
    tip: (row) => row.clause,
  },
  { title: "Description", width: [16, 5], cell: (row) => row.synopsis, tip: (row) => row.synopsis },
];

export function DependentsPage({ route }: { route: Route }) {
  return (
    <Answered answer={useView("dependents", route.text)}>
      {(model, shown) => (
        <div class="fill">
          <SubjectHeader subject={model.subject} />
          <div class="toolbar">
            <span class="answer">{model.sentence}</span>
            <span class="spacer" />
            <Chips label="Kinds of relation" tabs={model.kinds} />
          </div>
          {model.total > 0 && <VirtualTable label="Dependents" route={shown} model={model} columns={columns} />}
        </div>
      )}
    </Answered>
  );
}
