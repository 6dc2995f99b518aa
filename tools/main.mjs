// The commands of build.sh. Whatever needs an npm package is imported only once the packages are there.
import { dist, Failure } from "./project.mjs";
import { serve } from "./server.mjs";
import { benchPrograms, installDebianPackages, installNpmPackages } from "./setup.mjs";

const commands = {
  async build() {
    await (await import("./build.mjs")).build();
  },
  async serve() {
    await commands.build();
    const { url } = await serve(dist, { port: Number(process.env.PORT || 8080) });
    console.log(`debscope is at ${url} (Ctrl-C stops it)`);
  },
  async test(filter) {
    installDebianPackages();
    await (await import("./test.mjs")).test(filter);
  },
  async fuzz(seconds) {
    (await import("./fuzz.mjs")).fuzz(Number(seconds || 60));
  },
  async release() {
    await commands.build();
    (await import("./release.mjs")).release();
  },
  async bench(filter) {
    installDebianPackages(benchPrograms);
    await commands.build();
    await (await import("../bench/bench.mjs")).bench(filter);
  },
};

const [command, ...words] = process.argv.slice(2);
try {
  installNpmPackages();
  await commands[command](words.join(" ").toLowerCase());
} catch (error) {
  console.error(error instanceof Failure ? error.message : error);
  process.exitCode = 1;
}
