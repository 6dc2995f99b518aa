import { hierarchy, treemap } from "d3-hierarchy";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { CostNode } from "../../model.gen.ts";
import { count, size } from "../../ui/format.ts";
import { Link, Section, Size } from "../../ui/parts.tsx";

const height = 340;
const labelHeight = 17;
const characterWidth = 6.6;
const ranked = 11;

interface Props {
  nodes: CostNode[];
  selected: string | undefined;
}

export function Costs({ nodes, selected }: Props) {
  const dependencies = nodes.filter((node) => !node.asked).slice(0, ranked);
  if (dependencies.length === 0) return null;
  return (
    <Section title="What costs what" aside="installed size; a package holds what would go away with it">
      <div class="costs">
        <Treemap nodes={nodes} selected={selected} />
        <table class="plain-table">
          <thead>
            <tr>
              <th>Dependency</th>
              <th class="number">Goes with it</th>
              <th class="number">Its own</th>
            </tr>
          </thead>
          <tbody>
            {dependencies.map((node) => (
              <tr key={node.name}>
                <td>
                  <Link to={node.route}>{node.name}</Link>{" "}
                  {node.packages > 1 && <span class="count">+{node.packages - 1}</span>}
                </td>
                <td class="number">
                  <Size bytes={node.size} />
                </td>
                <td class="number muted">
                  <Size bytes={node.own} />
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </Section>
  );
}

function tile(nodes: CostNode[], width: number) {
  const owned = Map.groupBy(nodes.keys(), (i) => nodes[i]?.owner);
  const sizeOf = (i: number) => nodes[i]?.size ?? 0;
  const root = hierarchy(-1, (i) => owned.get(i)).sum((i) =>
    i < 0 ? 0 : sizeOf(i) - (owned.get(i) ?? []).reduce((sum, child) => sum + sizeOf(child), 0),
  );
  const hasRoom = (box: { y0: number; y1: number }) => box.y1 - box.y0 > 2 * labelHeight;
  const layout = treemap<number>()
    .size([width, height])
    .paddingInner(2)
    .paddingOuter((box) => (box.depth === 0 ? 0 : 2))
    .paddingTop((box) => (box.depth === 0 ? 0 : hasRoom(box) ? labelHeight : height))
    .round(true);
  return layout(root).descendants().slice(1);
}

/** The ranking beside it, and the table below, say the same to the keyboard and to a screen reader. */
function Treemap({ nodes, selected }: Props) {
  const frame = useRef<HTMLDivElement>(null);
  const [width, setWidth] = useState(0);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(() => setWidth(frame.current?.clientWidth ?? 0));
    if (frame.current) observer.observe(frame.current);
    return () => observer.disconnect();
  }, []);
  return (
    <div class="treemap" ref={frame} style={{ height: `${height}px` }}>
      <svg width={width} height={height} aria-hidden="true">
        {tile(nodes, width).map(({ data, depth, x0, x1, y0, y1 }) => {
          const node = nodes[data];
          if (!node || x1 - x0 < 3 || y1 - y0 < 3) return null;
          return (
            <a key={node.name} href={`#${node.route}`} tabindex={-1}>
              <title>{`${node.name}: ${size(node.size)} in ${count(node.packages, "package")}`}</title>
              <svg x={x0} y={y0} width={x1 - x0} height={y1 - y0} aria-hidden="true">
                <rect
                  width="100%"
                  height="100%"
                  rx={3}
                  class={node.name === selected ? "selected" : `depth-${Math.min(depth, 4)}`}
                />
                {x1 - x0 > 36 && y1 - y0 >= labelHeight && (
                  <text x={5} y={12.5}>
                    <Label node={node} room={Math.floor((x1 - x0 - 8) / characterWidth)} />
                  </text>
                )}
              </svg>
            </a>
          );
        })}
      </svg>
    </div>
  );
}

/** Never a part of a size, which would read as another. */
function Label({ node: { name, size: bytes }, room }: { node: CostNode; room: number }) {
  if (name.length > room) return `${name.slice(0, room - 1)}…`;
  return (
    <>
      {name} {name.length + size(bytes).length < room && <tspan>{size(bytes)}</tspan>}
    </>
  );
}
