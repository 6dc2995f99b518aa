// The picture of a graph. It holds no state and no handlers: its controls are links.
import type { GraphEdge, GraphNode } from "../../model.gen.ts";
import { type Box, nodeHeight } from "./geometry.ts";
import { caption, padding, toggleOf, toggleWidth } from "./measure.ts";
import type { Scene } from "./use-layout.ts";

const half = nodeHeight / 2;

const classes = (...names: (string | false | undefined)[]) => names.filter(Boolean).join(" ");

/** Draws a scene. `select` gives the route that a node leads to. */
export function Drawing({ model, layout, select }: Scene & { select: (node: GraphNode) => string }) {
  const path = model.selected?.path ?? [];
  const lit = new Set([model.nodes[0]?.id, ...path.map((i) => model.edges[i]?.to)]);
  const edge = (i: number, isLit: boolean) => {
    const { hidden, clause, ...look } = model.edges[i] as GraphEdge;
    if (hidden) return null;
    return (
      <Line
        key={i}
        {...look}
        lit={isLit}
        loose={layout.loose[i] === true}
        reverse={model.reverse}
        d={layout.paths[i] ?? ""}
      >
        {clause}
      </Line>
    );
  };
  return (
    <g class={classes("graph-drawing", path.length > 0 && "has-path")}>
      <g>{model.edges.map((_, i) => !path.includes(i) && edge(i, false))}</g>
      {model.nodes.map((node, i) => (
        <Node
          key={node.id}
          node={node}
          box={layout.boxes[i] as Box}
          to={select(node)}
          state={classes(i === 0 && "root", model.selected && lit.has(node.id) && "lit")}
          selected={node.id === model.selected?.id}
        />
      ))}
      {/* Over the nodes: from beneath, an edge would seem to end at each one that it passes. */}
      <g>{path.map((i) => edge(i, true))}</g>
    </g>
  );
}

export type Look = Pick<GraphEdge, "kind"> & Partial<Pick<GraphEdge, "alternative" | "cycle">>;

/** An edge. Its head is at the end that is asked for, whichever way the graph runs. */
export function Line(
  props: Look & { d: string; lit?: boolean; loose?: boolean; reverse?: boolean; children?: string },
) {
  const { kind, alternative, cycle, loose, d, lit, reverse, children } = props;
  const head = alternative ? "alternative" : kind === "provides" ? "provides" : cycle ? "cycle" : "arrow";
  const marker = kind === "fold" ? {} : { [reverse ? "marker-start" : "marker-end"]: `url(#graph-${head})` };
  return (
    <path
      class={classes(
        "graph-edge",
        kind,
        alternative && "alternative",
        cycle && "cycle",
        loose && "loose",
        lit && "lit",
      )}
      d={d}
      {...marker}
    >
      {children && <title>{children}</title>}
    </path>
  );
}

const heads = {
  arrow: { d: "M-6 -3L0 0L-6 3Z", fill: "context-stroke" },
  cycle: { d: "M-6 -3.5L0 0L-6 3.5ZM-12 -3.5L-6 0L-12 3.5Z", fill: "context-stroke" },
  alternative: { d: "M-11 0L-6 -4L-1 0L-6 4Z", class: "graph-hollow" },
  provides: { d: "M-1 0a3 3 0 1 0 -6 0a3 3 0 1 0 6 0", class: "graph-hollow" },
};

/** The heads that lines refer to. */
export function Heads() {
  return (
    <defs>
      {Object.entries(heads).map(([name, shape]) => (
        <marker
          key={name}
          id={`graph-${name}`}
          orient="auto-start-reverse"
          markerUnits="userSpaceOnUse"
          overflow="visible"
        >
          <path {...shape} />
        </marker>
      ))}
    </defs>
  );
}

/** The outline of a node, from the middle of its left side. */
export function Outline({ shape, width }: { shape: string; width: number }) {
  const frame = { y: -half, width, height: nodeHeight, rx: shape === "virtual" ? half : shape === "missing" ? 0 : 4 };
  return (
    <>
      {(shape === "section" || shape === "more") && <rect class="graph-outline" {...frame} x={3} y={3 - half} />}
      <rect class="graph-outline" {...frame} />
    </>
  );
}

function Node(props: { node: GraphNode; box: Box; to: string; state: string; selected: boolean }) {
  const { node, box, to, state, selected } = props;
  const toggle = toggleOf(node);
  const width = toggleWidth(toggle);
  const description = [node.label, node.note].filter(Boolean).join(", ");
  return (
    <g
      class={classes("graph-node", node.cycle && "cycle", state)}
      transform={`translate(${box.x} ${box.y})`}
      data-id={node.id}
      data-shape={node.shape}
    >
      <a href={`#${to}`} aria-label={description} aria-current={selected ? "true" : undefined}>
        {(node.note !== "" || caption(node) !== node.label) && <title>{description}</title>}
        <Outline shape={node.shape} width={box.width} />
        <text x={padding}>{caption(node)}</text>
      </a>
      {toggle && (
        <a class="graph-toggle" href={`#${toggle.route}`} aria-label={toggle.label}>
          <rect
            x={box.width - width}
            y={2 - half}
            width={width - 2}
            height={nodeHeight - 4}
            rx={node.shape === "virtual" ? half - 2 : 3}
          />
          <text x={box.width - width / 2 - 1}>{toggle.sign}</text>
        </a>
      )}
    </g>
  );
}
