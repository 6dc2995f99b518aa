import type { Route } from "../../router.ts";
import { Answered } from "../../ui/answered.tsx";
import { Link } from "../../ui/parts.tsx";
import { Heading } from "../../ui/subject.tsx";
import { useView } from "../../ui/use-view.ts";
import { PairSections } from "./pairs.tsx";

export function DeltaPage({ route }: { route: Route }) {
  return (
    <Answered answer={useView("delta", route.text)}>
      {(delta) => (
        <>
          <Heading title={delta.name} tags={[]} about={delta.sentence}>
            <p class="code">
              <Link to={delta.old.route}>{delta.old.version}</Link> →{" "}
              <Link to={delta.new.route}>{delta.new.version}</Link>
            </p>
          </Heading>
          <div class="page">
            <PairSections sections={delta.sections} />
          </div>
        </>
      )}
    </Answered>
  );
}
