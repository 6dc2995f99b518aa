// The text of a node, and the room that it takes.
import type { Graph, GraphEdge, GraphNode } from "../../model.gen.ts";
import { number } from "../../ui/format.ts";
import type { Sketch } from "./geometry.ts";

export const padding = 9;
const longestLabel = 36;

/** Past this many edges, their lanes push the nodes screens apart. Then each node is placed by one edge. */
const maxPlaced = 150;

let ruler: CanvasRenderingContext2D | null = null;

function textWidth(text: string): number {
  ruler ??= document.createElement("canvas").getContext("2d") as CanvasRenderingContext2D;
  ruler.font = "13px system-ui, sans-serif";
  return Math.ceil(ruler.measureText(text).width);
}

export function caption({ label, cycle }: GraphNode): string {
  return (label.length > longestLabel ? `${label.slice(0, longestLabel - 1)}…` : label) + (cycle ? " ↻" : "");
}

export interface Toggle {
  route: string;
  sign: string;
  /** What it does, in words. */
  label: string;
}

/** The control that expands or folds a node, if it has one. */
export function toggleOf({ expand, fold, hidden, label, shape }: GraphNode): Toggle | undefined {
  if (expand === undefined) return fold === undefined ? undefined : { route: fold, sign: "−", label: `Fold ${label}` };
  const action = shape === "more" ? "Show more" : `Expand ${label}`;
  return { route: expand, sign: `+${number(hidden)}`, label: `${action}: ${number(hidden)} folded` };
}

export const toggleWidth = (toggle: Toggle | undefined) => (toggle ? Math.max(24, textWidth(toggle.sign) + 10) : 0);

/** The edges that decide the layout. They are the same whatever is selected, so that selecting moves nothing. */
function placedEdges({ nodes, edges }: Graph): Set<GraphEdge> {
  const thinned = edges.some((edge) => edge.hidden && !edge.implied);
  const drawn = edges.filter((edge) => !(thinned ? edge.hidden : edge.implied));
  if (drawn.length <= maxPlaced) return new Set(drawn);
  const reached = new Set([nodes[0]?.id]);
  const tree = new Set<GraphEdge>();
  for (const id of reached) {
    for (const edge of drawn) {
      if (edge.from !== id || reached.has(edge.to)) continue;
      reached.add(edge.to);
      tree.add(edge);
    }
  }
  return tree;
}

export function sketchOf(model: Graph): Sketch {
  const places = new Map(model.nodes.map(({ id }, i) => [id, i]));
  const placed = placedEdges(model);
  return {
    widths: model.nodes.map((node) => textWidth(caption(node)) + 2 * padding + toggleWidth(toggleOf(node))),
    edges: model.edges.map((edge) => ({
      from: places.get(edge.from) ?? 0,
      to: places.get(edge.to) ?? 0,
      placed: placed.has(edge),
    })),
  };
}
