import { execFileSync } from "node:child_process";
import { expect, singleFile, stanza, test } from "./support.ts";

const index = Array.from({ length: 30_000 }, (_, i) => stanza(`p${String(i).padStart(5, "0")}`, { Size: i })).join("");
const pack = (tool: string, ...args: string[]) => execFileSync(tool, args, { input: index, maxBuffer: 1 << 26 });

test("every packing opens, under any name", async ({ app }) => {
  const xz = pack("xz", "-1", "-T2", "--block-size=100000");
  await app.open({
    a: xz,
    b: pack("xz", "-1", "--check=sha256"),
    c: pack("gzip"),
    d: pack("zstd"),
    e: pack("lz4"),
    f: pack("bzip2"),
  });
  const { files } = await app.view("/files");
  expect(files.map((file) => file.records)).toEqual(Array(6).fill(30_000));
  expect((await app.view("/packages")).total).toBe(30_000);
});

test("a cut or altered archive leaves no rows, and what was open stays", async ({ app, page }) => {
  const xz = pack("xz", "-1");
  const altered = Buffer.from(xz).fill(7, xz.length - 200, xz.length - 190);
  await app.open({ good: stanza("kept") });
  await app.open({ cut: xz.subarray(0, xz.length / 2), altered });
  await expect(page.getByRole("alert")).toHaveText([/cut short/, /corrupt|altered/]);
  expect((await app.view("/packages")).total).toBe(1);
});

test("pick, paste, drop and the example all add to one catalog, and files close", async ({ app, page }) => {
  await page.getByRole("button", { name: /^An index/ }).click();
  await expect(page.getByRole("link", { name: "fonts-gauge" })).toBeAttached();
  await page
    .locator("input[type=file]")
    .setInputFiles({ name: "picked", mimeType: "", buffer: Buffer.from(stanza("a1")) });
  await app.paste(stanza("a2"));
  const dataTransfer = await page.evaluateHandle((text) => {
    const data = new DataTransfer();
    data.items.add(new File([text], "dropped"));
    return data;
  }, stanza("a3"));
  await page.dispatchEvent("main", "drop", { dataTransfer });
  await expect(page.getByRole("row", { name: /^a\d / })).toHaveText([/picked/, /Pasted text/, /dropped/]);

  await page.getByRole("link", { name: /^Files/ }).click();
  await page.getByRole("button", { name: "Close picked" }).click();
  await expect(page.getByRole("heading", { name: "3 files open" })).toBeVisible();
  await expect(app.view("/package/a1")).rejects.toThrow(/No open file/);
  await page.getByRole("button", { name: "Close all" }).click();
  await expect(page.getByText("Nothing leaves your browser")).toBeVisible();
});

test("a load can be cancelled", async ({ app, page }) => {
  const opening = app.open({ slow: Buffer.concat(Array(60).fill(pack("bzip2"))) });
  await expect(page.getByRole("link", { name: "p00000" })).toBeVisible();
  await page.getByRole("button", { name: "Cancel" }).click();
  await opening;
  expect((await app.view("/files")).files).toEqual([]);
});

test("the single file works from file://", async ({ app }) => {
  await app.visit(singleFile);
  await app.open({ "Packages.xz": pack("xz", "-1") });
  expect((await app.view("/packages?q=p0001")).total).toBe(10);
});

test("the last row can be reached", async ({ app, page }) => {
  await app.open({ index });
  await page.getByRole("row").nth(3).hover();
  await page.mouse.wheel(0, 1e9);
  await expect(page.getByRole("link", { name: "p29999" })).toBeInViewport({ ratio: 1 });
});
