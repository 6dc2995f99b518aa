import { createHash } from "node:crypto";
import { once } from "node:events";
import fs from "node:fs";
import http from "node:http";
import path from "node:path";
import { dist } from "../../tools/project.mjs";
import { serve } from "../../tools/server.mjs";
import { App, expect, link, singleFile, stanza, test } from "./support.ts";

const index = stanza("alder", { Depends: "birch" }) + stanza("birch") + stanza("cedar", { Depends: "alder" });
const released = JSON.parse(fs.readFileSync("web/tests/testdata/version-1.json", "utf8"));

/** Serves the signed repository as another origin, and notes each request's cookies. */
async function mirror({ cors = true } = {}) {
  const cookies = [];
  const server = http.createServer((request, response) => {
    cookies.push(request.headers.cookie);
    response.writeHead(200, cors ? { "access-control-allow-origin": "*" } : {});
    response.end(fs.readFileSync(path.join("testdata/signed/repo/good", new URL(request.url, "http://x").pathname)));
  });
  await once(server.listen(0, "127.0.0.1").unref(), "listening");
  return { release: `http://127.0.0.1:${server.address().port}/dists/stable/InRelease`, cookies };
}

test("a link shows an excerpt, asks for the file for more, and then goes on", async ({ app, page, browser }) => {
  await app.open({ Packages: index });
  await app.show("/package/alder");
  await page.getByRole("button", { name: "Copy link" }).click();
  await expect(page.getByRole("dialog")).toContainText("An excerpt of 1 stanza");
  await page.getByRole("button", { name: "Copy", exact: true }).click();
  const url = await page.evaluate(() => navigator.clipboard.readText());

  const other = new App(await browser.newPage());
  await other.visit(url);
  await expect(other.page.getByText(/This is an excerpt from a link/)).toBeVisible();
  await other.page.getByRole("link", { name: "Dependents" }).click();
  await expect(other.page.getByRole("alert")).toContainText("needs Packages");
  await other.open({ Packages: index });
  await expect(other.page.getByRole("row", { name: /^cedar/ })).toBeVisible();
  await other.show(new URL(url).hash.slice(1, -9));
  await expect(other.page.getByRole("alert")).toContainText("cut short");
});

test("another tab has its own files, but opens a link from storage", async ({ app, page, context }) => {
  await app.open({ Packages: index });
  const second = new App(await context.newPage());
  await second.visit("./");
  await second.open({ Other: stanza("oak") });
  await page.reload();
  await expect(page.getByRole("heading", { name: "3 packages" })).toBeVisible();
  await second.page.goto(await link(page, "/dependents/alder"));
  await expect(second.page.getByRole("row", { name: /^cedar/ })).toBeVisible();

  await app.show("/");
  await page.getByRole("button", { name: "Forget Other" }).click();
  await page.getByRole("button", { name: "Forget all" }).click();
  await expect(page.getByText("Recent files")).toBeHidden();
  await page.reload();
  expect((await app.view("/files")).files).toEqual([]);
});

test("a key that came along does not count after a reload either", async ({ app, page }) => {
  await app.open(["testdata/signed/repo/ed25519/InRelease", "testdata/signed/repo/ed25519/key.gpg"]);
  await app.show("/");
  await expect(page.getByRole("button", { name: "Forget key.gpg" })).toBeVisible();
  await page.reload();
  const { files } = await app.view("/files");
  expect((await app.view(files[0].route)).signatures[0]).toMatchObject({ matches: true, verdict: "unverified" });
});

test("what version 1 stored and linked still opens", async ({ app, page, browser }) => {
  await page.evaluate(async ({ files, tab }) => {
    const database = await new Promise((opened) => {
      indexedDB.open("debscope").onsuccess = (event) => opened(event.target.result);
    });
    const writing = database.transaction("files", "readwrite");
    for (const record of files) {
      const file = new Blob([Uint8Array.from(atob(record.file), (c) => c.charCodeAt(0))]);
      writing.objectStore("files").put({ ...record, file }, record.id);
    }
    await new Promise((written) => (writing.oncomplete = written));
    sessionStorage.setItem("debscope:tab", JSON.stringify(tab));
  }, released);
  await page.reload();
  expect((await app.view("/packages")).total).toBe(2);
  expect((await app.view(`/review/${released.tab.files[1].id}`)).signatureVerdict).toBe("verified");

  const stranger = await browser.newPage();
  await stranger.goto(page.url() + released.links.package);
  await expect(stranger.getByText("a tree by the river").first()).toBeVisible();
  await stranger.goto(page.url() + released.links.review);
  await expect(stranger.getByText(/^Signed by a key that you have not accepted/)).toBeVisible();
});

test("when storage is refused, the page says so and works", async ({ app, page }) => {
  await page.addInitScript(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  });
  await page.reload();
  await app.open({ Packages: index });
  await expect(page.getByText(/storage is full/)).toBeVisible();
  await expect(page.getByRole("link", { name: "cedar" })).toBeVisible();
});

