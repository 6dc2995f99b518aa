// Searching an open index. Both sides get the same questions, each once, so that no cache of answers can help.
import { Failure } from "../../tools/project.mjs";
import { medians, timeOf } from "../measure.mjs";

const words = ["libqt5", "python yaml", "kernel", "font", "http server", "lib", "chess", "documentation", "rust crate"];

const fields = [
  ["Maintainer", "python"],
  ["Homepage", "github.com"],
  ["Section", "science"],
  ["Tag", "role::program"],
  ["Filename", "/libx"],
  ["Maintainer", "perl"],
  ["Version", "dfsg"],
];

/** `questions` pairs each of the page's queries with the native command that asks the same. */
function compare(lab, questions) {
  return lab.withTab(async (tab) => {
    await tab.open(lab.index);
    return medians(questions, async ({ q, command }) => {
      const { time, total } = await tab.time("/packages", { q });
      if (!total) throw new Failure(`The page found nothing for ${q}`);
      return { ours: time, native: timeOf(() => lab.apt.run(command)) };
    });
  });
}

export default [
  {
    name: "Word search",
    peer: "`apt-cache search`",
    required: 0.1,
    aim: 0.03,
    measure(lab) {
      const questions = words.map((q) => ({ q, command: ["apt-cache", "search", ...q.split(" ")] }));
      return compare(lab, questions);
    },
  },
  {
    name: "Field search",
    peer: "`grep-dctrl`",
    required: 0.5,
    aim: 0.15,
    measure(lab) {
      // Without -i, which the page's search implies, grep-dctrl is at its quickest.
      const questions = fields.map(([field, text]) => ({
        q: `${field}:"${text}"`,
        command: ["grep-dctrl", "-s", "Package", "-F", field, text, lab.apt.text],
      }));
      return compare(lab, questions);
    },
  },
];
