import type { Route } from "../router.ts";
import { Answered } from "../ui/answered.tsx";
import { Artifacts } from "../ui/artifacts.tsx";
import { Binaries } from "../ui/binaries.tsx";
import { Builds, Stanzas } from "../ui/entries.tsx";
import { Fields } from "../ui/fields.tsx";
import { Remarks, Section } from "../ui/parts.tsx";
import { Relations } from "../ui/relations.tsx";
import { Heading } from "../ui/subject.tsx";
import { useView } from "../ui/use-view.ts";

export function SourcePage({ route }: { route: Route }) {
  return (
    <Answered answer={useView("source", route.text)}>
      {(source) => (
        <>
          <Heading title={source.name} version={source.version} tags={["source package"]} />
          <div class="page">
            <Remarks list={source.remarks} />
            <div class="columns">
              <div>
                <Binaries binaries={source.binaries} />
                <Relations fields={source.relations} />
              </div>
              <div>
                <Section title="Fields">
                  <Fields fields={source.fields} />
                </Section>
                <Builds builds={source.builds} />
              </div>
            </div>
            <Section title="Files">
              <Artifacts artifacts={source.artifacts} />
            </Section>
            <Stanzas stanzas={source.stanzas} />
          </div>
        </>
      )}
    </Answered>
  );
}
