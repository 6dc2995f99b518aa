import { Fragment } from "preact";
import type { Line } from "../model.gen.ts";

/** Numbered lines of a file. */
export function Lines({ lines }: { lines: Line[] }) {
  return (
    <div class="lines code">
      {lines.map(({ number, text, marked }) => (
        <Fragment key={number}>
          <span class={marked ? "marked-line" : undefined}>{number}</span>
          <div class={marked ? "marked-line" : undefined}>{text || "\n"}</div>
        </Fragment>
      ))}
    </div>
  );
}
