// Installs what a machine with only Go and Node lacks. Each step does nothing when its work is already done.
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { cache, Failure, findChromium, output, root, run, which } from "./project.mjs";

const golangciLint = { command: "github.com/golangci/golangci-lint/v2/cmd/golangci-lint", version: "v2.15.0" };

/** What the tests and the benchmark run: each program, and the Debian package that gives it. */
const debianPrograms = {
  "apt-cache": "apt",
  bzip2: "bzip2",
  chromium: "chromium",
  dpkg: "dpkg",
  "dpkg-source": "dpkg-dev",
  "dose-distcheck": "dose-distcheck",
  "firefox-esr": "firefox-esr",
  gpg: "gnupg",
  gpgv: "gpgv",
  "grep-dctrl": "dctrl-tools",
  gzip: "gzip",
  installcheck: "libsolv-tools",
  lz4: "lz4",
  shellcheck: "shellcheck",
  xz: "xz-utils",
  zstd: "zstd",
};

/** What the benchmark needs besides. A path stands for a package that has no program. */
export const benchPrograms = {
  ...debianPrograms,
  dscverify: "devscripts",
  "/usr/share/keyrings/debian-keyring.gpg": "debian-keyring",
};

export function installNpmPackages() {
  const read = (file) => JSON.parse(fs.readFileSync(path.join(root, file), "utf8"));
  const installed = (folder) =>
    fs.existsSync(path.join(root, folder, "package.json")) && read(`${folder}/package.json`);
  // The lock file also lists the project itself, and optional binaries for every platform.
  const wanted = Object.entries(read("package-lock.json").packages).filter(
    ([folder, { optional }]) => folder && !optional,
  );
  if (wanted.some(([folder, { version }]) => installed(folder).version !== version)) {
    run(["npm", "ci", "--include=dev", "--ignore-scripts", "--no-audit", "--no-fund"]);
  }
}

export function installDebianPackages(programs = debianPrograms) {
  const found = (program) =>
    program === "chromium" ? findChromium() : program.startsWith("/") ? fs.existsSync(program) : which(program);
  const missing = Object.keys(programs).filter((program) => !found(program));
  if (missing.length === 0) return;

  const packages = new Set(missing.map((program) => programs[program]));
  const install = ["apt-get", "install", "--yes", "--no-install-recommends", ...packages];
  const asRoot = process.getuid() === 0 ? [] : ["sudo", "--non-interactive"];
  const mayInstall = asRoot.length === 0 || spawnSync("sudo", ["--non-interactive", "true"]).status === 0;
  if (!which("apt-get") || !mayInstall) {
    throw new Failure(
      `Not on PATH: ${missing.join(", ")}. On Debian, install with:\n\n  sudo apt-get update && sudo ${install.join(" ")}\n`,
    );
  }
  // One unreachable source fails the update, though the others may hold all that is needed.
  run([...asRoot, "sh", "-c", `apt-get update; DEBIAN_FRONTEND=noninteractive ${install.join(" ")}`]);
}

/** Returns the path of the pinned golangci-lint, built by the Go in use: it cannot read a newer Go's packages. */
export function installGolangciLint() {
  const { command, version } = golangciLint;
  const binary = path.join(cache, "bin", "golangci-lint");
  const built = fs.existsSync(binary) ? output(["go", "version", "-m", binary]).split(/\s+/) : [];
  if (!built.includes(version) || !built.includes(output(["go", "env", "GOVERSION"]).trim())) {
    console.log(`Building golangci-lint ${version}, which takes a few minutes the first time`);
    run(["go", "install", `${command}@${version}`], { env: { GOBIN: path.dirname(binary) } });
  }
  return binary;
}
