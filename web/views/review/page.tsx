import "./review.css";
import { Offers } from "../../links/offers.tsx";
import type { Review } from "../../model.gen.ts";
import type { Route } from "../../router.ts";
import { Answered } from "../../ui/answered.tsx";
import { Artifacts } from "../../ui/artifacts.tsx";
import { number, size } from "../../ui/format.ts";
import { Section, ShowAll } from "../../ui/parts.tsx";
import { Heading } from "../../ui/subject.tsx";
import { useView } from "../../ui/use-view.ts";
import { Contents, Installed } from "./contents.tsx";
import { Judgement } from "./judgement.tsx";

export function ReviewPage({ route }: { route: Route }) {
  return (
    <Answered answer={useView("review", route.text)}>
      {(review, shown) => <ReviewView review={review} route={shown} />}
    </Answered>
  );
}

function ReviewView({ review, route }: { review: Review; route: Route }) {
  const exact = review.size < 1000 ? "" : ` (${number(review.size)} bytes)`;
  const matching = review.total < review.listed ? `${number(review.total)} of ` : "";
  return (
    <>
      <Heading title={review.title} tags={[review.kindName]} about={review.about} />
      <div class="page">
        {route.get("q") === "" && (
          <>
            <Judgement review={review}>
              <Offers of={review.file.id} />
            </Judgement>
            <Contents review={review} />
          </>
        )}
        <Section title="Files" aside={`${matching}${number(review.listed)} · ${size(review.size)}${exact}`}>
          <Artifacts artifacts={review.artifacts} />
          <ShowAll route={route} shown={review.artifacts.length} total={review.total} />
          {review.unlisted.length > 0 && <p>Open, but listed by nothing: {review.unlisted.join(", ")}.</p>}
        </Section>
        <Installed review={review} />
      </div>
    </>
  );
}
