import "./diff.css";
import type { Pair, PairSection } from "../../model.gen.ts";
import { number } from "../../ui/format.ts";
import { Section } from "../../ui/parts.tsx";

const tones: Record<string, string> = { added: "good", dropped: "warning" };

export function PairSections({ sections }: { sections: PairSection[] }) {
  return sections.map(({ title, note, folded, changed, same }) => {
    const [shown, hidden] = folded ? [[], [...changed, ...same]] : [changed, same];
    return (
      <Section
        key={title}
        title={title}
        aside={note || (changed.length === 0 ? "the same" : `${number(changed.length)} different`)}
      >
        {shown.length > 0 && <Pairs pairs={shown} />}
        {hidden.length > 0 && (
          <details>
            <summary>{folded ? "Show them" : `${number(same.length)} the same`}</summary>
            <Pairs pairs={hidden} />
          </details>
        )}
      </Section>
    );
  });
}

function Pairs({ pairs }: { pairs: Pair[] }) {
  return (
    <ul class="pairs">
      {pairs.map(({ name, old, new: now, how }, i) => (
        <li key={i}>
          <span>
            <span class={`tag ${tones[how] ?? ""}`}>{how}</span>
          </span>
          <span>{name}</span>
          {how !== "same" && <del class="code">{old}</del>}
          <ins class="code">{now}</ins>
        </li>
      ))}
    </ul>
  );
}
