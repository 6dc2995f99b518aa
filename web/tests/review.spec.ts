import fs from "node:fs";
import { expect, test } from "./support.ts";

const upload = "testdata/signed/upload/good-rsa";
const files = fs.readdirSync(upload).map((name) => `${upload}/${name}`);
const key = "testdata/signed/keys/rsa.asc";

test("the signed example verifies, and saves a report", async ({ page }) => {
  await page.getByRole("button", { name: /^A signed upload/ }).click();
  await expect(page.getByRole("heading", { name: /verified$/ })).toBeVisible();
  await expect(page.locator("svg text").getByText("rain-gauge_1.2.orig.tar.gz")).toHaveCount(2);
  await page.getByRole("button", { name: "Export" }).click();
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("button", { name: /Markdown/ }).click(),
  ]);
  expect(fs.readFileSync(await download.path(), "utf8")).toContain("**Verdict: verified.**");
});

test("the verdict follows as files and keys arrive", async ({ app, page }) => {
  const verdict = page.getByRole("status").getByRole("heading");
  await app.open(files.filter((name) => !name.endsWith(".deb")));
  await expect(page.getByText(/^gpg --recv-keys CFD260FE/)).toBeVisible();
  await app.paste(fs.readFileSync(key, "utf8"));
  await expect(verdict).toHaveText(/incomplete$/);
  await app.open(files.filter((name) => name.endsWith(".deb")));
  await expect(verdict).toHaveText(/ verified$/);
});

test("a key that came along counts after one click, until it is withdrawn", async ({ app, page }) => {
  const verdict = page.getByRole("status").getByRole("heading");
  await app.open([...files, key]);
  await expect(verdict).toHaveText(/unverified$/);
  await page.getByRole("button", { name: "Accept this fingerprint" }).click();
  await expect(verdict).toHaveText(/ verified$/);
  await page.getByRole("link", { name: "Keys" }).click();
  await page.getByRole("button", { name: "Withdraw" }).click();
  await page.goBack();
  await expect(verdict).toHaveText(/unverified$/);
});

test("a secret key is refused, and the user is told", async ({ app, page }) => {
  await app.paste(fs.readFileSync(key, "utf8").replaceAll("PUBLIC", "PRIVATE"));
  await expect(page.getByRole("alert")).toContainText(/secret key/);
  expect((await app.view("/files")).files[0].size).toBe(0);
});

test("hundreds of small files are all hashed", async ({ app }) => {
  await app.open(Object.fromEntries(Array.from({ length: 600 }, (_, i) => [`f${i}`, `\0${i}`])));
  expect(new Set((await app.view("/files?limit=600")).files.map((file) => file.id)).size).toBe(600);
});

test("after a reload the page names the files that no verdict covers any more", async ({ app, page }) => {
  await app.open(files);
  await app.show("/");
  await expect(page.getByRole("button", { name: /^Forget hello-fixture/ })).toHaveCount(3);
  await page.reload();
  await expect(page.getByText(/not restored: .*hello-fixture_1.0-1_all.deb/)).toBeVisible();
});
