// Where the project keeps things, and how its scripts run other programs.
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));
export const cache = path.join(root, ".cache");
export const dist = path.resolve(root, process.env.DIST || "dist");

/** The environment in which the go command targets the browser. */
export const wasmEnv = { GOOS: "js", GOARCH: "wasm" };

/** An error whose message says all there is to say, so it is shown without a stack. */
export class Failure extends Error {}

/** Runs a program to its end, by default in the project's root and on this terminal. `env` adds to the environment. */
export function run([program, ...args], { env, ...options } = {}) {
  const { error, status, signal, stdout } = spawnSync(program, args, {
    cwd: root,
    env: { ...process.env, ...env },
    stdio: "inherit",
    encoding: "utf8",
    maxBuffer: Infinity,
    ...options,
  });
  if (status === 0) return stdout;
  const cause = error?.message ?? signal ?? `exit status ${status}`;
  throw new Failure(`${[program, ...args].join(" ")} failed: ${cause}`);
}

/** Runs a program and returns what it printed. */
export const output = (command, options) => run(command, { ...options, stdio: ["ignore", "pipe", "inherit"] });

/** The full path of a program on PATH, if it is there. */
export function which(program) {
  const candidates = (process.env.PATH ?? "").split(path.delimiter).map((folder) => path.join(folder, program));
  return candidates.find((file) => fs.existsSync(file));
}

export const findChromium = () => process.env.CHROMIUM || which("chromium") || which("chromium-browser");

/** Writes a file in one step, so that a server or another build never reads half of it. */
export function writeWhole(file, content) {
  const draft = `${file}.${process.pid}.tmp`;
  fs.mkdirSync(path.dirname(file), { recursive: true });
  fs.writeFileSync(draft, content);
  fs.renameSync(draft, file);
}
