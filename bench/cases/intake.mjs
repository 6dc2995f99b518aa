// Opening other kinds of file, and damaged copies.
import fs from "node:fs";
import path from "node:path";
import { download, suite } from "../archive.mjs";
import { repeated } from "../measure.mjs";

const timeToOpen = (lab, file, route) =>
  repeated(() => lab.withTab(async (tab) => ({ ours: await tab.timeOpening([file], route) })));

export default [
  {
    name: "Sources.xz until searchable",
    peer: "Packages.xz in the page, scaled to the same text",
    required: 1.1,
    async measure(lab) {
      const sources = download(`${suite}/main/source/Sources.xz`);
      const unpacked = (file) =>
        Number(lab.apt.run(["xz", "--robot", "--list", file]).match(/^totals(?:\t\S+){3}\t(\d+)/m)[1]);
      const packages = await timeToOpen(lab, lab.index, "/packages?q=editor");
      const native = (packages.ours * unpacked(sources)) / unpacked(lab.index);
      return { ...(await timeToOpen(lab, sources, "/sources?q=editor")), native };
    },
  },
  {
    name: "Repair and open 5 MB on one line",
    async measure(lab) {
      const text = fs.readFileSync(lab.apt.text, "utf8");
      const file = path.join(lab.apt.folder, "one-line");
      fs.writeFileSync(file, text.slice(0, text.indexOf("\n\n", 5e6)).replace(/\n+/g, " "));
      return { ...(await timeToOpen(lab, file, "/packages?q=editor")), limit: 1000 };
    },
  },
];
