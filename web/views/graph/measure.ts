// The text of a node, and the room that it takes.
import type { Graph, GraphNode } from "../../model.gen.ts";
import { number } from "../../ui/format.ts";
import type { Sketch } from "./geometry.ts";

export const padding = 9;
const longestLabel = 36;

/** dagre's time grows faster than the edges do. Past this many, only those that reached a node are placed. */
const maxPlaced = 450;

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

export function sketchOf({ nodes, edges }: Graph): Sketch {
  const places = new Map(nodes.map(({ id }, i) => [id, i]));
  const crowded = edges.filter((edge) => !edge.implied).length > maxPlaced;
  return {
    widths: nodes.map((node) => textWidth(caption(node)) + 2 * padding + toggleWidth(toggleOf(node))),
    edges: edges.map((edge, i) => {
      const [from = 0, to = 0] = [places.get(edge.from), places.get(edge.to)];
      return { from, to, placed: crowded ? nodes[to]?.via === i : !edge.implied };
    }),
  };
}
