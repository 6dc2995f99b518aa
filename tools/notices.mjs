// Gathers the licences of the code that ships: Go, the modules linked into the engine, the npm packages in the bundles.
import fs from "node:fs";
import path from "node:path";
import { Failure, output, root, wasmEnv } from "./project.mjs";

const licenceName = /^(licen[cs]e|copying|notice|patents)([.-](?!go$)[\w.-]+)?$/i;

/** The licence texts in some folders, each once. */
function licences(name, folders) {
  const files = folders
    .filter((folder) => fs.existsSync(folder))
    .flatMap((folder) =>
      fs
        .readdirSync(folder)
        .sort()
        .filter((file) => licenceName.test(file))
        .map((file) => path.join(folder, file)),
    );
  if (files.length === 0)
    throw new Failure(`${name} ships no licence file. Put its terms in tools/licences/${name}/LICENSE.`);
  return [...new Set(files.map((file) => fs.readFileSync(file, "utf8").trim()))].join("\n\n");
}

function component(name, version, folders) {
  const supplied = path.join(root, "tools/licences", name);
  return `${"=".repeat(78)}\n${name} ${version}\n\n${licences(name, [...folders, supplied])}\n`;
}

function goModules() {
  const format = "{{with .Module}}{{if not .Main}}{{.Path}}\t{{.Version}}\t{{.Dir}}\t{{$.Dir}}{{end}}{{end}}";
  const lines = output(["go", "list", "-deps", "-f", format, "./wasm"], { env: wasmEnv }).split("\n");
  const modules = new Map();
  for (const [name, version, moduleFolder, packageFolder] of lines
    .filter(Boolean)
    .sort()
    .map((line) => line.split("\t"))) {
    if (!modules.has(name)) modules.set(name, { version, folders: [moduleFolder] });
    // A package that a module took in from elsewhere has a licence of its own.
    modules.get(name).folders.push(packageFolder);
  }
  return [...modules].map(([name, { version, folders }]) => component(name, version, folders));
}

function npmPackages(inputs) {
  const folders = new Set(inputs.flatMap((input) => input.match(/^.*node_modules\/(?:@[^/]+\/)?[^/]+/) ?? []));
  return [...folders].sort().map((relative) => {
    const folder = path.resolve(root, relative);
    const { name, version } = JSON.parse(fs.readFileSync(path.join(folder, "package.json"), "utf8"));
    return component(name, version, [folder]);
  });
}

/** `inputs` are the files that went into the bundles. */
export function thirdPartyNotices({ GOROOT, GOVERSION }, inputs) {
  return [
    "debscope includes the following software, each under its own terms.\n",
    component("Go", GOVERSION.replace(/^go/, ""), [GOROOT]),
    ...goModules(),
    ...npmPackages(inputs),
  ].join("\n");
}
