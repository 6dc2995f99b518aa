import type { Binary } from "../model.gen.ts";
import { number } from "./format.ts";
import { Link, Section } from "./parts.tsx";

export function Binaries({ binaries }: { binaries: Binary[] }) {
  if (binaries.length === 0) return null;
  const described = binaries.some((binary) => binary.synopsis !== "");
  return (
    <Section title="Binary packages" aside={number(binaries.length)}>
      <ul class={described ? undefined : "inline-list"}>
        {binaries.map(({ name, route, synopsis }, i) => (
          <li key={i}>
            <Link to={route}>{name}</Link> <span class="muted">{synopsis}</span>
          </li>
        ))}
      </ul>
    </Section>
  );
}
