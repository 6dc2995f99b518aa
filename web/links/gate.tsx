import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { loading, nothingOpen } from "../engine/session.ts";
import { report } from "../notices.ts";
import { route as currentRoute, navigate, Route } from "../router.ts";
import { useStore } from "../store.ts";
import { Callout, Link } from "../ui/parts.tsx";
import { useView } from "../ui/use-view.ts";
import { type Arrival, arrive, bringsFiles } from "./arrival.ts";
import { FetchButton, FetchFailure } from "./fetch-button.tsx";

/** Holds a view back until the files that its route brings are open, and asks before it fetches from another host. */
export function Gate({ route, children }: { route: Route; children: ComponentChildren }) {
  const brings = JSON.stringify([route.params.getAll("src"), route.get("with")]);
  const [done, setDone] = useState<Arrival & { brings: string }>();
  const [attempt, setAttempt] = useState<{ landing: string }>();
  const [isLoading, isEmpty] = [useStore(loading), useStore(nothingOpen)];

  useEffect(() => {
    let wanted = true;
    arrive(route).then((arrival) => {
      if (!wanted) return;
      setDone({ ...arrival, brings });
      const bare = currentRoute.value.view === "" && route.params.has("src") && arrival.unfetched.length === 0;
      if (bare) navigate(arrival.landing || attempt?.landing || "/files", { replace: true });
    }, report);
    return () => (wanted = false);
  }, [brings, attempt]);

  const settled = done?.brings === brings;
  // A plain route waits only for the tab's files to be restored, and the first screen for nothing.
  const needsNothing = !bringsFiles(route) && (done !== undefined || route.view === "");
  const hasFirstRows = isLoading && !isEmpty && route.view !== "";
  if (!settled && !needsNothing && !hasFirstRows) return <p class="page waiting">Working…</p>;
  if (settled && done.unfetched.length > 0) {
    return (
      <div class="page">
        <h1>This view needs files from elsewhere</h1>
        {done.unfetched.map(({ address, error }) => (
          <div key={address} class="section">
            {error === undefined ? (
              <>
                <p class="code">{address}</p>
                <FetchButton url={new URL(address)} primary onOpened={(landing) => setAttempt({ landing })} />
                <p class="muted">
                  Nothing has been requested yet. The host will see your network address, and no cookies.
                </p>
              </>
            ) : (
              <FetchFailure address={address} message={error} />
            )}
          </div>
        ))}
      </div>
    );
  }
  return (
    <>
      {bringsFiles(route) && <LinkNotice route={route} />}
      {children}
    </>
  );
}

function LinkNotice({ route }: { route: Route }) {
  const { model, failure } = useView("received", new Route("/received").with({ route: route.text }));
  if (failure || model?.notice === undefined) return null;
  return (
    <div class="notice">
      <Callout tone={model.instead ? "note" : "warning"}>
        {model.notice} {model.instead && <Link to={model.instead.route}>{model.instead.label}</Link>}
      </Callout>
    </div>
  );
}
