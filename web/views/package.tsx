import type { Build, Package, Paragraph, Stanza } from "../model.gen.ts";
import type { Route } from "../router.ts";
import { Answered } from "../ui/answered.tsx";
import { Fields } from "../ui/fields.tsx";
import { number } from "../ui/format.ts";
import { Callout, Chips, Diagnostics, Link, Listing, PackageList, Section, Spans } from "../ui/parts.tsx";
import { Relations } from "../ui/relations.tsx";
import { SubjectHeader } from "../ui/subject.tsx";
import { useView } from "../ui/use-view.ts";

export function PackagePage({ route }: { route: Route }) {
  return <Answered answer={useView("package", route.text)}>{(model) => <PackageView model={model} />}</Answered>;
}

function PackageView({ model }: { model: Package }) {
  return (
    <>
      <SubjectHeader subject={model.subject} />
      <div class="page">
        {model.conflict && (
          <Callout tone="error">
            The open files give different hashes for this one version. Compare its stanzas below.
          </Callout>
        )}
        <div class="columns">
          <div>
            <Description paragraphs={model.description} />
            {model.providers.total > 0 && (
              <Section title="Provided by" aside={number(model.providers.total)}>
                <PackageList list={model.providers} />
              </Section>
            )}
            <Relations fields={model.relations} />
            <Section title="Dependents">
              {model.dependents.length === 0 ? (
                <p class="muted">No loaded package names it.</p>
              ) : (
                <Chips label="Dependents" tabs={model.dependents.map((kind) => ({ ...kind, current: false }))} />
              )}
            </Section>
          </div>
          <div>
            {model.fields.length > 0 && (
              <Section title="Fields">
                <Fields fields={model.fields} />
              </Section>
            )}
            {model.builds.length > 0 && <Builds builds={model.builds} />}
            {model.siblings.total > 0 && (
              <Section title="Other binaries of its source" aside={model.source}>
                <PackageList list={model.siblings} />
              </Section>
            )}
          </div>
        </div>
        <Stanzas stanzas={model.stanzas} />
      </div>
    </>
  );
}

function Description({ paragraphs }: { paragraphs: Paragraph[] }) {
  if (paragraphs.length === 0) return null;
  return (
    <Section title="Description">
      {paragraphs.map(({ spans, verbatim }, i) => (
        <p key={i} class={verbatim ? "prose verbatim" : "prose"}>
          <Spans spans={spans} />
        </p>
      ))}
    </Section>
  );
}

function Builds({ builds }: { builds: Build[] }) {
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
          </li>
        ))}
      </ul>
    </Section>
  );
}

function Stanzas({ stanzas }: { stanzas: Stanza[] }) {
  return stanzas.map(({ file, line, text, diagnostics }, i) => (
    <Section key={i} title="Stanza" aside={`${file}, line ${number(line)}`}>
      <Diagnostics list={diagnostics} />
      <Listing text={text} what="the stanza" />
    </Section>
  ));
}
