// Fills in index.html, once for the site and once for the single file.
import { createHash } from "node:crypto";
import { Failure } from "./project.mjs";

const cspHash = (text) => `'sha256-${createHash("sha256").update(text).digest("base64")}'`;

function policy(script, style, workers) {
  return [
    "default-src 'none'",
    `script-src ${cspHash(script)} 'wasm-unsafe-eval'`,
    `style-src ${cspHash(style)}`,
    `worker-src ${workers}`,
    "img-src data:",
    // For files at the addresses that the user gives.
    "connect-src http: https:",
    "base-uri 'none'",
    "form-action 'none'",
  ].join("; ");
}

function fill(template, { script: code, style }, { head = "", tail = "", workers = "blob:" }) {
  // esbuild escapes "</script" and "</style", but "<!--" can also hide a script's end from the HTML parser.
  // It survives minifying only in strings and regular expressions, where \x2D means the same as a hyphen.
  const script = code.replaceAll("<!--", "<!-\\x2D");
  const parts = {
    "<!--csp-->": `<meta http-equiv="Content-Security-Policy" content="${policy(script, style, workers)}">`,
    "<!--style-->": `${head}<style>${style}</style>`,
    "<!--script-->": `<script>${script}</script>${tail}`,
  };
  for (const marker of Object.keys(parts)) {
    if (template.split(marker).length !== 2) throw new Failure(`index.html must hold ${marker} exactly once`);
  }
  return template.replace(/<!--\w+-->/g, (comment) => parts[comment] ?? comment);
}

/** The site's page, which starts to fetch the engine before its script is parsed. */
export function sitePage(template, app, engineName) {
  const head = `<link id="engine" rel="preload" as="fetch" crossorigin href="${engineName}">`;
  return fill(template, app, { head, workers: "blob: 'self'" });
}

/** The whole product in one file. The engine follows the script, so the first screen does not wait for it. */
export function singlePage(template, app, gzippedEngine, notices) {
  const engine = `<script id="engine" type="application/gzip">${gzippedEngine.toString("base64")}</script>`;
  const escaped = notices.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
  return fill(template, app, { tail: `\n${engine}\n<template id="notices">${escaped}</template>` });
}
