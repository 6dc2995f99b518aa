// The versions and the stanzas of a package, binary or source.
import type { Build, Stanza } from "../model.gen.ts";
import { number } from "./format.ts";
import { Diagnostics, Link, Listing, Section } from "./parts.tsx";

export function Builds({ builds }: { builds: Build[] }) {
  return (
    <Section title="Versions" aside={number(builds.length)}>
      <ul class="versions">
        {builds.map((build) => (
          <li key={build.route} aria-current={build.current ? "true" : undefined}>
            <Link to={build.route} class="code">
              {build.version || "no version"}
            </Link>
            <span>{build.arch}</span>
            <span class="muted">{build.files.join(", ")}</span>
            {build.compare !== undefined && <Link to={build.compare}>compare</Link>}
          </li>
        ))}
      </ul>
    </Section>
  );
}

export function Stanzas({ stanzas }: { stanzas: Stanza[] }) {
  return stanzas.map(({ file, line, text, diagnostics }, i) => (
    <Section key={i} title="Stanza" aside={line > 0 ? `${file}, line ${number(line)}` : file}>
      <Diagnostics list={diagnostics} />
      <Listing text={text} what="the stanza" />
    </Section>
  ));
}
