// Saving every row of the table.
import { repeated } from "../measure.mjs";

export default ["csv", "json", "deb822"].map((format) => ({
  name: `Export every row as ${format}`,
  measure: (lab) =>
    repeated(() =>
      lab.withTab(async (tab) => {
        await tab.open(lab.index);
        const ours = await tab.page.evaluate(async (wanted) => {
          const start = performance.now();
          await window.debscope.export("/packages", wanted);
          return performance.now() - start;
        }, format);
        return { ours, limit: 1000 };
      }),
    ),
}));
