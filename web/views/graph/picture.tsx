// The graph as an SVG file that stands alone.
import { render } from "preact";
import type { Graph } from "../../model.gen.ts";
import source from "../../workers/layout.worker.ts?source";
import { spawn } from "../../workers/spawn.ts";
import { Drawing, Heads } from "./drawing.tsx";
import type { Layout } from "./geometry.ts";
import { sketchOf } from "./measure.ts";

const margin = 24;
const shapeStyles = ["fill", "stroke", "stroke-width", "stroke-dasharray", "opacity"];
const textStyles = ["fill", "font-family", "font-size", "font-style", "text-anchor", "dominant-baseline"];

function layOut(model: Graph) {
  const worker = spawn(source, "layout");
  return new Promise<Layout>((done, failed) => {
    worker.onmessage = ({ data }) => done(data);
    worker.onerror = () => failed(new Error("The graph could not be laid out."));
    worker.postMessage(sketchOf(model));
  }).finally(() => worker.terminate());
}

export async function pictureOf(model: Graph): Promise<string> {
  const layout = await layOut(model);
  // It is drawn inside the page for a moment, so that the style sheet gives the colours.
  const stage = document.body.appendChild(Object.assign(document.createElement("div"), { className: "graph-picture" }));
  try {
    render(
      <svg>
        <title>{model.summary}</title>
        <Heads />
        <Drawing model={model} layout={layout} select={() => ""} />
      </svg>,
      stage,
    );
    return standAlone(stage.firstElementChild as SVGSVGElement);
  } finally {
    stage.remove();
  }
}

function standAlone(svg: SVGSVGElement) {
  const { x, y, width, height } = svg.getBBox();
  const frame = { x: x - margin, y: y - margin, width: width + 2 * margin, height: height + 2 * margin };
  const background = document.createElementNS(svg.namespaceURI, "rect");
  for (const [name, value] of Object.entries({ ...frame, fill: "#fff" })) background.setAttribute(name, String(value));

  // All are read before any is changed, or each change would have the styles worked out again.
  const styled = [...svg.querySelectorAll("rect, path, text")].map((element) => {
    const style = getComputedStyle(element);
    const names = element.tagName === "text" ? textStyles : shapeStyles;
    return { element, values: names.map((name) => [name, style.getPropertyValue(name)] as const) };
  });
  for (const { element, values } of styled) for (const [name, value] of values) element.setAttribute(name, value);
  for (const link of svg.querySelectorAll("a")) link.replaceWith(...link.childNodes);

  svg.prepend(background);
  svg.setAttribute("viewBox", Object.values(frame).join(" "));
  for (const side of ["width", "height"] as const) svg.setAttribute(side, String(Math.ceil(frame[side])));
  // XML has no way to write most control characters.
  return new XMLSerializer().serializeToString(svg).replace(/[^\t\n\r -\ufffd]/g, "\ufffd");
}
