import "../styles/compare.css";
import type { Comparison } from "../model.gen.ts";
import { amend, type Route } from "../router.ts";
import { Callout, Link, Marked } from "../ui/parts.tsx";
import { useTitle } from "../ui/use-title.ts";
import { useView } from "../ui/use-view.ts";

const sides = ["a", "b"] as const;
const parts = ["epoch", "upstream", "revision"] as const;
const surprises = [
  ["1.0~rc1", "1.0"],
  ["1:0.9", "2.0"],
  ["1.10", "1.9"],
  ["1.0-1+b1", "1.0-1.1"],
] as const;

export function ComparePage({ route }: { route: Route }) {
  useTitle("Compare versions");
  const filled = sides.every((side) => route.get(side).trim() !== "");
  const { model, failure } = useView("compare", filled ? route.text : undefined);
  const result = filled && !failure ? model : undefined;
  const box = (side: "a" | "b", label: string) => (
    <input
      type="text"
      aria-label={label}
      placeholder={label}
      spellcheck={false}
      autocapitalize="off"
      value={route.get(side)}
      onInput={(event) => amend({ [side]: event.currentTarget.value }, { replace: true })}
    />
  );
  return (
    <div class="page compare">
      <h1>Compare two versions</h1>
      <div class="compare-boxes">
        {box("a", "First version")}
        <span aria-hidden="true">{result ? "<=>"[result.order + 1] : "?"}</span>
        {box("b", "Second version")}
      </div>
      <div aria-live="polite">
        {filled && failure && <Callout tone="error">{failure.message}</Callout>}
        {result && <Result result={result} />}
      </div>
      <p class="muted">Some that surprise people:</p>
      <ul class="inline-list">
        {surprises.map(([a, b]) => (
          <li key={a}>
            <Link to={route.with({ a, b })} class="code">{`${a} ? ${b}`}</Link>
          </li>
        ))}
      </ul>
    </div>
  );
}

function Result({ result }: { result: Comparison }) {
  return (
    <>
      <p class="lead">
        <b>{result.sentence}</b> {result.reason}
      </p>
      <table class="plain-table">
        <thead>
          <tr>
            <th>Version</th>
            {parts.map((part) => (
              <th key={part}>{part === result.part ? `${part} (decides)` : part}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {sides.map((side) => (
            <tr key={side}>
              <td>
                <Marked mark={result[side].decider} />
              </td>
              {parts.map((part) => (
                <td key={part} class={part === result.part ? "code decides" : "code"}>
                  {result[side][part] || <span class="muted">none</span>}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {sides.map(
        (side) =>
          result[side].warning && (
            <Callout key={side} tone="warning">
              {result[side].warning}
            </Callout>
          ),
      )}
    </>
  );
}
