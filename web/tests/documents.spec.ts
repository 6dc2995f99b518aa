import fs from "node:fs";
import { expect, stanza, test } from "./support.ts";

const sample = (name: string) => fs.readFileSync(`testdata/samples/${name}`, "utf8");

test("a pasted index says how it was repaired, and its repaired text is saved", async ({ app, page }) => {
  await app.paste(sample("cudnn-index-one-line.txt"));
  await expect(page.getByRole("heading", { name: "25 packages" })).toBeVisible();
  await page.getByText(/is a damaged copy/).click();
  await expect(page.getByRole("listitem").filter({ hasText: /synops/ })).toBeVisible();
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("button", { name: "Save it" }).click(),
  ]);
  await app.open(await download.path());
  expect((await app.view("/files")).files[1]).toMatchObject({ records: 26, repairs: [], problems: 0 });
});

test("an upload shows its changelog and files", async ({ app, page }) => {
  await app.paste(sample("cudnn-frontend-unindented.txt"));
  await expect(page.getByText("New upstream version 0.9.2+ds Please pin to this version")).toBeVisible();
  await page.getByRole("table").getByText("libcudnn-frontend-dev_0.9.2+ds-1_all.deb").click();
  await expect(page.getByText(/^1eeeb9947a07171a/)).toBeVisible();
});

test("a build record's installed packages can be searched", async ({ page }) => {
  await page.getByRole("button", { name: /^A build record/ }).click();
  await page.getByRole("searchbox", { name: "Search this document" }).fill("coreutils");
  await expect(page.getByRole("listitem")).toHaveText([/^coreutils \d/]);
});

test("a picked folder keeps its paths, and an index packed twice gives its rows once", async ({ app, page }) => {
  await page.locator("input[webkitdirectory]").setInputFiles("testdata/signed/repo/good");
  await expect(page).toHaveURL(/#\/review\//);
  const { rows } = await app.view("/packages");
  expect(rows).toHaveLength(1);
  expect(rows[0].files).toEqual(["stable main amd64", expect.stringMatching(/^good\/pool\/.*\.deb$/)]);
});

test("a wrong file is named, and costs nothing", async ({ app, page }) => {
  await app.open({ Packages: stanza("alder") });
  await app.open({ "Packages.gz": "<html><title>403 Forbidden</title></html>" });
  await expect(page.getByRole("alert")).toContainText('an HTML web page titled "403 Forbidden"');
  expect((await app.view("/packages")).total).toBe(1);
});
