import fs from "node:fs";
import path from "node:path";
import { gzipSync } from "node:zlib";
import { expect, test } from "@playwright/test";
import { dist } from "../../tools/project.mjs";

test("the site is at most 4 MB gzipped", () => {
  const site = fs.readdirSync(dist).filter((name) => name !== "debscope.html");
  const bytes = site.reduce((sum, name) => sum + gzipSync(fs.readFileSync(path.join(dist, name))).length, 0);
  expect(bytes).toBeLessThanOrEqual(4e6);
});
