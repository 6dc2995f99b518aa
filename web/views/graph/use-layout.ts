import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Graph } from "../../model.gen.ts";
import source from "../../workers/layout.worker.ts?source";
import { spawn } from "../../workers/spawn.ts";
import type { Layout } from "./geometry.ts";
import { sketchOf } from "./measure.ts";

export interface Scene {
  model: Graph;
  layout: Layout;
}

/** Lays a graph out in a worker. Until that is done the last scene stays, and `pending` is set. */
export function useLayout(model: Graph): { scene: Scene | undefined; pending: boolean; failed: boolean } {
  const sketch = useMemo(() => sketchOf(model), [model]);
  // Selecting a node, or showing the implied edges, gives a new model with the same key.
  const key = useMemo(() => JSON.stringify(sketch), [sketch]);
  const [done, setDone] = useState<{ key: string; layout?: Layout }>();
  const kept = useRef<{ idle?: Worker | undefined; scene?: Scene }>({}).current;

  useEffect(() => {
    const worker = kept.idle ?? spawn(source, "layout");
    kept.idle = undefined;
    worker.onmessage = ({ data }: MessageEvent<Layout>) => {
      kept.idle = worker;
      setDone({ key, layout: data });
    };
    worker.onerror = () => setDone({ key });
    worker.postMessage(sketch);
    // Nothing but its end stops a worker that is busy with a stale layout.
    return () => void (kept.idle === worker || worker.terminate());
  }, [key]);
  useEffect(() => () => kept.idle?.terminate(), []);

  const pending = done?.key !== key;
  if (!pending && done.layout) kept.scene = { model, layout: done.layout };
  return { scene: kept.scene, pending, failed: !pending && !done.layout };
}
