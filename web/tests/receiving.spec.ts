import { App, expect, link, stanza, test } from "./support.ts";

const index = stanza("alder", { Maintainer: "Forester" }) + stanza("birch", { Maintainer: "Forester" }) + stanza("oak");

test("a linked table can be searched, and says that it is only the link's", async ({ app, page, browser }) => {
  await app.open({ Packages: index });
  const other = new App(await browser.newPage());
  await other.visit(await link(page, "/packages?q=maintainer:forester"));
  await expect(other.page.getByRole("heading", { name: "2 packages in the link" })).toBeVisible();
  await expect(other.page.getByRole("searchbox")).toHaveValue("maintainer:forester");
  await other.search("birch");
  await expect(other.page.getByRole("heading", { name: "1 of 2 packages in the link" })).toBeVisible();
  await other.search("oak");
  await expect(other.page.getByText("No package in the link matches.")).toBeVisible();
  await other.page.getByRole("button", { name: "Columns" }).click();
  await expect(other.page.getByLabel("Maintainer")).toBeVisible();
});

test("a link leaves out the receiver's other files until they ask for them", async ({ app, page }) => {
  await app.open({ Packages: index });
  const url = await link(page, "/packages");
  await app.open({ Other: stanza("elm") });
  await page.goto(url);
  await expect(page.getByText(/It leaves out Other/)).toBeVisible();
  await expect(page.getByRole("heading", { name: "3 packages" })).toBeVisible();
  await page.getByRole("link", { name: "Use all the open files" }).click();
  await expect(page.getByRole("heading", { name: "4 packages" })).toBeVisible();
});

test("a reload names a lone .deb that it has lost", async ({ app, page }) => {
  await app.open("web/examples/upload/rain-gauge_1.2-1_all.deb");
  await expect(page.getByRole("heading", { name: "rain-gauge", exact: true })).toBeVisible();
  await page.reload();
  await expect(page.getByText(/not restored: rain-gauge_1.2-1_all.deb/)).toBeVisible();
});

test("a paste after a reload gets a new name", async ({ app, page }) => {
  await app.paste(stanza("alder") + stanza("birch"));
  await expect(page.getByRole("heading", { name: "2 packages" })).toBeVisible();
  await app.show("/");
  await expect(page.getByRole("button", { name: "Forget Pasted text" })).toBeVisible();
  await page.reload();
  await app.paste(stanza("oak") + stanza("elm"));
  await expect(page.getByRole("heading", { name: /packages$/ })).toBeVisible();
  expect((await app.view("/files")).files.map(({ name }) => name)).toEqual(["Pasted text", "Pasted text 2"]);
});
