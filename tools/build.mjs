// Builds the site and the single file. The same sources and tools always give the same bytes.
import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { gzipSync } from "node:zlib";
import { bundle } from "./bundle.mjs";
import { thirdPartyNotices } from "./notices.mjs";
import { singlePage, sitePage } from "./page.mjs";
import { cache, dist, Failure, output, root, run, wasmEnv, writeWhole } from "./project.mjs";

const noticesName = "THIRD-PARTY-NOTICES.txt";

const shortHash = (content) => createHash("sha256").update(content).digest("hex").slice(0, 12);
const readText = (file) => fs.readFileSync(path.join(root, file), "utf8");
const megabytes = (bytes) => `${(bytes / 1e6).toFixed(2)} MB`;

/** Compiles the engine. Its last build is kept, because linking and compressing are most of a build's time. */
function buildEngine() {
  // One folder for each destination lets several builds run at once.
  const folder = path.join(cache, "engine", shortHash(dist));
  const linked = path.join(folder, "engine.wasm");
  run(["go", "build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w", "-o", linked, "./wasm"], { env: wasmEnv });
  const wasm = fs.readFileSync(linked);
  const name = `debscope-${shortHash(wasm)}.wasm`;
  const packed = path.join(folder, `${name}.gz`);
  if (!fs.existsSync(packed)) {
    writeWhole(packed, gzipSync(wasm));
    removeAllBut(folder, [path.basename(linked), path.basename(packed)]);
  }
  return { name, wasm, gzipped: fs.readFileSync(packed) };
}

function removeAllBut(folder, names) {
  for (const entry of fs.readdirSync(folder)) {
    if (!names.includes(entry)) fs.rmSync(path.join(folder, entry), { recursive: true });
  }
}

/** A build empties its destination, so a slip in DIST must not cost anyone their files. */
function checkDestination() {
  const entries = fs.existsSync(dist) ? fs.readdirSync(dist) : [];
  if (entries.length > 0 && !(entries.includes(noticesName) && entries.includes("debscope.html"))) {
    throw new Failure(
      `${dist} holds something other than a build of debscope. Empty it, or set DIST to another folder.`,
    );
  }
}

export async function build() {
  checkDestination();
  const go = JSON.parse(output(["go", "env", "-json", "GOROOT", "GOVERSION"]));
  writeWhole(path.join(root, "web/model.gen.ts"), output(["go", "run", "./wasm/typescript"]));
  const engine = buildEngine();
  const app = await bundle("web/main.tsx", go.GOROOT);
  const template = readText("index.html");
  const licence = readText("LICENSE");
  const notices = thirdPartyNotices(go, app.inputs);

  const page = sitePage(template, app, engine.name);
  const release = JSON.stringify({ id: shortHash(page), engine: engine.name });
  const offline = await bundle("web/workers/offline.worker.ts", go.GOROOT);

  const files = {
    [noticesName]: notices,
    "debscope.html": singlePage(template, app, engine.gzipped, `${licence}\n${notices}`),
    [engine.name]: engine.wasm,
    "index.html": page,
    "offline.js": `const release = ${release};\n${offline.script}\n`,
    LICENSE: licence,
  };
  for (const [name, content] of Object.entries(files)) writeWhole(path.join(dist, name), content);
  removeAllBut(dist, Object.keys(files));

  const site = megabytes(engine.gzipped.length + gzipSync(files["index.html"]).length);
  const single = megabytes(Buffer.byteLength(files["debscope.html"]));
  console.log(`Built ${dist}: the site is ${site} gzipped, debscope.html is ${single}`);
}
