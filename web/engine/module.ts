/** Compiles the engine: from beside the page on a site, and from within the page in the one-file build. */
export async function compileEngine(): Promise<WebAssembly.Module> {
  if (document.readyState === "loading") await new Promise((parsed) => addEventListener("DOMContentLoaded", parsed));
  const source = document.getElementById("engine");
  return WebAssembly.compileStreaming(
    source instanceof HTMLLinkElement ? download(source.href) : unpack(source?.textContent ?? ""),
  );
}

const headers = { "content-type": "application/wasm" };

async function download(url: string) {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url} answered ${response.status}`);
  // Not every static host knows the type that compileStreaming insists on. A relabelled response loses the code cache.
  return response.headers.get("content-type") === headers["content-type"]
    ? response
    : new Response(response.body, { headers });
}

function unpack(base64: string) {
  const binary = atob(base64);
  const bytes = new Uint8Array(binary.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = binary.charCodeAt(i);
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip")), { headers });
}
