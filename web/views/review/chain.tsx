import type { ChainNode } from "../../model.gen.ts";
import { signs } from "../../ui/parts.tsx";

const box = { height: 38, padding: 10, gapX: 40, gapY: 6 };
const characterWidth = 7.3;
const indent = 16;

/** The end of a file's name tells as much as its start. */
const shorten = (label: string, mostCharacters: number) =>
  label.length > mostCharacters
    ? `${label.slice(0, mostCharacters / 2 - 1)}…${label.slice(-mostCharacters / 2)}`
    : label;

const rowAt = (row: number) => 1 + row * (box.height + box.gapY);
const middle = (node: { y: number }) => node.y + box.height / 2;

/** A column for each depth. A node stands level with its first child, and the keys one below another. */
function inColumns(nodes: ChainNode[]) {
  const widths: number[] = [];
  for (const { label, detail, depth } of nodes) {
    const characters = Math.max(shorten(label, 44).length, detail.length + 2);
    widths[depth] = Math.max(widths[depth] ?? 0, characters * characterWidth + 2 * box.padding);
  }
  let row = -1;
  return nodes.map((node, i) => {
    if (node.depth === 1) row = 0;
    else if (node.depth <= (nodes[i - 1]?.depth ?? 0)) row++;
    const x = widths.slice(0, node.depth).reduce((sum, width) => sum + width + box.gapX, 1);
    return { ...node, x, y: rowAt(row), width: widths[node.depth] ?? 0, text: shorten(node.label, 44) };
  });
}

/** For a narrow screen: one node to a line, indented by its depth. */
function indented(nodes: ChainNode[], room: number) {
  return nodes.map((node, i) => {
    const x = 1 + node.depth * indent;
    const characters = 2 * Math.floor((room - x - 2 * box.padding) / characterWidth / 2);
    return { ...node, x, y: rowAt(i), width: room - x, text: shorten(node.label, characters) };
  });
}

type Placed = ReturnType<typeof inColumns>[number];

/** An edge goes on from where its elder sibling's branched off, so that their colours do not overlap. */
function edge(from: Placed, to: Placed, elder: Placed | undefined) {
  const beside = to.x > from.x + from.width;
  const trunk = beside ? from.x + from.width + box.gapX / 2 : from.x + indent / 2;
  const start = beside ? `${from.x + from.width} ${middle(from)}H${trunk}` : `${trunk} ${from.y + box.height}`;
  return `M${elder ? `${trunk} ${middle(elder)}` : start}V${middle(to)}H${to.x}`;
}

/** The picture of who vouches for what: keys, the document, and the files that it lists. */
export function Chain({ nodes }: { nodes: ChainNode[] }) {
  const placed = innerWidth < 720 ? indented(nodes, innerWidth - 44) : inColumns(nodes);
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
                {node.text}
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
                const elder = placed.slice(0, i).findLast((other) => other.depth > 1 && other.parents[0] === index);
                return (
                  <g key={index} class={from.depth === 0 ? from.tone : node.tone}>
                    <path d={edge(from, node, elder)} />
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
