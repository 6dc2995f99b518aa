// The page while answers come late, as they do on a slow machine or with much open.
import { expect, stanza, test } from "./support.ts";

test.beforeEach(({ app }) =>
  app.open({
    Packages:
      stanza("alder", { Recommends: "birch", Suggests: "cedar", Provides: "tree", Size: 2 }) +
      stanza("birch", { Size: 1 }) +
      stanza("cedar", { Size: 3 }),
  }),
);

test("a view is marked as busy until its answer has come", async ({ app, page }) => {
  await app.settled();
  await app.lag(500);
  const busy = await page.getByRole("searchbox").evaluate(async (box) => {
    box.value = "cedar";
    box.dispatchEvent(new Event("input"));
    await new Promise(requestAnimationFrame);
    return document.querySelector("main").ariaBusy;
  });
  expect(busy).toBe("true");
  await app.settled();
  expect(await page.getByRole("row").count()).toBe(2);
});

test("a search, a sort and columns build on one another", async ({ app, page }) => {
  await app.settled();
  await page.getByRole("button", { name: "Columns" }).click();
  await expect(page.getByLabel("Provides")).toBeVisible();
  await app.lag(500);
  await page.getByLabel("Provides").check();
  await page.getByLabel("Suggests").check();
  await expect(page.getByRole("row", { name: /^alder .* tree cedar$/ })).toBeAttached();
  await page.getByRole("searchbox").fill("-birch");
  await page.getByRole("button", { name: "Size", exact: true }).dblclick();
  await expect(page).toHaveURL(/&q=-birch&sort=size$/);
});

test("quick clicks on a graph's switches all count", async ({ app, page }) => {
  await app.show("/graph/alder");
  await expect(page.getByLabel("Recommends")).toBeVisible();
  await app.lag(500);
  await page.getByLabel("Recommends").check();
  await page.getByLabel("Suggests").check();
  await expect(page.locator(".graph-drawing .graph-edge")).toHaveCount(2);
});
