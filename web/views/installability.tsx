import type { Uninstallable } from "../model.gen.ts";
import type { Route } from "../router.ts";
import { Answered } from "../ui/answered.tsx";
import { count } from "../ui/format.ts";
import { Chains } from "../ui/hops.tsx";
import { NoMatch, PackageList, Remarks, Section, ShowAll, Verdict } from "../ui/parts.tsx";
import { Select } from "../ui/select.tsx";
import { useTitle } from "../ui/use-title.ts";
import { useView } from "../ui/use-view.ts";

export function InstallabilityPage({ route }: { route: Route }) {
  useTitle("Installability");
  return (
    <Answered answer={useView("installability", route.text)}>
      {({ caveats, choices, tone, sentence, rows, total, undecided }) => (
        <div class="page">
          <h1 class="page-title">Installability</h1>
          {choices.map((choice) => (
            <Select key={choice.label} {...choice} />
          ))}
          <Remarks list={caveats} />
          <Verdict tone={tone}>{sentence}</Verdict>
          {[...Map.groupBy(rows, (row) => row.cause)].map(([cause, group]) => (
            <Section key={cause} title={cause} aside={count(group[0]?.sharing ?? 0, "package")}>
              {group.map((row) => (
                <Victim key={row.route} row={row} open={total <= 3} />
              ))}
            </Section>
          ))}
          {total === 0 && <NoMatch route={route} />}
          <ShowAll route={route} shown={rows.length} total={total} />
          {undecided.length > 0 && (
            <Section title="Undecided">
              <PackageList list={{ refs: undecided, total: undecided.length, route: "" }} />
            </Section>
          )}
        </div>
      )}
    </Answered>
  );
}

function Victim({ row, open }: { row: Uninstallable; open: boolean }) {
  const through = [...new Set(row.chains.flatMap((chain) => chain.slice(1).map((hop) => hop.name)))];
  return (
    <details class="victim" open={open}>
      <summary>
        <b>{row.name}</b> <code>{row.version}</code>
        {through.length > 0 && ` through ${through.join(", ")}`}
      </summary>
      <Chains chains={row.chains} />
    </details>
  );
}
