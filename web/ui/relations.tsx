import "../styles/relations.css";
import type { RelationField, Target } from "../model.gen.ts";
import { Callout, Link, PackageLink, Section } from "./parts.tsx";

/** Relation fields, one clause to a line, each target with what satisfies it. */
export function Relations({ fields }: { fields: RelationField[] }) {
  return fields.map((field) => (
    <Section key={field.name} title={field.name} aside={field.clauses.length}>
      <ul class="clauses">
        {field.clauses.map((clause, i) => (
          <li key={i} class={clause.length > 1 ? "choice" : undefined}>
            {clause.map((target, j) => (
              <Alternative key={j} target={target} first={j === 0} />
            ))}
          </li>
        ))}
      </ul>
      {field.errors.map((error) => (
        <Callout key={error} tone="error">
          {error}
        </Callout>
      ))}
    </Section>
  ));
}

function Alternative({ target, first }: { target: Target; first: boolean }) {
  return (
    <div class={`target ${target.state}`}>
      <span>
        {!first && <span class="or">or </span>}
        <Link to={target.route} class="target-name">
          {target.name}
        </Link>
        <code>{target.restriction}</code>
      </span>
      <span class="target-note">
        {target.providers.length > 0 && "provided by "}
        {target.providers.map((provider, i) => (
          <span key={provider.route}>
            {i > 0 && ", "}
            <PackageLink to={provider} />
          </span>
        ))}{" "}
        {target.note}
      </span>
    </div>
  );
}
