import * as session from "./engine/session.ts";
import type { Graph } from "./model.gen.ts";
import { Route } from "./router.ts";
import { pictureOf } from "./views/graph/picture.tsx";

/** A view in a format. Go writes all but pictures, which need a layout. */
export async function exportView(route: string, format: string): Promise<Blob> {
  if (format === "svg" && new Route(route).view === "graph")
    return new Blob([await pictureOf((await session.view(route)) as Graph)]);
  return session.exported(route, format);
}
