// What the page and the layout worker tell each other. Nodes and edges keep their places in the view model.

export const nodeHeight = 24;

export interface Sketch {
  widths: number[];
  /** The edges that are `placed` decide where the nodes go. The others are drawn wherever that leaves their ends. */
  edges: { from: number; to: number; placed: boolean }[];
}

/** A node, by the middle of its left side. */
export interface Box {
  x: number;
  y: number;
  width: number;
}

export interface Layout {
  width: number;
  height: number;
  boxes: Box[];
  /** The SVG path of each edge. */
  paths: string[];
  /** Whether each edge was left out of the placing, and so may cross nodes. */
  loose: boolean[];
}
