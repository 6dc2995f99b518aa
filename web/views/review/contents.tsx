// What a document says, apart from its list of files.
import type { Review } from "../../model.gen.ts";
import { Binaries } from "../../ui/binaries.tsx";
import { Fields } from "../../ui/fields.tsx";
import { number } from "../../ui/format.ts";
import { Link, Section, Spans } from "../../ui/parts.tsx";
import { Relations } from "../../ui/relations.tsx";

export function Contents({ review }: { review: Review }) {
  return (
    <div class="columns">
      <div>
        <Changelog review={review} />
        <Binaries binaries={review.binaries} />
        <Relations fields={review.relations} />
      </div>
      <div>
        <Section title="Fields" aside={<Link to={review.file.textRoute}>as text</Link>}>
          <Fields fields={review.fields} />
        </Section>
        {review.environment.length > 0 && (
          <Section title="Environment">
            {review.environment.map(({ name, value }, i) => (
              <div key={i} class="code">
                <span class="muted">{name}=</span>
                {value}
              </div>
            ))}
          </Section>
        )}
      </div>
    </div>
  );
}

function Changelog({ review: { changelog, bugs } }: { review: Review }) {
  if (changelog.length === 0) return null;
  return (
    <Section title="Changes">
      {changelog.map(({ version, details, items }, i) => (
        <div key={i} class="changelog">
          <h3>
            <code>{version}</code> <span class="aside">{details}</span>
          </h3>
          {items.map(({ spans, depth }, j) => (
            <p key={j} class={depth > 0 ? "change" : "muted"} style={{ marginLeft: `${depth * 1.2}em` }}>
              <Spans spans={spans} />
            </p>
          ))}
        </div>
      ))}
      {bugs.length > 0 && (
        <p class="inline-list">
          Closes <Spans spans={bugs} />
        </p>
      )}
    </Section>
  );
}

export function Installed({ review: { installed, installedCount } }: { review: Review }) {
  if (installedCount === 0) return null;
  const shown = installed.length < installedCount ? `${number(installed.length)} of ` : "";
  return (
    <Section title="Installed-Build-Depends" aside={`${shown}${number(installedCount)}; the search box filters them`}>
      <ul class="installed">
        {installed.map(({ name, version, route }, i) => (
          <li key={i}>
            <Link to={route}>{name}</Link> <code class="muted">{version}</code>
          </li>
        ))}
      </ul>
    </Section>
  );
}
