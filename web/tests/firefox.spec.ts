// Playwright drives only its own build of Firefox, so Debian's goes through Puppeteer.
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import { expect, test } from "@playwright/test";
import puppeteer from "puppeteer-core";
import { dist, which } from "../../tools/project.mjs";
import { serve } from "../../tools/server.mjs";
import { singleFile } from "./support.ts";

const upload = "testdata/signed/upload/good-rsa";

/**
 * While a debugger listens for workers, Firefox now and then hangs in a worker that starts another, even on a page that
 * does nothing else. WebDriver is such a listener, so it is told to stop, which leaves Firefox as users have it.
 */
async function stopListeningForWorkers({ connection }) {
  const listener = "chrome://remote/content/shared/js-process-actors/WebDriverWorkerListenerActor.sys.mjs";
  const { result } = await connection.send("browsingContext.getTree", { "moz:scope": "chrome" });
  await connection.send("script.evaluate", {
    target: { context: result.contexts[0].context },
    expression: `ChromeUtils.importESModule("${listener}").unregisterWebDriverWorkerListenerActor()`,
    awaitPromise: false,
  });
}

for (const build of ["site", "single file"]) {
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a test's fixtures from this pattern
  test(`Firefox opens an index, searches, draws a graph and verifies an upload, from the ${build}`, async ({}, info) => {
    test.setTimeout(120_000);
    const index = info.outputPath("Packages.xz");
    fs.writeFileSync(index, execFileSync("xz", ["--stdout", "--block-size=4000", "web/examples/Packages"]));
    const site = await serve(dist);
    const browser = await puppeteer.launch({
      browser: "firefox",
      executablePath: which("firefox-esr"),
      args: ["--remote-allow-system-access"],
    });
    try {
      await stopListeningForWorkers(browser);
      const page = await browser.newPage();
      const errors = [];
      page.on("pageerror", (error) => errors.push(error.message));
      const shows = (selector, text) =>
        page.waitForFunction(
          (s, t) => [...document.querySelectorAll(s)].some((e) => e.textContent.includes(t)),
          {},
          selector,
          text,
        );
      const pick = async (...paths) => (await page.waitForSelector("input[type=file]")).uploadFile(...paths);

      await page.goto(build === "site" ? site.url : singleFile);
      await pick(index);
      await shows("h1", "33 packages");
      await page.type("[type=search]", "web server");
      await shows("h1", "2 of 33 packages");
      await page.evaluate(() => location.assign("#/graph/tinyserve"));
      await shows("svg text", "libcipher3");

      await pick("testdata/signed/keys/rsa.asc");
      await shows("h1", "keys");
      await pick(...fs.readdirSync(upload).map((name) => `${upload}/${name}`));
      await shows(".verdict.good", "all 5 files are here and match");
      expect(errors).toEqual([]);
    } finally {
      await browser.close();
      site.close();
    }
  });
}
