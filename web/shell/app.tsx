import "../styles/shell.css";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { nothingOpen } from "../engine/session.ts";
import { bringsFiles } from "../links/arrival.ts";
import { Gate } from "../links/gate.tsx";
import { notice } from "../notices.ts";
import { route as currentRoute } from "../router.ts";
import { notRestored, storageTrouble } from "../storage/memory.ts";
import { type Store, useStore } from "../store.ts";
import { awaitsAnswer } from "../ui/answered.tsx";
import { Callout } from "../ui/parts.tsx";
import { HomePage } from "../views/home.tsx";
import { pages, UnknownPage } from "../views/pages.ts";
import { DropTarget } from "./drop-target.tsx";
import { Header } from "./header.tsx";
import { Progress } from "./progress.tsx";
import { useScrollMemory } from "./use-scroll-memory.ts";

export function App() {
  const route = useStore(currentRoute);
  const empty = useStore(nothingOpen);
  const page = pages[route.view];
  const Page =
    route.view === "" || (empty && page && !page.standsAlone && !bringsFiles(route))
      ? HomePage
      : (page?.draw ?? UnknownPage);

  const main = useRef<HTMLElement>(null);
  useScrollMemory(main, route.path);
  useEffect(() => {
    // The link that led here is gone, and the keyboard would start again from the top of the page.
    if (document.activeElement === document.body) main.current?.focus({ preventScroll: true });
  }, [route.path]);
  // Set by hand, since drawing the whole view again for one attribute would slow typing.
  useLayoutEffect(() => awaitsAnswer.subscribe((busy) => main.current?.setAttribute("aria-busy", String(busy))), []);

  return (
    <>
      <Header route={route} empty={empty} />
      <Progress />
      <Notice store={notice} tone="error" />
      <Notice store={notRestored} tone="warning" />
      <Notice store={storageTrouble} tone="warning" />
      <main ref={main} tabIndex={-1}>
        <Gate route={route}>
          <Page key={route.path} route={route} />
        </Gate>
      </main>
      <DropTarget />
    </>
  );
}

function Notice({ store, tone }: { store: Store<string | undefined>; tone: string }) {
  const message = useStore(store);
  if (message === undefined) return null;
  return (
    <div class="notice">
      <Callout tone={tone}>{message}</Callout>
      <button type="button" onClick={() => store.set(undefined)}>
        Dismiss
      </button>
    </div>
  );
}
