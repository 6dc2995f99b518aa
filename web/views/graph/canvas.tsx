import { useLayoutEffect, useRef } from "preact/hooks";
import type { Graph, GraphNode } from "../../model.gen.ts";
import { Callout } from "../../ui/parts.tsx";
import { Camera } from "./camera.ts";
import { Drawing, Heads } from "./drawing.tsx";
import type { Box } from "./geometry.ts";
import { type Scene, useLayout } from "./use-layout.ts";

const stride = 80;
const zoomStep = 1.3;

const boxOf = ({ model, layout }: Scene, id: string | undefined): Box | undefined =>
  layout.boxes[model.nodes.findIndex((node) => node.id === id)];

const nodeAt = (event: Event) => (event.target as Element).closest<SVGGElement>(".graph-node")?.dataset.id;

/** The graph as a picture that can be panned and zoomed. */
export function Canvas({ model, select }: { model: Graph; select: (node: GraphNode) => string }) {
  const { scene, pending, failed } = useLayout(model);
  const svg = useRef<SVGSVGElement>(null);
  const stage = useRef<SVGGElement>(null);
  const state = useRef<{ camera?: Camera; drawn?: Scene; anchor?: string | undefined }>({}).current;
  const { selected } = scene?.model ?? {};

  useLayoutEffect(() => {
    if (!scene || !svg.current || !stage.current) return;
    state.camera ??= new Camera(svg.current, stage.current);
    const { camera, drawn, anchor } = state;
    const [before, after] = [drawn && boxOf(drawn, anchor), boxOf(scene, anchor)];
    if (drawn && before && after) {
      camera.follow(before, after);
      const added = scene.layout.boxes.filter((_, i) => !boxOf(drawn, scene.model.nodes[i]?.id));
      const distance = (box: Box) => Math.hypot(box.x - after.x, box.y - after.y);
      // An expansion that shows nothing new would look like a dead control.
      const [nearest] = added.sort((a, b) => distance(a) - distance(b));
      if (nearest) camera.reveal([after, nearest]);
    } else {
      camera.open(scene.layout);
    }
    Object.assign(state, { drawn: scene, anchor: undefined });
  }, [scene?.layout]);

  useLayoutEffect(() => {
    const box = scene && boxOf(scene, selected?.id);
    if (box) state.camera?.reveal([box]);
  }, [selected?.id]);

  const moves: Record<string, () => void> = {
    ArrowLeft: () => state.camera?.pan(stride, 0),
    ArrowRight: () => state.camera?.pan(-stride, 0),
    ArrowUp: () => state.camera?.pan(0, stride),
    ArrowDown: () => state.camera?.pan(0, -stride),
    "+": () => state.camera?.scale(zoomStep),
    "=": () => state.camera?.scale(zoomStep),
    "-": () => state.camera?.scale(1 / zoomStep),
    "0": () => scene && state.camera?.fit(scene.layout),
  };

  function onKeyDown(event: KeyboardEvent) {
    const move = moves[event.key];
    if (!move || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    move();
  }

  function onClick(event: MouseEvent) {
    const id = nodeAt(event);
    const node = scene?.model.nodes.find((each) => each.id === id);
    // A "more" node moves away or vanishes as it is opened, so its owner is what stays in place.
    if (node?.shape === "more") state.anchor = scene?.model.edges[node.via]?.from;
    else state.anchor = (event.target as Element).closest(".graph-toggle") ? id : undefined;
  }

  function onFocusIn(event: FocusEvent) {
    const box = scene && boxOf(scene, nodeAt(event));
    if (box && (event.target as Element).matches(":focus-visible")) state.camera?.reveal([box]);
  }

  if (failed)
    return <Callout tone="error">This graph could not be laid out. Lower the depth, or show it as a list.</Callout>;
  return (
    <div class="graph-canvas" aria-busy={pending}>
      <svg
        ref={svg}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the keys pan it, as they would a scrolling region
        tabIndex={0}
        aria-label="Graph. Arrows pan, plus and minus zoom, 0 fits."
        {...{ onKeyDown, onClick, onFocusIn }}
      >
        <Heads />
        <g ref={stage}>{scene && <Drawing {...scene} select={select} />}</g>
      </svg>
      {pending && <p class="graph-pending waiting">Laying out…</p>}
      <div class="graph-zoom">
        <button type="button" aria-label="Zoom out" title="Zoom out (−)" onClick={moves["-"]}>
          −
        </button>
        <button type="button" aria-label="Zoom in" title="Zoom in (+)" onClick={moves["+"]}>
          +
        </button>
        <button type="button" title="Show the whole graph (0)" onClick={moves["0"]}>
          Fit
        </button>
      </div>
    </div>
  );
}
