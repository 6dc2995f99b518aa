// Runs every check, going on past a failure so that one run tells all that is wrong.
import fs from "node:fs";
import { build } from "./build.mjs";
import { Failure, run, wasmEnv } from "./project.mjs";
import { installGolangciLint } from "./setup.mjs";

const npx = (...command) => run(["npx", "--no", "--", ...command]);

const scripts = fs.readdirSync("tools").flatMap((name) => (name.endsWith(".sh") ? `tools/${name}` : []));

const steps = [
  { name: "go vet", check: () => run(["go", "vet", "./..."]) },
  { name: "go vet (wasm)", check: () => run(["go", "vet", "./..."], { env: wasmEnv }) },
  { name: "golangci-lint", check: () => run([installGolangciLint(), "run"]) },
  { name: "golangci-lint (wasm)", check: () => run([installGolangciLint(), "run"], { env: wasmEnv }) },
  { name: "shellcheck", check: () => run(["shellcheck", "build.sh", ".ci/run", ...scripts]) },
  { name: "biome", check: () => npx("biome", "check", "--error-on-warnings") },
  { name: "tsc", needsBuild: true, check: () => npx("tsc") },
  { name: "go test", check: () => run(["go", "test", "./..."]) },
  { name: "browser", needsBuild: true, check: () => npx("playwright", "test") },
];

/** Runs the steps whose names hold `filter`. */
export async function test(filter) {
  const names = (some) => some.map((step) => step.name).join(", ");
  const chosen = steps.filter((step) => step.name.includes(filter));
  if (chosen.length === 0) throw new Failure(`No step is named like "${filter}". The steps are: ${names(steps)}`);
  if (chosen.some((step) => step.needsBuild)) await build();

  const failed = [];
  for (const step of chosen) {
    console.log(`\n== ${step.name}`);
    try {
      step.check();
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      console.error(error.message);
      failed.push(step);
    }
  }
  if (failed.length > 0) throw new Failure(`\nFailed: ${names(failed)}`);
  console.log(`\nPassed: ${names(chosen)}`);
}
