import type { Package, Paragraph } from "../model.gen.ts";
import type { Route } from "../router.ts";
import { Answered } from "../ui/answered.tsx";
import { Builds, Stanzas } from "../ui/entries.tsx";
import { Fields } from "../ui/fields.tsx";
import { number } from "../ui/format.ts";
import { Chips, Link, PackageList, Remarks, Section, Spans } from "../ui/parts.tsx";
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
        <Remarks list={model.remarks} />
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
                <p class="muted">
                  {model.excerpt
                    ? "The link does not tell: that takes the whole index."
                    : "No loaded package names it."}
                </p>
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
            {model.source !== "" && (
              <Section title="Source package" aside={<Link to={model.sourceRoute}>{model.source}</Link>}>
                {model.siblings.total > 0 ? (
                  <PackageList list={model.siblings} />
                ) : (
                  <p class="muted">No other loaded package is built from it.</p>
                )}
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
