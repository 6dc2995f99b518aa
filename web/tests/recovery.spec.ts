import { expect, stanza, test } from "./support.ts";

test("when the engine's worker is ended, the page says so and opens the files again", async ({ app, page }) => {
  await page.addInitScript(() => {
    window.workers = [];
    window.Worker = class extends Worker {
      constructor(...args) {
        super(...args);
        window.workers.push(this);
      }
    };
  });
  await page.reload();
  await app.open(["testdata/signed/repo/ed25519/InRelease", "testdata/signed/repo/ed25519/key.gpg"]);
  const review = new URL(page.url()).hash;
  await app.open({ index: stanza("alder") });
  await page.evaluate(() => window.workers[0].terminate());
  await app.show("/package/alder");
  await expect(app.view("/packages")).rejects.toThrow(/restarted/);
  await expect(page.getByRole("alert")).toContainText("was restarted");
  await expect(page.getByRole("heading", { name: "alder", exact: true })).toBeVisible();
  expect((await app.view("/packages")).total).toBe(1);
  expect((await app.view(review)).signatureVerdict).toBe("unverified");
});
