// Runs every fuzz target in turn. Go keeps what it finds under testdata/fuzz, where it becomes a test.
import { output, run } from "./project.mjs";

export function fuzz(seconds) {
  let targets = [];
  // The names of a package's targets come before the line that names the package.
  for (const line of output(["go", "test", "-list=^Fuzz", "./..."]).split("\n")) {
    if (line.startsWith("Fuzz")) targets.push(line);
    if (!line.startsWith("ok")) continue;
    const name = line.split(/\s+/)[1];
    for (const target of targets) run(["go", "test", "-run=^$", `-fuzz=^${target}$`, `-fuzztime=${seconds}s`, name]);
    targets = [];
  }
}
