import path from "node:path";
import { defineConfig } from "@playwright/test";
import { cache, dist, findChromium } from "./tools/project.mjs";

export default defineConfig({
  testDir: "web/tests",
  testMatch: "*.spec.ts",
  outputDir: path.join(cache, "test-results", path.basename(dist)),
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  expect: { timeout: 10_000 },
  use: {
    launchOptions: { executablePath: findChromium() },
    viewport: { width: 1280, height: 800 },
    permissions: ["clipboard-read", "clipboard-write"],
    screenshot: "only-on-failure",
  },
});
