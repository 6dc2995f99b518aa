// Times the built page in Chromium beside the native tools, then runs the Go benchmarks on the same index.
//
// DEBSCOPE_SUITE and DEBSCOPE_ARCH choose the index; DEBSCOPE_MIRROR replaces the mirror that apt is set up with.
// Downloads are kept in .cache/bench. The run fails if a figure misses what is required of it.
//
// A file in cases/ exports a list of cases. Each has a `name`, a `unit` if that is not ms, and `measure(lab)`,
// which gives one of:
//
//   { ours, native }   for a case with a `peer`; its `required` and `aim` are the most that the ratio should be
//   { ours, limit }    for a case that stands alone; with `floor` too, if smaller figures cannot be told apart
import { dist, Failure, run } from "../tools/project.mjs";
import { serve } from "../tools/server.mjs";
import { AptRoot, architecture, download, suite } from "./archive.mjs";
import comparing from "./cases/comparing.mjs";
import exporting from "./cases/export.mjs";
import intake from "./cases/intake.mjs";
import loading from "./cases/loading.mjs";
import relations from "./cases/relations.mjs";
import review from "./cases/review.mjs";
import search from "./cases/search.mjs";
import solving from "./cases/solving.mjs";
import { fallsShort, heading, row } from "./report.mjs";
import { withTab } from "./tab.mjs";
import { timeViews } from "./views.mjs";

const cases = [...loading, ...search, ...relations, ...solving, ...intake, ...review, ...exporting, ...comparing];
const everyView = { name: "Every view and export, at three sizes" };
const goBenchmarks = { name: "Go benchmarks" };

const names = (some) => some.map(({ name }) => `\n  ${name}`).join("");

async function measureAll(chosen, index, withViews) {
  const apt = new AptRoot(index);
  const site = await serve(dist);
  const lab = { index, apt, withTab: (use) => withTab(site.url, use) };
  try {
    console.log(`\n${heading(lab)}`);
    const results = [];
    for (const one of chosen) {
      results.push({ ...one, ...(await one.measure(lab)) });
      console.log(row(results.at(-1)));
    }
    if (withViews) await timeViews(lab);
    return results;
  } finally {
    site.close();
    apt.remove();
  }
}

/** Runs the cases whose names hold `filter`, which is in lower case. */
export async function bench(filter) {
  const wanted = ({ name }) => name.toLowerCase().includes(filter);
  const all = [...cases, everyView, goBenchmarks];
  if (!all.some(wanted)) throw new Failure(`No case is named like "${filter}". The cases are:${names(all)}`);

  const index = download(`${suite}/main/binary-${architecture}/Packages.xz`);
  const results = [...cases, everyView].some(wanted)
    ? await measureAll(cases.filter(wanted), index, wanted(everyView))
    : [];
  if (wanted(goBenchmarks)) {
    console.log();
    run(["go", "test", "-run=^$", "-bench=.", "-benchmem", "./..."], { env: { DEBSCOPE_INDEX: index } });
  }
  const missed = results.filter(fallsShort);
  if (missed.length > 0) throw new Failure(`\nShort of what is required:${names(missed)}`);
}
