// Install plans and installability, each as the first such question in its tab.
import { architecture } from "../archive.mjs";
import { medians, repeated, shared, timeOf } from "../measure.mjs";

const checks = shared((lab) =>
  medians([1, 2, 3], () =>
    lab.withTab(async (tab) => {
      // It exits with 1 if anything is broken.
      const native = timeOf(() =>
        lab.apt.run([
          "sh",
          "-c",
          'ln -f "$1" "$2" && installcheck "$0" "$2" || [ $? = 1 ]',
          architecture,
          lab.apt.text,
          `${lab.apt.folder}/Packages`,
        ]),
      );
      await tab.open(lab.index);
      await tab.time("/packages", { q: "editor" });
      const [check, search] = await Promise.all([
        tab.time("/installability"),
        tab.page.waitForTimeout(300).then(() => tab.time("/packages", { q: "kernel" })),
      ]);
      return { ours: check.time, native, search: search.time };
    }),
  ),
);

export default [
  {
    name: "Install plan for gnome, after another package's",
    peer: "`apt-get install --print-uris`",
    required: 0.1,
    aim: 0.03,
    measure: (lab) =>
      repeated(() =>
        lab.withTab(async (tab) => {
          await tab.open(lab.index);
          await tab.time("/install/curl", { recommends: 0 });
          const { time } = await tab.time("/install/gnome", { recommends: 0 });
          return {
            ours: time,
            native: timeOf(() =>
              lab.apt.run(["apt-get", "install", "-qq", "--print-uris", "--no-install-recommends", "gnome"]),
            ),
          };
        }),
      ),
  },
  { name: "Installability of everything", peer: "`installcheck`", required: 1, aim: 0.5, measure: checks },
  { name: "A search during that check", measure: async (lab) => ({ ours: (await checks(lab)).search, limit: 100 }) },
];
