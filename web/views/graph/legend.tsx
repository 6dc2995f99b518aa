import type { Graph } from "../../model.gen.ts";
import { count } from "../../ui/format.ts";
import { Line, type Look, Outline } from "./drawing.tsx";

const lines: Record<string, Look> = {
  "Pre-Depends": { kind: "pre-depends" },
  Depends: { kind: "depends" },
  Recommends: { kind: "recommends" },
  Suggests: { kind: "suggests" },
  Provider: { kind: "provides" },
  Alternative: { kind: "depends", alternative: true },
  "Cycle ↻": { kind: "depends", cycle: true },
};

const shapes = { virtual: "Virtual", missing: "Missing", section: "Section" };

/** Explains the lines and shapes that a graph uses. */
export function Legend({ model: { nodes, edges } }: { model: Graph }) {
  const used = ({ kind, alternative, cycle }: Look) =>
    edges.some((edge) => (alternative ? edge.alternative : cycle ? edge.cycle : edge.kind === kind));
  const hidden = edges.filter((edge) => edge.hidden && edge.implied).length;
  return (
    <ul class="graph-legend" aria-label="Legend">
      {Object.entries(lines).map(
        ([label, look]) =>
          used(look) && (
            <li key={label}>
              <svg width="32" height="14" aria-hidden="true">
                <Line {...look} d="M0 7H31" />
              </svg>
              {label}
            </li>
          ),
      )}
      {Object.entries(shapes).map(
        ([shape, label]) =>
          nodes.some((node) => node.shape === shape) && (
            <li key={shape}>
              <svg
                width="30"
                height="18"
                viewBox="-1 -14 50 30"
                class="graph-node"
                data-shape={shape}
                aria-hidden="true"
              >
                <Outline shape={shape} width={44} />
              </svg>
              {label}
            </li>
          ),
      )}
      {nodes.some((node) => node.hidden > 0) && (
        <li>
          <b>+N</b> Folded: click to expand
        </li>
      )}
      {hidden > 0 && <li>{count(hidden, "implied edge")} hidden</li>}
    </ul>
  );
}
