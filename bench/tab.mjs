// The page in a browser of its own, so that no run inherits another's memory, compiled code or answers.
import fs from "node:fs";
import { chromium } from "@playwright/test";
import { filesFromDisk, openFiles, view, visit } from "../tools/browser.mjs";
import { Failure, findChromium } from "../tools/project.mjs";

class Tab {
  constructor(page) {
    this.page = page;
  }

  async open(...paths) {
    await openFiles(await filesFromDisk(this.page, paths));
    await this.checkFiles();
  }

  /** Times opening some files and then answering a route, or the route that they call for. */
  async timeOpening(paths, route) {
    const files = await filesFromDisk(this.page, paths);
    const time = await files.evaluate(async (list, wanted) => {
      const start = performance.now();
      await window.debscope.open(list);
      await window.debscope.view(wanted ?? location.hash);
      return performance.now() - start;
    }, route);
    await this.checkFiles();
    return time;
  }

  /** A refusal is quick, and must not pass for a quick load. */
  async checkFiles() {
    const refused = (await view(this.page, "/files")).files.find((file) => file.error);
    if (refused) throw new Failure(`The page refused ${refused.name}: ${JSON.stringify(refused.error)}`);
  }

  /** Times a route's first page of rows from inside the page, and returns that time with the total found. */
  time(path, query = {}) {
    return this.page.evaluate(
      async (route) => {
        const start = performance.now();
        const { total } = await window.debscope.view(route);
        return { time: performance.now() - start, total };
      },
      `${path}?${new URLSearchParams(query)}`,
    );
  }

  /** The most memory, in bytes, that the tab's process has held. Its workers are threads of that process. */
  async peakMemory() {
    const session = await this.page.context().browser().newBrowserCDPSession();
    const { processInfo } = await session.send("SystemInfo.getProcessInfo");
    const peakKiB = ({ id }) => Number(fs.readFileSync(`/proc/${id}/status`, "utf8").match(/^VmHWM:\s*(\d+)/m)[1]);
    // Chromium keeps a small spare renderer beside the tab's.
    return Math.max(...processInfo.filter(({ type }) => type === "renderer").map(peakKiB)) * 1024;
  }
}

/** Calls `use` with the page, its engine started and nothing open. */
export async function withTab(url, use) {
  const browser = await chromium.launch({ executablePath: findChromium() });
  try {
    const page = await browser.newPage({ viewport: { width: 1400, height: 900 } });
    await visit(page, url);
    return await use(new Tab(page));
  } finally {
    await browser.close();
  }
}
