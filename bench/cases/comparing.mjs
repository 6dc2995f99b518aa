// Comparing two suites, and checking one.
import { view } from "../../tools/browser.mjs";
import { architecture, download, otherSuite, suite } from "../archive.mjs";
import { repeated } from "../measure.mjs";

export default [
  {
    name: `Compare ${suite} with ${otherSuite}, once both are open`,
    measure: (lab) =>
      repeated(() =>
        lab.withTab(async (tab) => {
          await tab.open(lab.index, download(`${otherSuite}/main/binary-${architecture}/Packages.xz`));
          const [older, newer] = (await view(tab.page, "/files")).files;
          return { ours: (await tab.time("/diff", { old: older.id, new: newer.id })).time, limit: 500 };
        }),
      ),
  },
  {
    name: "Health of one index, installability apart",
    measure: (lab) =>
      repeated(() =>
        lab.withTab(async (tab) => {
          await tab.open(lab.index);
          return { ours: (await tab.time("/health", { installability: 0 })).time, limit: 1000 };
        }),
      ),
  },
];
