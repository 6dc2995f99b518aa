// Following relations backwards.
import { Failure } from "../../tools/project.mjs";
import { repeated, timeOf } from "../measure.mjs";

/** Each run has a new tab, which has been asked only about the packages in `earlier`. */
const dependentsOfLibc = (earlier) => (lab) =>
  repeated(() =>
    lab.withTab(async (tab) => {
      await tab.open(lab.index);
      for (const name of earlier) await tab.time(`/dependents/${name}`);
      const { time, total } = await tab.time("/dependents/libc6");
      if (!total) throw new Failure("The page found no dependents of libc6");
      return { ours: time, native: timeOf(() => lab.apt.run(["apt-cache", "rdepends", "libc6"])) };
    }),
  );

const peer = "`apt-cache rdepends`";

export default [
  {
    name: "Dependents of libc6, after another package's",
    peer,
    required: 0.25,
    aim: 0.1,
    measure: dependentsOfLibc(["libssl-dev"]),
  },
  { name: "Dependents of libc6, as the first question", peer, measure: dependentsOfLibc([]) },
];
