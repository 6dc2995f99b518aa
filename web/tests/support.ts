// What the browser tests share: the built site on loopback, and the page as the fixture `app`.
import path from "node:path";
import { pathToFileURL } from "node:url";
import { test as base, expect, type Page } from "@playwright/test";
import { filesFromDisk, openFiles, view, visit } from "../../tools/browser.mjs";
import { dist } from "../../tools/project.mjs";
import { serve } from "../../tools/server.mjs";

export { expect };

/** The address of the one-file build, for `app.visit`. */
export const singleFile = pathToFileURL(path.join(dist, "debscope.html")).href;

/** A binary package's stanza, with its closing blank line. A field set to undefined is left out. */
export function stanza(name: string, fields: Record<string, string | number | undefined> = {}): string {
  const all = { Package: name, Version: "1.0-1", Architecture: "amd64", Description: `the ${name} package`, ...fields };
  const lines = Object.entries(all).flatMap(([field, value]) => (value === undefined ? [] : `${field}: ${value}\n`));
  return `${lines.join("")}\n`;
}

/** The address that "Copy link" gives for a route. */
export const link = (page: Page, route: string) => page.evaluate((to) => window.debscope.link(to), route);

function delayWorkers(milliseconds: number) {
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (...message) {
    setTimeout(() => post.apply(this, message), milliseconds);
  };
}

export class App {
  constructor(readonly page: Page) {}

  /** Loads the page from an address, which may be relative to the site, and waits for its engine. */
  async visit(url: string) {
    await visit(this.page, url);
  }

  /** Opens files, given as contents by name or as paths, and waits until they are searchable. */
  async open(files: Record<string, string | Uint8Array> | string[] | string) {
    const onDisk = typeof files === "string" || Array.isArray(files);
    await openFiles(await (onDisk ? filesFromDisk(this.page, files) : this.filesFromMemory(files)));
  }

  /** The model of a route. The page stays where it is. */
  view(route: string) {
    return view(this.page, route);
  }

  /** Goes to a route. The drawing follows, so assert on it with locators, which wait. */
  async show(route: string) {
    await this.page.evaluate((to) => location.assign(`#${to}`), route);
  }

  /** Types a search, and waits until the view shows its answer. */
  async search(text: string) {
    await this.page.getByRole("searchbox").fill(text);
    await this.settled();
  }

  /** Waits until nothing on the page waits for an answer or a layout. */
  async settled() {
    await expect(this.page.locator(".waiting, [aria-busy=true]")).toHaveCount(0);
  }

  /** Pastes from the real clipboard into whatever has the focus. */
  async paste(text: string) {
    await this.page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
    await this.page.keyboard.press("ControlOrMeta+V");
  }

  /** Makes the workers hear of everything late from now on, as on a busy machine. */
  async lag(milliseconds: number) {
    await this.page.evaluate(delayWorkers, milliseconds);
  }

  private filesFromMemory(contents: Record<string, string | Uint8Array>) {
    const entries = Object.entries(contents).map(([name, content]) => ({
      name,
      bytes: new Uint8Array(Buffer.from(content)),
    }));
    return this.page.evaluateHandle((list) => list.map(({ name, bytes }) => new File([bytes], name)), entries);
  }
}

export const test = base.extend<{ app: App }, { site: string }>({
  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's dependencies from this pattern
    async ({}, use) => {
      // From a sub-path, any address in the site that is not relative fails.
      const server = await serve(dist, { base: "/tools/debscope/" });
      await use(server.url);
      server.close();
    },
    { scope: "worker" },
  ],

  baseURL: ({ site }, use) => use(site),

  // An uncaught error or a breach of the content security policy, in any tab, fails the test.
  context: async ({ context }, use) => {
    const problems: string[] = [];
    context.on("weberror", (event) => problems.push(event.error().stack || event.error().message));
    await context.addInitScript(() => {
      addEventListener("securitypolicyviolation", ({ effectiveDirective, blockedURI }) => {
        throw new Error(`The content security policy's ${effectiveDirective} blocked ${blockedURI}`);
      });
    });
    if (process.env.LAG) await context.addInitScript(delayWorkers, Number(process.env.LAG));
    await use(context);
    // A last round trip brings in what the test's final step caused. A tab may be closing, hence "settled".
    await Promise.allSettled(
      context.pages().map((page) => page.evaluate(() => new Promise((done) => setTimeout(done)))),
    );
    expect(problems, "errors in the page").toEqual([]);
  },

  app: [
    async ({ page }, use) => {
      const app = new App(page);
      await app.visit("./");
      await use(app);
    },
    { auto: true },
  ],
});
