import axe from "axe-core";
import { expect, stanza, test } from "./support.ts";

/** Opens something for every view, and lists their routes. */
async function everyView(app) {
  const { page } = app;
  await page.getByRole("button", { name: /^A signed upload/ }).click();
  await expect(page.getByRole("heading", { name: /verified$/ })).toBeVisible();
  await app.open([
    "web/examples/Packages",
    "testdata/samples/cudnn-index-one-line.txt",
    "testdata/signed/repo/expired/dists/stable/InRelease",
  ]);
  await app.open({
    Sources: stanza("station", { Binary: "station", Directory: "pool", "Build-Depends": "script3, gone" }),
    "page.html": "<html>",
  });
  const { files } = await app.view("/files");
  return [
    "/",
    "/files",
    "/packages",
    "/packages?q=size>x",
    "/package/station-daemon",
    "/dependents/libbase1",
    "/graph/station?select=libseries2",
    "/graph/station?as=list",
    "/install/station?version=2.4.1-1&why=libpack1",
    "/install/station-radar",
    "/installability",
    "/sources",
    "/source/station",
    "/health",
    "/diff",
    "/delta/station?from=2.4.1-1",
    "/compare?a=1.0~&b=1.0",
    "/keys?limit=2",
    `/text/${files[1].id}?line=5`,
    ...files.map((file) => file.route).filter((route) => route?.startsWith("/review")),
  ];
}

async function drawn(app, route) {
  await app.show(route);
  await app.view(route).catch(() => {});
  await app.settled();
}

for (const [colorScheme, width] of [
  ["light", 1400],
  ["dark", 380],
]) {
  test(`no view has a serious finding or spills sideways: ${colorScheme}, ${width} pixels`, async ({ app, page }) => {
    test.setTimeout(120_000);
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 900 });
    const routes = await everyView(app);
    await page.evaluate(axe.source);
    for (const route of routes) {
      await drawn(app, route);
      const { violations } = await page.evaluate(() => axe.run({ resultTypes: ["violations"], preload: false }));
      const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
      expect
        .soft(
          serious.map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 150)} ${nodes[0].failureSummary}`),
          route,
        )
        .toEqual([]);
      const spill = await page.evaluate(() =>
        [document.documentElement, document.querySelector("main")].map((e) => e.scrollWidth - e.clientWidth),
      );
      expect.soft(spill, route).toEqual([0, 0]);
    }
  });
}

test("the keyboard alone gets from the first screen to why a package is installed", async ({ page }) => {
  async function pressOn(target) {
    await expect(target).toBeVisible();
    for (let i = 0; i < 80 && !(await target.evaluate((element) => element === document.activeElement)); i++)
      await page.keyboard.press("Tab");
    await page.keyboard.press("Enter");
  }
  await pressOn(page.getByRole("button", { name: /^An index/ }));
  await expect(page.getByRole("grid")).toBeVisible();
  await page.keyboard.press("/");
  await page.keyboard.type("tinyserve");
  await expect(page.getByRole("row")).toHaveCount(2);
  await page.keyboard.press("Enter");
  await pressOn(page.getByRole("link", { name: "Install plan" }));
  await pressOn(page.getByRole("grid"));
  await expect(page.getByRole("heading", { name: "Why libbase1" })).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(page.getByRole("complementary")).toBeHidden();
});
