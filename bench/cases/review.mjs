// Checking uploads.
import fs from "node:fs";
import path from "node:path";
import { view } from "../../tools/browser.mjs";
import { Failure, root } from "../../tools/project.mjs";
import { medians, repeated, shared, timeOf } from "../measure.mjs";

const size = 600e6;

function writeUpload({ apt }) {
  const name = "big_1.orig.tar";
  const tarball = path.join(apt.folder, name);
  apt.run([
    "dd",
    "if=/dev/urandom",
    `of=${tarball}`,
    "bs=1000000",
    `count=${size / 1e6}`,
    "iflag=fullblock",
    "status=none",
  ]);
  const list = (field, tool, columns = "") =>
    `${field}:\n ${apt.run([tool, tarball]).split(" ")[0]} ${size} ${columns}${name}\n`;
  const changes = path.join(apt.folder, "big_1_source.changes");
  const head = "Format: 1.8\nSource: big\nArchitecture: source\nVersion: 1\nDistribution: unstable\n";
  fs.writeFileSync(
    changes,
    head +
      list("Checksums-Sha1", "sha1sum") +
      list("Checksums-Sha256", "sha256sum") +
      list("Files", "md5sum", "misc optional "),
  );
  return [changes, tarball];
}

const currentView = (tab) => view(tab.page, new URL(tab.page.url()).hash);

const checks = shared((lab) => {
  const files = writeUpload(lab);
  return medians([1, 2, 3], () =>
    lab.withTab(async (tab) => {
      const native = timeOf(() => lab.apt.run(["dscverify", "--no-sig-check", files[0]]));
      const ours = await tab.timeOpening(files);
      if ((await currentView(tab)).artifacts[0].status !== "match") throw new Failure("The upload did not match");
      return { ours, native, memory: await tab.peakMemory() };
    }),
  );
});

export default [
  { name: "Check a 600 MB upload, every hash", peer: "`dscverify`", required: 1, aim: 0.5, measure: checks },
  {
    name: "Peak memory while checking that upload",
    unit: "MB",
    measure: async (lab) => ({ ours: (await checks(lab)).memory / 1e6, limit: 500 }),
  },
  {
    name: "Open debian-keyring.gpg and check a signature",
    measure: (lab) =>
      repeated(() =>
        lab.withTab(async (tab) => {
          await tab.open(path.join(root, "testdata/samples/cudnn-frontend-restored.changes"));
          const ours = await tab.timeOpening(["/usr/share/keyrings/debian-keyring.gpg"]);
          if (!(await currentView(tab)).signatures[0].matches) throw new Failure("The signature did not match");
          return { ours, limit: 1000 };
        }),
      ),
  },
];
