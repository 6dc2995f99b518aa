// Lays out a graph in columns, from left to right.
import { Graph, layout } from "@dagrejs/dagre";
import { type Box, type Layout, nodeHeight, type Sketch } from "../views/graph/geometry.ts";

interface Point {
  x: number;
  y: number;
}

/** An edge that runs backwards is this far off centre, clear of the one that it answers. */
const backOffset = 6;

function arrange({ widths, edges }: Sketch): Layout {
  const graph = new Graph();
  const fans = widths.map(() => 0);
  for (const { from, placed } of edges) if (placed) fans[from] = (fans[from] ?? 0) + 1;
  // A wide fan of edges needs a wide gap to spread out in.
  const ranksep = Math.min(120, Math.max(44, 4 * Math.max(...fans)));
  graph.setGraph({ rankdir: "LR", nodesep: 8, edgesep: 8, ranksep });
  for (const [i, width] of widths.entries()) graph.setNode(`${i}`, { width, height: nodeHeight });
  for (const { from, to, placed } of edges) if (placed) graph.setEdge(`${from}`, `${to}`, {});
  layout(graph);

  const { width, height } = graph.graph();
  const centres: Point[] = widths.map((_, i) => graph.node(`${i}`));
  // dagre is as likely to list a column from the bottom up, which would put "more" first.
  if (trend(centres) < 0) {
    const bends: Point[] = graph.edges().flatMap((edge) => graph.edge(edge).points);
    for (const point of [...centres, ...bends]) point.y = height - point.y;
  }

  // dagre centres the nodes of a column. Names read better aligned on the left.
  const columns = new Map<number, number>();
  for (const [i, { x }] of centres.entries()) columns.set(x, Math.max(columns.get(x) ?? 0, widths[i] ?? 0));
  const column = ({ x, y }: Point): Box => ({ x: x - (columns.get(x) ?? 0) / 2, y, width: columns.get(x) ?? 0 });
  const boxes = centres.map((centre, i) => ({ ...column(centre), width: widths[i] ?? 0 }));

  const paths = edges.map(({ from, to, placed }) => {
    const bends: Point[] = placed ? graph.edge(`${from}`, `${to}`).points.slice(1, -1) : [];
    const [start, end] = [boxes[from] as Box, boxes[to] as Box];
    const crossed = bends.filter(({ x }) => columns.has(x)).map(column);
    if (!placed && [...columns.keys()].some((x) => x > (centres[from] as Point).x && x < end.x))
      return arch(start, end);
    if (start.x < end.x) return forwards(start, [column(centres[from] as Point), ...crossed], end);
    if (start.x === end.x) return sideways(start, column(centres[to] as Point), end);
    return backwards(start, [...crossed, column(centres[to] as Point)], end);
  });
  return { width, height, boxes, paths, loose: edges.map(({ placed }) => !placed) };
}

/** Positive if nodes mostly stand below the one before them in their column. */
function trend(centres: Point[]): number {
  return centres.reduce((sum, { x, y }, i) => {
    const before = centres[i - 1];
    return before?.x === x ? sum + Math.sign(y - before.y) : sum;
  }, 0);
}

function curve(from: Point, to: Point): string {
  const middle = (from.x + to.x) / 2;
  return `C${middle} ${from.y} ${middle} ${to.y} ${to.x} ${to.y}`;
}

/** Edges run straight through the columns, where the nodes are, and bend only between them. */
function forwards(start: Box, lanes: Box[], end: Box): string {
  const steps = lanes.map(({ x, y, width }, i) => `H${x + width}${curve({ x: x + width, y }, lanes[i + 1] ?? end)}`);
  return `M${start.x + start.width} ${start.y}${steps.join("")}`;
}

/** An edge with no lanes of its own bows, or it would run along a row of nodes and be lost among their edges. */
function arch(start: Box, end: Box): string {
  const left = start.x + start.width;
  const reach = (end.x - left) / 6;
  const lift = Math.min(90, 30 + reach / 2);
  return `M${left} ${start.y}C${left + reach} ${start.y - lift} ${end.x - reach} ${end.y - lift} ${end.x} ${end.y}`;
}

function sideways(start: Box, column: Box, end: Box): string {
  const right = column.x + column.width + 1;
  const [from, to] = [start.y, end.y + backOffset];
  return `M${start.x + start.width} ${from}H${right}C${right + 30} ${from} ${right + 30} ${to} ${right} ${to}H${end.x + end.width}`;
}

function backwards(start: Box, lanes: Box[], end: Box): string {
  const steps = lanes.map(({ x, y, width }, i) => {
    const last = lanes[i - 1] ?? start;
    const bend = curve({ x: last.x, y: last.y + backOffset }, { x: x + width + 1, y: y + backOffset });
    return `${bend}H${i === lanes.length - 1 ? end.x + end.width : x}`;
  });
  return `M${start.x} ${start.y + backOffset}${steps.join("")}`;
}

addEventListener("message", ({ data }: MessageEvent<Sketch>) => postMessage(arrange(data)));
