const urls = new Map<string, string>();

/** Starts a worker from its source text, which is the only way that works from file:// too. */
export function spawn(source: string, name: string): Worker {
  const url = urls.get(source) ?? URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  urls.set(source, url);
  return new Worker(url, { name });
}
