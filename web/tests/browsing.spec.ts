import { expect, stanza, test } from "./support.ts";

const markup = '<img src=x onerror="window.ran=1">';

test.beforeEach(({ app }) =>
  app.open({
    Packages:
      stanza("alder", {
        Size: 900,
        Section: "games",
        Depends: "birch (>= 1.0), shell, gone",
        Homepage: "https://example.org/",
      }) +
      stanza("birch", {
        Size: 10_000,
        Section: "libs",
        Version: "1.10",
        Maintainer: markup,
        Homepage: "javascript:window.ran=1",
      }) +
      stanza("birch", { Size: 50, Section: "libs", Version: "1.9" }) +
      stanza("cedar", { Size: 2000, Section: "libs", Provides: "shell" }),
  }),
);

test("search, sort, filter and columns, with Back", async ({ page }) => {
  const names = page.getByRole("gridcell").getByRole("link");
  await page.getByRole("button", { name: "Size", exact: true }).click();
  await expect(names).toHaveText(["birch", "cedar", "alder", "birch"]);
  await page.getByRole("link", { name: /^libs/ }).click();
  await expect(page.getByRole("searchbox")).toHaveValue("section=libs");
  await page.getByLabel("Newest only").check();
  await expect(names).toHaveText(["birch", "cedar"]);
  await expect(page.getByText("12.0 kB to download")).toBeVisible();
  await page.goBack();
  await expect(names).toHaveCount(3);

  await page.getByRole("button", { name: "Columns" }).click();
  await page.getByLabel("Provides").check();
  await expect(page.getByRole("gridcell", { name: "shell" })).toBeAttached();

  await page.getByRole("searchbox").fill("size>lots");
  await expect(page.getByRole("alert").locator("mark")).toHaveText("lots");
});

test("the keyboard finds and opens a package", async ({ page }) => {
  await expect(page.getByRole("link", { name: "alder" })).toBeVisible();
  await page.keyboard.press("/");
  await page.keyboard.insertText("birch");
  await expect(page.getByRole("row")).toHaveCount(3);
  for (const key of ["ArrowDown", "ArrowDown", "Enter"]) await page.keyboard.press(key);
  await expect(page).toHaveURL(/#\/package\/birch\?version=1\.9/);
  await page.keyboard.press("?");
  await expect(page.getByRole("dialog")).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(page.getByRole("dialog")).toBeHidden();
});

test("Enter opens the first match of what was typed, not of what is on screen", async ({ page }) => {
  await expect(page.getByRole("link", { name: "alder" })).toBeVisible();
  await page.getByRole("searchbox").evaluate((box) => {
    box.value = "cedar";
    box.dispatchEvent(new Event("input"));
    box.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter" }));
  });
  await expect(page).toHaveURL(/#\/package\/cedar/);
});

test("Back returns to where a page was left", async ({ app, page }) => {
  await page.setViewportSize({ width: 900, height: 300 });
  await app.show("/package/alder");
  await expect(page.getByRole("link", { name: "https://example.org/" })).toBeAttached();
  const main = page.getByRole("main");
  await main.evaluate(
    (element) =>
      new Promise((ended) => {
        element.addEventListener("scrollend", ended);
        element.scrollTo(0, 120);
      }),
  );
  await app.show("/package/birch");
  await expect(main).toHaveJSProperty("scrollTop", 0);
  await page.goBack();
  await expect(main).toHaveJSProperty("scrollTop", 120);
});

test("relations lead to what satisfies them", async ({ app, page }) => {
  await app.show("/package/alder");
  await expect(page.getByRole("listitem").filter({ hasText: "gone" })).toContainText("not in the loaded files");
  await expect(page.getByRole("link", { name: "https://example.org/" })).toBeVisible();
  await page.getByRole("link", { name: "cedar" }).click();
  await page.getByRole("link", { name: "Depends 1" }).click();
  await expect(page.getByRole("row", { name: /^alder/ })).toContainText("shell");
});

test("values stay text", async ({ app, page }) => {
  await app.show("/package/birch");
  await expect(page.getByText(markup, { exact: true })).toBeVisible();
  await expect(page.locator("img, a[href^=javascript]")).toHaveCount(0);
});

test("the version comparer shows the part that decided", async ({ page }) => {
  await page.getByRole("link", { name: "Versions" }).click();
  await page.getByLabel("First version").fill("1:2.9+b1-1");
  await page.getByLabel("Second version").fill("1:2.10-1");
  await expect(page.getByText("1:2.9+b1-1 is older than 1:2.10-1.")).toBeVisible();
  await expect(page.locator("mark")).toHaveText(["9", "10"]);
});

test("a long section is shown whole, and a small size once", async ({ app, page }) => {
  await app.open({ Firmware: stanza("radio", { Section: "non-free-firmware/kernel", Size: 1 }) + stanza("modem") });
  await app.show("/packages");
  const section = page.getByRole("gridcell", { name: "non-free-firmware/kernel" });
  expect(await section.evaluate((cell) => cell.scrollWidth - cell.clientWidth)).toBe(0);
  await page.getByRole("link", { name: "radio" }).click();
  await expect(page.locator("dd.size")).toHaveText("1 byte");
});
