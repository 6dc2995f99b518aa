import fs from "node:fs";
import { expect, stanza, test } from "./support.ts";

test("a plan says why, and takes another provider", async ({ app, page }) => {
  await page.getByRole("button", { name: /^An index/ }).click();
  await expect(page.getByRole("link", { name: "fonts-gauge" })).toBeVisible();
  await app.show("/install/station");
  await expect(page.getByRole("row", { name: /^station-forecast \+1/ })).toBeVisible();
  await app.search("serve");
  await page.getByRole("link", { name: "via station-dashboard" }).click();
  await expect(page.getByRole("complementary")).toContainText("Depends: web-server");
  const other = page.getByRole("navigation", { name: "Alternatives" }).locator("a:not([aria-current])");
  const name = (await other.innerText()).trim();
  await other.click();
  await expect(page.getByRole("grid").getByRole("link", { name })).toBeVisible();
});

test("drift is warned of, and Pin gives the command and the carry-in list", async ({ app, page }) => {
  await app.open("testdata/samples/cudnn-index-one-line.txt");
  await app.show("/install/cudnn-cross-aarch64");
  await page.getByLabel("Version").selectOption("9.6.0-1");
  await expect(page.getByText(/Versions drift.*9\.10\.2\.21-1/)).toBeVisible();
  await page.getByLabel("Pin").check();
  await expect(page.getByText(/^apt-get install .*cuda-12=9\.6\.0\.74-1'$/)).toBeVisible();
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("button", { name: /carry-in/ }).click(),
  ]);
  expect(fs.readFileSync(await download.path(), "utf8")).toContain("# 780,186,286 bytes");
});

test("what cannot be installed is explained", async ({ app, page }) => {
  await app.open({
    Packages:
      stanza("base", { Essential: "yes" }) +
      stanza("a", { Depends: "b, c" }) +
      stanza("b", { Breaks: "c" }) +
      stanza("c"),
  });
  await page.getByRole("link", { name: "Installability" }).click();
  await expect(page.getByText("1 of 4 packages for amd64 cannot be installed.")).toBeVisible();
  await expect(page.getByRole("heading", { name: /exclude each other \(Breaks: c\)/ })).toBeVisible();
});
