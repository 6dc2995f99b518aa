// Packs a build for download. Nothing of the machine or the moment goes in, so one commit always gives the same bytes.
// It needs GNU tar.
import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { gzipSync } from "node:zlib";
import { dist, root, run } from "./project.mjs";

const folder = path.join(root, "release");
const archive = "debscope-site.tar.gz";

export function release() {
  fs.mkdirSync(folder, { recursive: true });
  const tar = path.join(folder, "site.tar");
  const anonymous = [
    "--format=ustar",
    "--mtime=2000-01-01 00:00Z",
    "--owner=0",
    "--group=0",
    "--numeric-owner",
    "--mode=644",
  ];
  run([
    "tar",
    "--create",
    `--file=${tar}`,
    ...anonymous,
    "--transform=s,^,debscope/,",
    `--directory=${dist}`,
    ...fs.readdirSync(dist).sort(),
  ]);
  const files = {
    [archive]: gzipSync(fs.readFileSync(tar)),
    "debscope.html": fs.readFileSync(path.join(dist, "debscope.html")),
  };
  fs.rmSync(tar);

  const line = ([name, bytes]) => `${createHash("sha256").update(bytes).digest("hex")}  ${name}\n`;
  const sums = Object.entries(files).map(line).join("");
  for (const [name, content] of Object.entries({ ...files, SHA256SUMS: sums }))
    fs.writeFileSync(path.join(folder, name), content);
  console.log(`Wrote ${folder}:\n${sums}`);
}
