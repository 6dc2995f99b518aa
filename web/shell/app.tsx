import "../styles/shell.css";
import { useEffect, useRef } from "preact/hooks";
import { nothingOpen } from "../engine/session.ts";
import { notice } from "../notices.ts";
import { route as currentRoute } from "../router.ts";
import { useStore } from "../store.ts";
import { Callout } from "../ui/parts.tsx";
import { HomePage } from "../views/home.tsx";
import { pages, UnknownPage } from "../views/pages.ts";
import { DropTarget } from "./drop-target.tsx";
import { Header } from "./header.tsx";
import { Progress } from "./progress.tsx";

export function App() {
  const route = useStore(currentRoute);
  const message = useStore(notice);
  const empty = useStore(nothingOpen);
  const page = pages[route.view];
  const Page = route.view === "" || (empty && page && !page.standsAlone) ? HomePage : (page?.draw ?? UnknownPage);

  const main = useRef<HTMLElement>(null);
  useEffect(() => {
    // The link that led here is gone, and the keyboard would start again from the top of the page.
    if (document.activeElement === document.body) main.current?.focus({ preventScroll: true });
  }, [route.path]);

  return (
    <>
      <Header route={route} empty={empty} />
      <Progress />
      {message !== undefined && (
        <div class="notice">
          <Callout tone="error">{message}</Callout>
          <button type="button" onClick={() => notice.set(undefined)}>
            Dismiss
          </button>
        </div>
      )}
      <main key={route.path} ref={main} tabIndex={-1}>
        <Page route={route} />
      </main>
      <DropTarget />
    </>
  );
}
