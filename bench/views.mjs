// Times every view and export once, in the page and through the Go packages, on three sizes of index.
import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { cache, output, root, run } from "../tools/project.mjs";
import { architecture, download, otherSuite } from "./archive.mjs";
import { amount, tableRow } from "./report.mjs";

/** `big` has many dependencies, and `used` many dependents. */
const routes = ({ big, used, id }) => [
  "/packages?q=library",
  "/packages?q=maintainer:python",
  "/packages?q=package:/^lib.*-perl$/",
  "/packages?q=/[0-9]{4}/",
  "/packages?sort=-size",
  "/packages?sort=version",
  `/package/${used}`,
  `/dependents/${used}`,
  `/graph/${big}`,
  `/graph/${used}?reverse=1`,
  `/install/${big}`,
  "/installability",
  "/health?installability=0",
  `/diff?old=${id}&new=${id}`,
  `/text/${id}?line=20`,
  `/share?route=/package/${big}`,
  "/files",
  "/keys",
  "/packages as csv",
  "/packages as json",
  "/packages as deb822",
  `/dependents/${used} as csv`,
  `/graph/${big} as dot`,
  `/install/${big} as sha256`,
];

/** Ten archives side by side: each copy's names, and the relations between them, have a prefix of their own. */
function writeTenfold(text, file) {
  fs.writeFileSync(file, text);
  const naming = /^(?:Package|Pre-Depends|Depends|Recommends|Suggests|Provides|Breaks|Conflicts|Replaces): .*/gm;
  for (let copy = 1; copy < 10; copy++) {
    fs.appendFileSync(
      file,
      text.replace(naming, (line) => line.replace(/^[\w-]+: |, |\| /g, `$&x${copy}-`)),
    );
  }
}

function inputs(folder) {
  const text = output([
    "xz",
    "--decompress",
    "--stdout",
    download(`${otherSuite}/main/binary-${architecture}/Packages.xz`),
  ]);
  const [full, tenfold] = ["full", "tenfold"].map((name) => path.join(folder, name));
  fs.writeFileSync(full, text);
  writeTenfold(text, tenfold);
  const sample = path.join(root, "testdata/samples/cudnn-index-one-line.txt");
  return [
    { title: "26 stanzas", file: sample, big: "cudnn-cross-aarch64", used: "libcudnn9-cross-aarch64-cuda-12" },
    { title: otherSuite, file: full, big: "gnome", used: "libc6" },
    { title: `${otherSuite} ×10`, file: tenfold, big: "gnome", used: "libc6" },
  ].map((input) => ({
    ...input,
    id: createHash("sha256").update(fs.readFileSync(input.file)).digest("hex").slice(0, 24),
  }));
}

async function inPage(tab, input) {
  const times = [await tab.timeOpening([input.file], "/packages?q=editor")];
  // This waits for what the page builds once it is idle, and the pause for the rest of it.
  await tab.time(`/package/${input.big}`);
  await tab.page.waitForTimeout(times[0] / 2);
  for (const route of routes(input)) {
    const time = await tab.page.evaluate(async ([wanted, format]) => {
      const start = performance.now();
      // As text, the largest export is longer than a string may be, so it is timed as the button saves it.
      await (format ? window.debscope.export(wanted, format, { as: "blob" }) : window.debscope.view(wanted));
      return performance.now() - start;
    }, route.split(" as "));
    times.push(time);
  }
  return times;
}

export async function timeViews(lab) {
  const native = path.join(cache, "bin", "native");
  run(["go", "build", "-o", native, "./bench/native"]);
  const [titles, columns] = [["Work"], []];
  for (const input of inputs(lab.apt.folder)) {
    titles.push(`Page, ${input.title}`, "Go");
    columns.push(
      await lab.withTab((tab) => inPage(tab, input)),
      output([native, input.file, ...routes(input)])
        .trim()
        .split("\n")
        .map(Number),
    );
  }
  const names = [
    "Open the unpacked text, and search",
    ...routes({ big: "BIG", used: "USED", id: "ID" }).map((route) => `\`${route}\``),
  ];
  const rows = names.map((name, i) => [name, ...columns.map((times) => amount(times[i]))]);
  console.log(`\n${[titles, titles.map(() => "---"), ...rows].map(tableRow).join("\n")}`);
}
