// A static host on loopback, for trying, testing and timing the built site.
import { once } from "node:events";
import fs from "node:fs/promises";
import http from "node:http";
import path from "node:path";
import { Failure } from "./project.mjs";

const contentTypes = { ".html": "text/html; charset=utf-8", ".js": "text/javascript", ".wasm": "application/wasm" };

/** Serves the files directly in a folder under the path `base`. Port 0 takes any free port. */
export async function serve(folder, { port = 0, base = "/" } = {}) {
  const server = http.createServer(async (request, response) => {
    const wanted = request.url.split("?")[0].replace(/\/$/, "/index.html");
    try {
      // Only a name that the folder lists is read, so no request can lead out of it.
      const name = (await fs.readdir(folder)).find((entry) => base + entry === wanted);
      if (!name) return response.writeHead(404).end("Not found\n");
      const content = await fs.readFile(path.join(folder, name));
      const type = contentTypes[path.extname(name)] ?? "text/plain; charset=utf-8";
      response.writeHead(200, { "content-type": type, "content-length": content.length }).end(content);
    } catch (error) {
      response.writeHead(500).end(`${error.message}\n`);
    }
  });
  await once(server.listen(port, "127.0.0.1"), "listening").catch((error) => {
    throw new Failure(`Cannot serve on port ${port} (${error.code}). Set PORT to another.`);
  });
  return {
    url: `http://127.0.0.1:${server.address().port}${base}`,
    close: () => server.close().closeAllConnections(),
  };
}
