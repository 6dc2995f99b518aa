import type { Page } from "@playwright/test";
import { expect, stanza, test } from "./support.ts";

const Packages = [
  stanza("app", { Depends: "lib, libc, mta | gone", Recommends: "docs" }),
  stanza("lib", { Depends: "libc, zlib (>= 1.0)" }),
  stanza("libc", { Depends: "libgcc" }),
  stanza("libgcc", { Depends: "libc" }),
  stanza("zlib"),
  stanza("docs"),
  stanza("mailer", { Provides: "mta" }),
].join("");

const node = (page: Page, id: string) => page.locator(`svg [data-id="${id}"]`);
const link = (page: Page, name: string) => page.getByRole("link", { name, exact: true });
const place = async (page: Page, id: string) => (await node(page, id).boundingBox()) ?? { x: NaN, y: NaN, height: NaN };

test.beforeEach(({ app }) => app.open({ Packages }));

test("a node expands in place, folds, and Back undoes it", async ({ app, page }) => {
  await app.show("/graph/app?depth=1");
  await expect(node(page, "lib")).toBeVisible();
  await expect(node(page, "zlib")).toHaveCount(0);
  const before = await place(page, "lib");
  await link(page, "Expand lib: 1 folded").click();
  await expect(node(page, "zlib")).toBeInViewport();
  const after = await place(page, "lib");
  expect(Math.hypot(after.x - before.x, after.y - before.y)).toBeLessThan(1);
  await link(page, "Fold lib").click();
  await expect(node(page, "zlib")).toHaveCount(0);
  await page.goBack();
  await expect(node(page, "zlib")).toBeVisible();
});

test("special nodes say what they are, and switches change the edges", async ({ app, page }) => {
  await app.show("/graph/app");
  for (const name of ["mta, virtual package", "gone, not in the loaded files", "libc, in a cycle of 2"]) {
    await expect(link(page, name)).toBeVisible();
  }
  await expect(page.locator(".graph-drawing .alternative")).toHaveCount(2);
  const edges = page.locator(".graph-drawing .graph-edge");
  await expect(edges).toHaveCount(8);
  await page.getByLabel("Implied edges").click();
  await expect(edges).toHaveCount(9);
  await page.getByLabel("Recommends").click();
  await expect(node(page, "docs")).toBeVisible();
});

test("selecting a node lights its path", async ({ app, page }) => {
  await app.show("/graph/app");
  await link(page, "zlib").click();
  await expect(page.locator(".graph-node.lit > a:first-child > text")).toHaveText(["app", "lib", "zlib"]);
  await expect(page.getByLabel("Path from the root")).toContainText("zlib (>= 1.0)");
  await page.keyboard.press("Escape");
  await expect(page.locator(".lit")).toHaveCount(0);
  await link(page, "lib").click();
  await link(page, "Graph from here").click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("lib");
});

test("the keyboard pans, zooms and fits", async ({ app, page }) => {
  await app.show("/graph/app");
  const start = await place(page, "app");
  await page.getByLabel(/^Graph\. Arrows/).press("ArrowLeft");
  expect((await place(page, "app")).x).toBeGreaterThan(start.x);
  await page.keyboard.press("+");
  expect((await place(page, "app")).height).toBeGreaterThan(start.height);
  await page.keyboard.press("0");
  expect(await place(page, "app")).toEqual(start);
});

test("the list expands by keyboard and keeps the focus", async ({ app, page }) => {
  await app.show("/graph/app?depth=1&as=list");
  await link(page, "Expand lib: 1 folded").press("Enter");
  await expect(page.getByLabel("Graph as a list")).toContainText(/depends on\s*zlib/);
  await expect(link(page, "Fold lib")).toBeFocused();
});

test("a crowd opens by section, a step at a time, on a phone", async ({ app, page }) => {
  const users = Array.from({ length: 600 }, (_, i) =>
    stanza(`user${i}`, { Depends: "docs", Section: i % 3 ? "net" : "games" }),
  );
  await app.open({ More: users.join("") });
  await page.setViewportSize({ width: 380, height: 760 });
  await app.show("/graph/docs?reverse=1");
  await link(page, "Expand games: 200 folded").click();
  await link(page, "Show more: 185 folded").press("Enter");
  await expect(page.locator(".graph-summary")).toContainText("30 are shown and 570 folded");
  await expect(link(page, "Show more: 170 folded")).toBeAttached();
  expect(await page.locator("main").evaluate((main) => main.scrollWidth)).toBe(380);
});
