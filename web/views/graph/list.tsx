import type { Graph, GraphEdge, GraphNode } from "../../model.gen.ts";
import { toggleOf } from "./measure.ts";

/** The graph as nested lists. A node stands under the one that reached it, and its other edges are named beside it. */
export function GraphList({ model, select }: { model: Graph; select: (node: GraphNode) => string }) {
  const nodes = new Map(model.nodes.map((node) => [node.id, node]));
  const leaving = new Map(model.nodes.map((node): [string, GraphEdge[]] => [node.id, []]));
  for (const edge of model.edges) leaving.get(edge.from)?.push(edge);
  const target = (edge: GraphEdge) => nodes.get(edge.to) as GraphNode;
  const reached = (edge: GraphEdge) => model.edges[target(edge).via] === edge;

  function item(node: GraphNode, via?: GraphEdge) {
    const toggle = toggleOf(node);
    const edges = leaving.get(node.id) ?? [];
    const children = edges.filter(reached);
    const others = edges.filter((edge) => !reached(edge) && !edge.hidden);
    return (
      <li key={node.id}>
        <div class="graph-item">
          <span class="muted">{via?.label}</span>
          <a href={`#${select(node)}`} aria-current={node.id === model.selected?.id ? "true" : undefined}>
            {node.label}
          </a>
          {toggle && (
            <a href={`#${toggle.route}`} class="graph-step" aria-label={toggle.label}>
              {toggle.sign}
            </a>
          )}
          {node.note !== "" && <span class="tag">{node.note}</span>}
          {via?.alternative && <code class="muted">{via.clause}</code>}
          {others.length > 0 && (
            <span class="count">also: {others.map((edge) => `${edge.label} ${target(edge).label}`).join(", ")}</span>
          )}
        </div>
        {children.length > 0 && <ul>{children.map((edge) => item(target(edge), edge))}</ul>}
      </li>
    );
  }

  return (
    <ul class="graph-list" aria-label="Graph as a list">
      {item(model.nodes[0] as GraphNode)}
    </ul>
  );
}
