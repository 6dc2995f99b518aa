/** Compiles the engine: from beside the page on a site, and from within the page in the one-file build. */
export async function compileEngine(): Promise<WebAssembly.Module> {
  if (document.readyState === "loading") await new Promise((parsed) => addEventListener("DOMContentLoaded", parsed));
  const source = document.getElementById("engine");
  const body = source instanceof HTMLLinkElement ? await download(source.href) : unpack(source?.textContent ?? "");
  // Not every static host knows the type, and compileStreaming insists on it.
  return WebAssembly.compileStreaming(new Response(body, { headers: { "content-type": "application/wasm" } }));
}

async function download(url: string) {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url} answered ${response.status}`);
  return response.body;
}

function unpack(base64: string) {
  const binary = atob(base64);
  const bytes = new Uint8Array(binary.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = binary.charCodeAt(i);
  return new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
}
