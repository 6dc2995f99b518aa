import { useLayoutEffect } from "preact/hooks";
import type { Graph, GraphEdge, GraphSelection } from "../../model.gen.ts";
import { amend, type Route } from "../../router.ts";
import { Link } from "../../ui/parts.tsx";

const close = () => amend({ select: undefined });

/** What the selected node is, and how the root leads to it. */
export function Selection({ model, selected, route }: { model: Graph; selected: GraphSelection; route: Route }) {
  const nodeOf = (id: string) => model.nodes.find((node) => node.id === id);
  const node = nodeOf(selected.id);
  useLayoutEffect(() => {
    const onKey = ({ key, target }: KeyboardEvent) =>
      key === "Escape" && (target as Element).closest("main") && close();
    document.addEventListener("keydown", onKey);
    return () => document.removeEventListener("keydown", onKey);
  }, []);

  return (
    <aside class="graph-selection" aria-label="Selected node" aria-live="polite">
      <div class="dialog-head">
        <h2>{node?.label}</h2>
        <button type="button" class="small" onClick={close}>
          Close
        </button>
      </div>
      <code>{selected.version}</code> {node?.note && <span class="tag">{node.note}</span>}
      {selected.synopsis !== "" && <p class="muted">{selected.synopsis}</p>}
      <ul class="inline-list">
        {selected.links.map((link) => (
          <li key={link.label}>
            <Link to={link.route}>{link.label}</Link>
          </li>
        ))}
      </ul>
      {selected.path.length > 0 && (
        <ol class="graph-path" aria-label="Path from the root">
          <li>{model.nodes[0]?.label}</li>
          {selected.path.map((i) => {
            const { to, kind, label, clause } = model.edges[i] as GraphEdge;
            return (
              <li key={i}>
                <span class="muted">{kind === "fold" ? "under" : label}</span>{" "}
                <Link to={route.with({ select: to })}>{nodeOf(to)?.label}</Link>
                {clause !== nodeOf(to)?.label && <code class="muted">{clause}</code>}
              </li>
            );
          })}
        </ol>
      )}
    </aside>
  );
}
