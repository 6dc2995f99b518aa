import { useEffect, useRef } from "preact/hooks";
import { Route } from "../router.ts";
import { FileButton } from "../ui/file-button.tsx";
import { Sign } from "../ui/parts.tsx";
import { useView } from "../ui/use-view.ts";
import { pages } from "../views/pages.ts";
import { ExportMenu } from "./export-menu.tsx";
import { Help } from "./help.tsx";
import { SearchBox } from "./search-box.tsx";
import { ShareButton } from "./share-button.tsx";

export function Header({ route, empty }: { route: Route; empty: boolean }) {
  const { model: menu } = useView("menu", new Route("/menu").with({ for: route.view }));
  const hasView = route.view !== "" && (!empty || route.params.has("with") || pages[route.view]?.standsAlone);
  const nav = useRef<HTMLElement>(null);
  // On a narrow screen the menu scrolls.
  useEffect(() => {
    const current = nav.current?.querySelector<HTMLElement>("[aria-current]");
    if (current) nav.current?.scrollTo({ left: current.offsetLeft - nav.current.clientWidth / 2 });
  }, [route.view, menu?.items.length]);
  return (
    <header class="bar">
      <a class="brand" href="#/">
        <svg viewBox="0 0 24 24" aria-hidden="true">
          <path d="M12 2.5 20.5 7v10L12 21.5 3.5 17V7z" />
          <circle cx="12" cy="12" r="3.2" />
        </svg>
        <span>debscope</span>
      </a>
      <nav class="menu" aria-label="Views" ref={nav}>
        {menu?.items.map((item) => (
          <a
            key={item.route}
            href={`#${item.route}`}
            title={item.alert}
            aria-current={new Route(item.route).view === route.view ? "page" : undefined}
          >
            {item.label}
            {item.count !== undefined && <span class="count">{item.count}</span>}
            {item.alert !== undefined && <Sign tone="warning" />}
          </a>
        ))}
      </nav>
      {(!empty || (hasView && route.params.has("with") && pages[route.view]?.searches)) && <SearchBox route={route} />}
      <div class="actions">
        {(!empty || route.params.has("with")) && <FileButton label="Open…" />}
        {hasView && <ShareButton route={route} />}
        {hasView && <ExportMenu route={route} formats={menu?.formats ?? []} />}
        <Help />
      </div>
    </header>
  );
}
