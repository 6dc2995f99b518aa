import type { Hop } from "../model.gen.ts";
import { count } from "./format.ts";
import { PackageLink } from "./parts.tsx";

/** A chain of packages, each with its clause that leads to the next. */
export function Hops({ chain }: { chain: Hop[] }) {
  return (
    <ol class="hops">
      {chain.map((hop, i) => (
        <li key={i}>
          <PackageLink to={hop} /> <code class="muted">{hop.version}</code>
          <div>{hop.clause}</div>
          {hop.skipped !== undefined && <p>and on through {count(hop.skipped, "package")} to</p>}
        </li>
      ))}
    </ol>
  );
}

/** One chain to a missing dependency, or the two sides of a conflict. */
export function Chains({ chains }: { chains: Hop[][] }) {
  return (
    <div class="columns">
      {chains.map((chain, i) => (
        <Hops key={i} chain={chain} />
      ))}
    </div>
  );
}
