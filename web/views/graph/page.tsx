import "./graph.css";
import type { Graph, GraphNode } from "../../model.gen.ts";
import { amend, navigate, type Route } from "../../router.ts";
import { Answered } from "../../ui/answered.tsx";
import { Chips, Switch } from "../../ui/parts.tsx";
import { SubjectHeader } from "../../ui/subject.tsx";
import { Switches } from "../../ui/switches.tsx";
import { useView } from "../../ui/use-view.ts";
import { Canvas } from "./canvas.tsx";
import { Legend } from "./legend.tsx";
import { GraphList } from "./list.tsx";
import { Selection } from "./selection.tsx";

export function GraphPage({ route }: { route: Route }) {
  return (
    <Answered answer={useView("graph", route.text)}>
      {(model, shown) => {
        const asList = shown.get("as") === "list";
        const select = (node: GraphNode) => (node.shape === "more" && node.expand) || shown.with({ select: node.id });
        return (
          <div class="fill graph-page">
            <SubjectHeader subject={model.subject} />
            <Controls model={model} route={route} shown={shown} />
            <p class="graph-summary" role="status">
              {model.summary}
            </p>
            <div class="graph-body">
              {asList ? <GraphList model={model} select={select} /> : <Canvas model={model} select={select} />}
              {model.selected && <Selection model={model} selected={model.selected} route={shown} />}
            </div>
            {!asList && <Legend model={model} />}
          </div>
        );
      }}
    </Answered>
  );
}

function Controls({ model, route, shown }: { model: Graph; route: Route; shown: Route }) {
  return (
    <div class="toolbar graph-controls">
      <Chips label="Direction" tabs={model.directions} />
      <span class="graph-group">
        <Go to={model.shallower} label="Less depth" text="−" />
        {model.depth === 0 && model.nodes.length > 1 ? "Part of depth 1" : `Depth ${model.depth}`}
        <Go to={model.deeper} label="More depth" text="+" />
        <Go to={model.reset} label="Reset depth and folds" text="Reset" />
      </span>
      <span class="spacer" />
      <Switches tabs={model.switches} shown={shown} />
      <Switch on={route.get("as") === "list"} set={(on) => amend({ as: on ? "list" : undefined })}>
        As a list
      </Switch>
    </div>
  );
}

function Go({ to, label, text }: { to: string | undefined; label: string; text: string }) {
  return (
    <button
      type="button"
      class="small"
      aria-label={label}
      disabled={to === undefined}
      onClick={() => to && navigate(to)}
    >
      {text}
    </button>
  );
}
