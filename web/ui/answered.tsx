import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { loading } from "../engine/session.ts";
import { Offers } from "../links/offers.tsx";
import type { Route } from "../router.ts";
import { Store, useStore } from "../store.ts";
import { FileButton } from "./file-button.tsx";
import { Callout, Link } from "./parts.tsx";
import type { Answer } from "./use-view.ts";

interface Props<Model> {
  answer: Answer<Model>;
  children: (model: Model, route: Route) => ComponentChildren;
}

/** Whether the view on screen still waits for the answer to its route. */
export const awaitsAnswer = new Store(false);

/** Draws a view's model, or says why there is none. */
export function Answered<Model>({ answer: { model, route, failure, overtaken }, children }: Props<Model>) {
  const mayYetCome = useStore(loading);
  useLayoutEffect(() => {
    awaitsAnswer.set(overtaken);
    return () => awaitsAnswer.set(false);
  }, [overtaken]);
  if (failure && !mayYetCome) {
    return (
      <div class="page">
        <Callout tone="error">{failure.message}</Callout>
        <p class="row">
          <FileButton label="Choose files…" />
          {failure.instead ? (
            <Link to={failure.instead.route}>{failure.instead.label}</Link>
          ) : (
            <Link to="/files">See what is open</Link>
          )}
        </p>
        <Offers />
      </div>
    );
  }
  if (model === undefined || route === undefined || failure) return <p class="page waiting">Working…</p>;
  return <>{children(model, route)}</>;
}
