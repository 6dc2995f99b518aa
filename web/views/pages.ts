import type { ComponentType } from "preact";
import type { Route } from "../router.ts";
import { ComparePage } from "./compare.tsx";
import { DependentsPage } from "./dependents.tsx";
import { DeltaPage } from "./diff/delta.tsx";
import { DiffPage } from "./diff/page.tsx";
import { FilesPage } from "./files.tsx";
import { GraphPage } from "./graph/page.tsx";
import { HealthPage } from "./health.tsx";
import { InstallPage } from "./install/page.tsx";
import { InstallabilityPage } from "./installability.tsx";
import { KeysPage } from "./keys.tsx";
import { PackagePage } from "./package.tsx";
import { PackagesPage } from "./packages.tsx";
import { ReviewPage } from "./review/page.tsx";
import { SourcePage } from "./source.tsx";
import { TextPage } from "./text.tsx";

export { UnknownPage } from "./unknown.tsx";

interface Page {
  draw: ComponentType<{ route: Route }>;
  /** What the search box looks through here, if the view takes q=. */
  searches?: string;
  /** Whether the view has something to show when no file is open. */
  standsAlone?: boolean;
}

/** The pages, by the first segment of their routes. */
export const pages: Record<string, Page | undefined> = Object.setPrototypeOf(
  {
    compare: { draw: ComparePage, standsAlone: true },
    dependents: { draw: DependentsPage },
    delta: { draw: DeltaPage },
    diff: { draw: DiffPage, searches: "the differences" },
    health: { draw: HealthPage, searches: "findings" },
    files: { draw: FilesPage },
    graph: { draw: GraphPage },
    install: { draw: InstallPage, searches: "the plan" },
    installability: { draw: InstallabilityPage, searches: "packages and causes" },
    keys: { draw: KeysPage, searches: "keys", standsAlone: true },
    package: { draw: PackagePage },
    review: { draw: ReviewPage, searches: "this document" },
    source: { draw: SourcePage },
    sources: { draw: PackagesPage, searches: "sources" },
    text: { draw: TextPage },
    packages: { draw: PackagesPage, searches: "packages" },
  } satisfies Record<string, Page>,
  null,
);
