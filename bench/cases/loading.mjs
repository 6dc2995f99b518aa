// Opening an index: how soon it shows and answers, and what that costs the tab.
import fs from "node:fs";
import { filesFromDisk } from "../../tools/browser.mjs";
import { repeated, shared, timeOf } from "../measure.mjs";

/** Runs in the page. */
async function watchOpening(files) {
  const frame = () => new Promise(requestAnimationFrame);
  const pause = (ms) => new Promise((resume) => setTimeout(resume, ms));
  const tasks = [];
  new PerformanceObserver((list) => tasks.push(...list.getEntries())).observe({ type: "longtask" });
  // Chromium does not report the task that it runs for the debugger, so the work starts in the next.
  await pause(0);

  const start = performance.now();
  async function untilSearchable() {
    await window.debscope.open(files);
    await window.debscope.view("/packages?q=editor");
    return performance.now() - start;
  }
  async function untilRows() {
    do {
      if (performance.now() - start > 60_000) throw new Error("No rows were drawn within a minute");
      await frame();
    } while (document.querySelectorAll(":is(tr, [role=row]) a[href*='/package/']").length < 10);
    // A frame's callbacks run before it is painted, and a timer set in one runs after.
    await pause(0);
    return performance.now() - start;
  }
  const [searchable, firstRows] = await Promise.all([untilSearchable(), untilRows()]);
  // Drawing the finished table belongs to the load too.
  await pause(500);
  return { searchable, firstRows, longestTask: Math.max(0, ...tasks.map((task) => task.duration)) };
}

const loads = shared((lab) =>
  repeated(async () => {
    const native = timeOf(() => lab.apt.load());
    return lab.withTab(async (tab) => {
      const times = await (await filesFromDisk(tab.page, [lab.index])).evaluate(watchOpening);
      await tab.checkFiles();
      // Whatever is built on first use counts towards the peak.
      await tab.time("/dependents/libc6");
      return { native, ...times, memory: await tab.peakMemory() };
    });
  }),
);

const peer = "`xz -d -T1`, `apt-cache gencaches`";
const besideApt = (figure) => async (lab) => {
  const figures = await loads(lab);
  return { ours: figures[figure], native: figures.native };
};

export default [
  { name: "Drop until searchable", peer, required: 1.25, aim: 0.5, measure: besideApt("searchable") },
  { name: "First rows on screen", peer, required: 0.4, aim: 0.15, measure: besideApt("firstRows") },
  {
    name: "Longest main-thread task while loading",
    // The browser reports no task shorter than 50 ms.
    measure: async (lab) => ({ ours: (await loads(lab)).longestTask, floor: 50, limit: 100 }),
  },
  {
    name: "Peak memory of the tab",
    unit: "MB",
    async measure(lab) {
      return { ours: (await loads(lab)).memory / 1e6, limit: 300 + (3 * fs.statSync(lab.apt.text).size) / 1e6 };
    },
  },
];
