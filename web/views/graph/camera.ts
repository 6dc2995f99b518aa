import { select } from "d3-selection";
import { zoom, zoomIdentity, zoomTransform } from "d3-zoom";
import { type Box, type Layout, nodeHeight } from "./geometry.ts";

const margin = 24;
/** The scales between which a graph opens. Below the first, 13 px text is no longer easy to read. */
const legible = 0.85;
const largest = 1.15;

const clamp = (value: number, low: number, high: number) => Math.max(low, Math.min(high, value));

/** Pans and zooms a group within its SVG element. It sets the transform itself, so that no frame waits for Preact. */
export class Camera {
  private readonly zoom = zoom<SVGSVGElement, unknown>().scaleExtent([0.02, 3]).clickDistance(4);
  private readonly target;

  constructor(
    private readonly svg: SVGSVGElement,
    stage: SVGGElement,
  ) {
    this.zoom.on("zoom", ({ transform }) => stage.setAttribute("transform", transform));
    this.target = select(svg).call(this.zoom).on("dblclick.zoom", null);
  }

  /** Moves the picture by some pixels of the screen. */
  pan(x: number, y: number) {
    const { k } = zoomTransform(this.svg);
    this.zoom.translateBy(this.target, x / k, y / k);
  }

  scale(factor: number) {
    this.zoom.scaleBy(this.target, factor);
  }

  /** Shows the whole graph. */
  fit(layout: Layout) {
    this.frame(layout, 0);
  }

  /** Shows the whole graph if that is legible, and otherwise the part around the root. */
  open(layout: Layout) {
    this.frame(layout, legible);
  }

  /** Keeps a node where it is on the screen, although a new layout has moved it. */
  follow(from: Box, to: Box) {
    this.zoom.translateBy(this.target, from.x - to.x, from.y - to.y);
  }

  /** Pans no further than it takes to see some nodes. If they do not all fit, the first is seen. */
  reveal(boxes: Box[]) {
    const { width, height } = this.svg.getBoundingClientRect();
    for (const box of boxes.toReversed()) {
      const now = zoomTransform(this.svg);
      const [x, y] = now.apply([box.x, box.y]);
      const [right, edge] = [width - margin - box.width * now.k, margin + (nodeHeight / 2) * now.k];
      this.pan(clamp(x, margin, right) - x, clamp(y, edge, height - edge) - y);
    }
  }

  private frame(layout: Layout, smallest: number) {
    const { width, height } = this.svg.getBoundingClientRect();
    const fitting = Math.min((width - 2 * margin) / layout.width, (height - 2 * margin) / layout.height);
    const k = clamp(fitting, Math.max(smallest, 0.02), largest);
    const place = (room: number, size: number, rootAt: number) =>
      size <= room - 2 * margin ? (room - size) / 2 : clamp(rootAt, room - margin - size, margin);
    const root = layout.boxes[0] as Box;
    const x = place(width, layout.width * k, margin - root.x * k);
    const y = place(height, layout.height * k, height / 2 - root.y * k);
    this.zoom.transform(this.target, zoomIdentity.translate(x, y).scale(k));
  }
}
