// Fetches Debian's indexes through apt, and gives the native tools a root that holds nothing else.
import fs from "node:fs";
import path from "node:path";
import { cache, Failure, output, run } from "../tools/project.mjs";

export const suite = process.env.DEBSCOPE_SUITE || "bookworm";
/** A second suite, to compare with, and because nothing was tuned to it. */
export const otherSuite = suite === "trixie" ? "bookworm" : "trixie";
export const architecture = process.env.DEBSCOPE_ARCH || "amd64";

const home = path.join(cache, "bench");

/** The mirror that this machine's apt has for the suite, or else the one for the machine's own release. */
function findMirror() {
  const format = "$(RELEASE) $(REPO_URI)";
  const sources = output(["apt-get", "indextargets", "--no-release-info", "--format", format, "Component: main"])
    .split("\n")
    .map((line) => line.split(" "));
  const ownRelease = output(["sh", "-c", '. /etc/os-release && echo "$VERSION_CODENAME"']).trim();
  const source = sources.find(([name]) => name === suite) ?? sources.find(([name]) => name === ownRelease);
  if (!source) throw new Failure(`apt has no source for ${suite}. Set DEBSCOPE_MIRROR to a Debian mirror's address.`);
  return source[1];
}

/** The path of a file from below the mirror's dists/, as the mirror serves it. It is fetched once. */
export function download(name) {
  const file = path.join(home, "dists", name);
  if (fs.existsSync(file)) return file;
  const mirror = (process.env.DEBSCOPE_MIRROR || findMirror()).replace(/\/$/, "");
  const partial = `${file}.partial`;
  fs.mkdirSync(path.dirname(file), { recursive: true });
  // apt reports progress on standard output, which is kept for the results.
  run(["/usr/lib/apt/apt-helper", "download-file", `${mirror}/dists/${name}`, partial], { stdio: ["ignore", 2, 2] });
  fs.renameSync(partial, file);
  return file;
}

/** An apt root with one index as its only source and nothing installed. The index is unpacked and cached. */
export class AptRoot {
  constructor(index) {
    this.index = index;
    this.folder = fs.mkdtempSync(path.join(home, "apt-"));
    /** The unpacked index, under the name that `apt-get update` would give it. */
    this.text = this.#place("var/lib/apt/lists/_mirror_._Packages", "");
    this.#place("etc/apt/sources.list", "deb [trusted=yes] file:/mirror ./\n");
    this.#place("var/lib/dpkg/status", "");
    for (const empty of ["etc/apt/apt.conf.d", "etc/apt/preferences.d", "var/cache/apt"]) {
      fs.mkdirSync(path.join(this.folder, empty), { recursive: true });
    }
    const settings = `Dir "${this.folder}/";\nAPT::Architecture "${architecture}";\nAPT::Architectures "${architecture}";\n`;
    this.env = { APT_CONFIG: this.#place("apt.conf", settings) };
    this.load();
  }

  /** Runs a native tool in this root and returns what it printed. */
  run(command) {
    return output(command, { env: this.env });
  }

  /** Does what apt must before it can answer a question about a fresh index. */
  load() {
    const text = fs.openSync(this.text, "w");
    run(["xz", "--decompress", "--threads=1", "--stdout", this.index], { stdio: ["ignore", text, "inherit"] });
    fs.closeSync(text);
    for (const name of ["pkgcache.bin", "srcpkgcache.bin"]) {
      fs.rmSync(path.join(this.folder, "var/cache/apt", name), { force: true });
    }
    this.run(["apt-cache", "gencaches"]);
  }

  remove() {
    fs.rmSync(this.folder, { recursive: true });
  }

  #place(name, content) {
    const file = path.join(this.folder, name);
    fs.mkdirSync(path.dirname(file), { recursive: true });
    fs.writeFileSync(file, content);
    return file;
  }
}
