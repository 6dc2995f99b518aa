import type { ChainNode } from "../../model.gen.ts";
import { signs } from "../../ui/parts.tsx";

const box = { height: 38, padding: 10, gapX: 40, gapY: 6 };
const characterWidth = 7.3;
const mostCharacters = 44;

/** The end of a file's name tells as much as its start. */
const shorten = (label: string) =>
  label.length > mostCharacters
    ? `${label.slice(0, mostCharacters / 2 - 1)}…${label.slice(-mostCharacters / 2)}`
    : label;

/** A column for each depth. A node stands level with its first child, and the keys one below another. */
function place(nodes: ChainNode[]) {
  const widths: number[] = [];
  for (const { label, detail, depth } of nodes) {
    const characters = Math.max(shorten(label).length, detail.length + 2);
    widths[depth] = Math.max(widths[depth] ?? 0, characters * characterWidth + 2 * box.padding);
  }
  let row = -1;
  return nodes.map((node, i) => {
    if (node.depth === 1) row = 0;
    else if (node.depth <= (nodes[i - 1]?.depth ?? 0)) row++;
    const x = widths.slice(0, node.depth).reduce((sum, width) => sum + width + box.gapX, 1);
    return { ...node, x, y: 1 + row * (box.height + box.gapY), width: widths[node.depth] ?? 0 };
  });
}

/** The picture of who vouches for what: keys, the document, and the files that it lists. */
export function Chain({ nodes }: { nodes: ChainNode[] }) {
  const placed = place(nodes);
  const width = Math.max(...placed.map((node) => node.x + node.width)) + 1;
  const height = Math.max(...placed.map((node) => node.y)) + box.height + 1;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: on a narrow screen the keyboard must be able to scroll it
    <div class="chain" tabIndex={0}>
      <svg width={width} height={height}>
        <title>The chain from the keys to the files</title>
        {placed.map((node, i) => {
          const texts = (
            <>
              <text class="chain-label" x={node.x + box.padding} y={node.y + 16}>
                {shorten(node.label)}
              </text>
              <text class="chain-detail" x={node.x + box.padding} y={node.y + 31}>
                {node.tone === "note" ? "" : signs[node.tone]} {node.detail}
              </text>
            </>
          );
          return (
            <g key={i}>
              {node.parents.map((index) => {
                const from = placed[index] ?? node;
                const [x, y] = [from.x + from.width, from.y + box.height / 2];
                return (
                  <g key={index} class={from.depth === 0 ? from.tone : node.tone}>
                    <path
                      d={`M${x + (from.y < node.y ? box.gapX / 2 : 0)} ${Math.max(y, previousY(placed, i))}H${x + box.gapX / 2}V${node.y + box.height / 2}H${node.x}`}
                    />
                  </g>
                );
              })}
              <g class={node.tone}>
                <title>{node.label}</title>
                <rect x={node.x} y={node.y} width={node.width} height={box.height} rx={6} />
                {node.route === undefined ? texts : <a href={`#${node.route}`}>{texts}</a>}
              </g>
            </g>
          );
        })}
      </svg>
    </div>
  );
}

/** An edge goes on from where its elder sibling's branched off, so that their colours do not overlap. */
function previousY(placed: ReturnType<typeof place>, index: number) {
  const sibling = placed
    .slice(0, index)
    .findLast((other) => other.depth > 1 && other.parents[0] === placed[index]?.parents[0]);
  return sibling ? sibling.y + box.height / 2 : 0;
}
