import { expect, stanza, test } from "./support.ts";

test("two indexes are compared, down to one package's clauses", async ({ app, page }) => {
  await app.open({
    before: stanza("alder", { Depends: "birch (>= 1)" }) + stanza("libelm1"),
    after: stanza("alder", { Version: "2", Depends: "birch (>= 2)" }) + stanza("libelm1t64", { Provides: "libelm1" }),
  });
  await page.getByRole("link", { name: "Compare" }).click();
  await expect(
    page.getByRole("heading", { name: /1 added, 1 removed \(1 with a successor\), 1 upgraded/ }),
  ).toBeVisible();
  await expect(page.getByRole("row", { name: /^libelm1 / })).toContainText("now libelm1t64");
  await page.getByRole("searchbox").fill("alder");
  await expect(page.getByRole("row")).toHaveCount(2);
  await page.getByRole("link", { name: "alder" }).click();
  await expect(page.getByRole("listitem").filter({ hasText: "birch" })).toContainText("tightened");
});

test("two build records open at their differences", async ({ app, page }) => {
  await app.open(["10.2", "11.1"].map((version) => `testdata/samples/toolkit-${version}-buildinfo-page.txt`));
  await expect(page.getByRole("heading", { name: /24 added, 29 removed, 14 upgraded/ })).toBeVisible();
});

test("a finding shows its text, and leads to its line", async ({ app, page }) => {
  await app.open({ Packages: stanza("alder", { Filename: "a.deb", Size: "1,000", SHA256: "a".repeat(64) }) });
  await page.getByRole("link", { name: "Health" }).click();
  await expect(page.getByRole("status")).toContainText("1 error that apt or dpkg would refuse");
  await page.getByRole("link", { name: "Packages:6" }).click();
  await expect(page.locator(".marked-line")).toHaveText(["6", "Size: 1,000"]);
});
