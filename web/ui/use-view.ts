import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { EngineError, Interrupted } from "../engine/connection.ts";
import { revision, view } from "../engine/session.ts";
import type { Failure, Views } from "../model.gen.ts";
import { Route } from "../router.ts";
import { useStore } from "../store.ts";

export interface Answer<Model> {
  /** The last model that came, and the route that it is for. It stays while the next is awaited, and if that fails. */
  model?: Model;
  route?: Route;
  failure?: Failure | undefined;
  /** Whether the route has changed since this model or failure came. */
  overtaken: boolean;
}

/** Follows the model of a route as the route and the open files change. Questions overtaken meanwhile are dropped. */
export function useView<Name extends keyof Views>(_name: Name, route: string | undefined): Answer<Views[Name]> {
  const [answer, setAnswer] = useState<Omit<Answer<Views[Name]>, "overtaken"> & { asked?: string }>({});
  const queue = useRef<{ next?: string | undefined; busy: boolean }>({ busy: false }).current;
  const files = useStore(revision);

  useLayoutEffect(() => {
    queue.next = route;
    if (!queue.busy) void drain();
    return () => (queue.next = undefined);

    async function drain() {
      queue.busy = true;
      for (let asked = queue.next; asked !== undefined; asked = queue.next) {
        queue.next = undefined;
        try {
          setAnswer({ model: (await view(asked, { draft: true })) as Views[Name], route: new Route(asked), asked });
        } catch (error) {
          // The new engine is asked again, and the page has a notice of its own for a restart.
          if (error instanceof Interrupted) continue;
          const failure = error instanceof EngineError ? error.failure : { message: String(error) };
          if (queue.next === undefined) setAnswer((last) => ({ ...last, failure, asked }));
        }
      }
      queue.busy = false;
    }
  }, [route, files]);

  return { ...answer, overtaken: answer.asked !== route };
}
