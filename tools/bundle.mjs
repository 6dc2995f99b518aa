// Bundles the page into one classic script and one style sheet. Beyond plain imports it knows:
//
//   import source from "./x.ts?source"   x.ts bundled by itself, as a string to start a Blob worker from
//   import bytes from "./x?bytes"        any file as a Uint8Array, as is every .wasm file
//   import "go:wasm_exec"                the JavaScript half of the Go runtime, which must match the compiler
import fs from "node:fs/promises";
import path from "node:path";
import esbuild from "esbuild";
import { Failure, root } from "./project.mjs";

const options = {
  absWorkingDir: root,
  bundle: true,
  format: "iife",
  // esbuild's own helpers follow this too: the binary loader gets a fallback for Uint8Array.fromBase64.
  target: ["chrome120", "firefox128"],
  minify: true,
  legalComments: "none",
  jsx: "automatic",
  jsxImportSource: "preact",
  loader: { ".wasm": "binary", ".svg": "dataurl" },
  metafile: true,
  outdir: "unwritten",
  write: false,
};

/** Returns the script, the style sheet, and the files that gave code to either, workers included. */
export async function bundle(entry, goroot) {
  const inputs = new Set();

  async function compile(file) {
    const plugins = [{ name: "debscope", setup }];
    const { outputFiles, metafile } = await esbuild
      .build({ ...options, entryPoints: [file], plugins })
      .catch((error) => {
        throw error.errors ? new Failure(`${path.relative(root, file)} does not build`) : error;
      });
    for (const [input, { bytesInOutput }] of Object.values(metafile.outputs).flatMap((o) => Object.entries(o.inputs))) {
      if (bytesInOutput > 0) inputs.add(input);
    }
    const text = (extension) => outputFiles.find((output) => output.path.endsWith(extension))?.text.trimEnd() ?? "";
    return { script: text(".js"), style: text(".css") };
  }

  function setup(build) {
    build.onResolve({ filter: /^go:wasm_exec$/ }, () => ({ path: path.join(goroot, "lib/wasm/wasm_exec.js") }));
    // esbuild resolves "x?query" to x by itself, and hands over the query as a suffix.
    build.onLoad({ filter: /./ }, async ({ path: file, suffix }) => {
      if (suffix === "?source") return { contents: (await compile(file)).script, loader: "text" };
      if (suffix === "?bytes") return { contents: await fs.readFile(file), loader: "binary" };
    });
  }

  return { ...(await compile(path.join(root, entry))), inputs: [...inputs] };
}
