import type { ComponentChildren } from "preact";
import { Callout, Marked } from "./parts.tsx";
import type { Answer } from "./use-view.ts";

interface Props<Model> {
  answer: Answer<Model>;
  children: (answer: Answer<Model>) => ComponentChildren;
}

/** Shows where a search is wrong, above the last good result: a query is often wrong for a moment while it is typed. */
export function SearchFailure<Model>({ answer, children }: Props<Model>) {
  const mark = answer.failure?.mark;
  return (
    <>
      {mark && (
        <div class="notice">
          <Callout tone="error">
            <Marked mark={mark} /> {answer.failure?.message}
          </Callout>
        </div>
      )}
      <div class={mark ? "fill stale" : "fill"} inert={!!mark}>
        {(!mark || answer.model) && children(mark ? { ...answer, failure: undefined } : answer)}
      </div>
    </>
  );
}
