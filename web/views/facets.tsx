import { useState } from "preact/hooks";
import type { Facet } from "../model.gen.ts";
import type { Route } from "../router.ts";
import { number } from "../ui/format.ts";

const shownAtFirst = 10;

export function Facets({ facets, route }: { facets: Facet[]; route: Route }) {
  if (facets.every((facet) => facet.values.length === 0)) return null;
  return (
    <aside class="facets" aria-label="Filters">
      {facets.map((facet) => facet.values.length > 0 && <FacetList key={facet.title} facet={facet} route={route} />)}
    </aside>
  );
}

function FacetList({ facet, route }: { facet: Facet; route: Route }) {
  const [all, setAll] = useState(false);
  const hidden = facet.values.length - shownAtFirst;
  return (
    <section>
      <h2>{facet.title}</h2>
      {(all ? facet.values : facet.values.slice(0, shownAtFirst)).map(({ label, count, active, toggle }, i) => (
        <a
          key={i}
          href={`#${route.with({ [facet.param]: toggle })}`}
          title={label}
          aria-current={active ? "true" : undefined}
        >
          <span class="facet-label">{label}</span>
          <span class="count">{number(count)}</span>
        </a>
      ))}
      {all && facet.others > 0 && <p class="muted">and {number(facet.others)} rarer ones</p>}
      {hidden > 0 && (
        <button type="button" class="plain" onClick={() => setAll(!all)}>
          {all ? "Show fewer" : `Show ${number(hidden)} more`}
        </button>
      )}
    </section>
  );
}
