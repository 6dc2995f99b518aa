import "./install.css";
import { useMemo } from "preact/hooks";
import type { Install, PlannedPackage } from "../../model.gen.ts";
import { Route } from "../../router.ts";
import { Answered } from "../../ui/answered.tsx";
import { number } from "../../ui/format.ts";
import { Chains } from "../../ui/hops.tsx";
import { Link, PackageLink, PackageList, Remarks, Section, Size, Verdict } from "../../ui/parts.tsx";
import { SubjectHeader } from "../../ui/subject.tsx";
import { TableBox, type TableColumn, VirtualTable } from "../../ui/table.tsx";
import { useView } from "../../ui/use-view.ts";
import { Commands } from "./commands.tsx";
import { Controls } from "./controls.tsx";
import { Costs } from "./costs.tsx";
import { WhyPanel } from "./why.tsx";

export function InstallPage({ route }: { route: Route }) {
  return (
    <Answered answer={useView("install", route.text)}>
      {(plan, shown) => (
        <>
          <SubjectHeader subject={plan.subject} />
          <Controls plan={plan} route={route} />
          <div class="plan">
            <div class="page">
              <Remarks list={plan.caveats} />
              <Verdict tone={plan.tone}>{plan.sentence}</Verdict>
              <Remarks list={plan.remarks} />
              <Obstacles plan={plan} />
              {plan.count > 0 && (
                <>
                  {shown.get("q") === "" && <Commands plan={plan} route={shown} />}
                  {shown.get("q") === "" && <Costs nodes={plan.costs} selected={plan.why?.name} />}
                  <Packages plan={plan} route={shown} />
                </>
              )}
            </div>
            {plan.why && <WhyPanel why={plan.why} />}
          </div>
        </>
      )}
    </Answered>
  );
}

function Obstacles({ plan: { obstacle, elsewhere, removed } }: { plan: Install }) {
  return (
    <>
      {obstacle && (
        <Section title={obstacle.cause}>
          <Chains chains={obstacle.chains} />
        </Section>
      )}
      {elsewhere.length > 0 && (
        <Section title="Needed from elsewhere">
          <ul class="needs">
            {elsewhere.map(({ clause, by }) => (
              <li key={clause}>
                <code>{clause}</code> {by !== "" && <span class="muted">by {by}</span>}
              </li>
            ))}
          </ul>
        </Section>
      )}
      {removed.length > 0 && (
        <Section title="Removed">
          <PackageList list={{ refs: removed, total: removed.length, route: "" }} />
        </Section>
      )}
    </>
  );
}

const columns: TableColumn<PlannedPackage>[] = [
  {
    title: "Package",
    sort: "package",
    width: [11, 3],
    cell: (row) => <PackageLink to={row} />,
    tip: (row) => row.name,
  },
  {
    title: "Version",
    width: [8, 2],
    kind: "code",
    cell: (row) => (row.upgrades === "" ? row.version : `${row.upgrades} → ${row.version}`),
    tip: (row) => row.version,
  },
  {
    title: "Why",
    width: [11, 3],
    cell: (row) => <Link to={row.whyRoute}>{row.via === "" ? "asked for" : `via ${row.via}`}</Link>,
    tip: (row) => row.clause,
  },
  { title: "Download", sort: "size", width: [6, 0], kind: "number", cell: (row) => <Size bytes={row.size} /> },
  {
    title: "Installed",
    sort: "installed-size",
    width: [6, 0],
    kind: "number",
    cell: (row) => <Size bytes={row.installedSize} />,
  },
  { title: "Goes with it", sort: "frees", width: [7.5, 0], kind: "number", cell: (row) => <Size bytes={row.frees} /> },
];

function Packages({ plan, route }: { plan: Install; route: Route }) {
  // Asking why must not scroll the table back to its top.
  const listRoute = useMemo(() => new Route(route.with({ why: undefined })), [route]);
  const matching = plan.total < plan.count ? `${number(plan.total)} of ` : "";
  const aside = (
    <>
      {matching}
      {number(plan.count)}, from {plan.files.join(", ")} · <Link to={plan.graphRoute}>as a graph</Link>
    </>
  );
  return (
    <Section title="Packages" aside={aside}>
      <TableBox rows={plan.total}>
        <VirtualTable
          label="Packages of the plan"
          route={listRoute}
          model={{ total: plan.total, rows: plan.packages }}
          list="packages"
          columns={columns}
        />
      </TableBox>
    </Section>
  );
}