test("from file:// a link is a fragment, which opens when pasted, and nothing is stored", async ({ app, page }) => {
  await app.visit(singleFile);
  await app.open({ Packages: index });
  const fragment = await link(page, "/package/alder");
  expect(fragment).toMatch(/^#\/package\/alder\?/);
  expect(await page.evaluate(async () => [sessionStorage.length, await indexedDB.databases()])).toEqual([0, []]);
  await app.visit("./");
  await app.paste(fragment.replace(/.{70}/g, "$&\n"));
  await expect(page.getByRole("heading", { name: "alder", exact: true })).toBeVisible();
});

test("another host is asked only after a press, without cookies, and a Release offers its indexes", async ({
  app,
  page,
  context,
}) => {
  const { release, cookies } = await mirror();
  await context.addCookies([{ name: "session", value: "private", url: release }]);
  const route = `/package/hello-fixture?src=${release}`;
  await app.show(route);
  await expect(app.view(route)).rejects.toThrow(/consent/);
  expect(cookies).toEqual([]);
  await page.getByRole("button", { name: /^Fetch from 127/ }).click();
  await page
    .getByRole("row", { name: /binary-amd64/ })
    .getByRole("button")
    .click();
  await expect(page.getByRole("heading", { name: "hello-fixture", exact: true })).toBeVisible();
  expect(cookies).toEqual([undefined, undefined]);
  expect(await link(page, "/packages")).toMatch(/#\/packages\?src=http[^&]*Packages\.xz$/);
});

test("after a repository publishes again, a reload brings its index up to date too", async ({ app, page }, info) => {
  fs.cpSync(dist, info.outputDir, { recursive: true });
  const site = await serve(info.outputDir);
  const publish = (text) => {
    const sum = createHash("sha256").update(text).digest("hex");
    fs.writeFileSync(info.outputPath("Packages"), text);
    fs.writeFileSync(info.outputPath("Release"), `Suite: stable\nSHA256:\n ${sum} ${text.length} Packages\n`);
  };
  publish(stanza("alder"));
  await app.visit(`${site.url}#/packages?src=Release&src=Packages`);
  await expect(page.getByRole("link", { name: "alder" })).toBeVisible();
  await app.show("/");
  await expect(page.getByRole("button", { name: /^Forget .*Packages$/ })).toBeVisible();
  publish(stanza("birch"));
  await page.reload();
  await app.show("/packages?src=Release");
  await expect(page.getByRole("link", { name: "birch" })).toBeVisible();
  await expect(page.getByRole("link", { name: "alder" })).toHaveCount(0);
  site.close();
});

test("a host that forbids it is named, with a link to download from", async ({ page }) => {
  const { release } = await mirror({ cors: false });
  await page.getByLabel("URL of a file").fill(release);
  await page.getByRole("button", { name: /^Fetch from 127/ }).click();
  await expect(page.getByRole("alert")).toContainText("CORS");
  await expect(page.getByRole("link", { name: "Download the file" })).toHaveAttribute("href", release);
});

test("a new release replaces the old one whole, and works offline", async ({ app, page }, { outputDir }) => {
  fs.cpSync(dist, outputDir, { recursive: true });
  const site = await serve(outputDir);
  const cached = () =>
    page.evaluate(async () => {
      const opened = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
      return (await Promise.all(opened.map((cache) => cache.keys())))
        .flat()
        .map(({ url }) => new URL(url).pathname)
        .sort();
    });
  const engine = fs.readdirSync(outputDir).find((name) => name.endsWith(".wasm"));
  await app.visit(`${site.url}#/packages?src=LICENSE`);
  await expect.poll(cached).toEqual(["/", `/${engine}`]);

  fs.renameSync(path.join(outputDir, engine), path.join(outputDir, "next.wasm"));
  for (const file of ["index.html", "offline.js"].map((name) => path.join(outputDir, name))) {
    fs.writeFileSync(
      file,
      fs
        .readFileSync(file, "utf8")
        .replace(engine, "next.wasm")
        .replace(/^const release = {"id":"/, "$&next"),
    );
  }
  await app.visit(site.url);
  await expect.poll(cached).toEqual(["/", "/next.wasm"]);
  site.close();
  await page.reload();
  await app.open({ Packages: index });
  await expect(page.getByRole("link", { name: "cedar" })).toBeVisible();
});

test("a graph is saved as a picture that stands alone", async ({ app, page }) => {
  await app.open({ Packages: stanza("a<b>", { Depends: "birch" }) + stanza("birch") });
  const texts = await page.evaluate(async () => {
    const svg = await window.debscope.export("/graph/a<b>", "svg");
    return [...new DOMParser().parseFromString(svg, "image/svg+xml").querySelectorAll("text[fill]")].map(
      (text) => text.textContent,
    );
  });
  expect(texts).toEqual(expect.arrayContaining(["a<b>", "birch"]));
});
