import type { Finding, FindingGroup } from "../model.gen.ts";
import type { Route } from "../router.ts";
import { Answered } from "../ui/answered.tsx";
import { number } from "../ui/format.ts";
import { Lines } from "../ui/lines.tsx";
import { Link, NoMatch, ShowAll, Sign, Verdict } from "../ui/parts.tsx";
import { useTitle } from "../ui/use-title.ts";
import { useView } from "../ui/use-view.ts";

const shownOfEach = 3;

export function HealthPage({ route }: { route: Route }) {
  useTitle("Health");
  const code = route.get("code");
  const each = code === "" ? shownOfEach : undefined;
  // The quick checks show while the solver is still at work.
  const quick = useView("health", route.with({ each, installability: 0 }));
  const whole = useView("health", quick.model && route.with({ each }));
  const isWhole = whole.model !== undefined && !whole.failure;
  return (
    <Answered answer={isWhole ? whole : quick}>
      {({ tone, sentence, groups, findings, total }) => (
        <div class="page">
          <h1 class="page-title">Health</h1>
          <Verdict tone={tone}>
            {sentence} {!isWhole && "Installability has not been checked yet."}
          </Verdict>
          {code !== "" && <Link to={route.with({ code: undefined, limit: undefined })}>All kinds of finding</Link>}
          {groups.map((group) => {
            const own = findings.filter((finding) => finding.code === group.code);
            return own.length > 0 && <Group key={group.code} group={group} findings={own} route={route} />;
          })}
          {total === 0 && isWhole && <NoMatch route={route} />}
          {code !== "" && <ShowAll route={route} shown={findings.length} total={total} />}
        </div>
      )}
    </Answered>
  );
}

function Group({ group, findings, route }: { group: FindingGroup; findings: Finding[]; route: Route }) {
  return (
    <section class="section">
      <h2>
        <Sign tone={group.severity} /> {group.title}{" "}
        <span class="aside">
          {number(group.count)} · <code>{group.code}</code>
        </span>
      </h2>
      <p class="muted">{group.hint}</p>
      {findings.map(({ label, line, message, context, route: to }, i) => (
        <div key={i} class="finding">
          <Link to={to}>
            {label}
            {line > 0 && `:${line}`}
          </Link>{" "}
          {message}
          {context.length > 0 && <Lines lines={context} />}
        </div>
      ))}
      {group.count > findings.length && route.get("code") === "" && (
        <Link to={route.with({ code: group.code })}>Show more of these</Link>
      )}
    </section>
  );
}
