import index from "./Packages?bytes";
import key from "./upload/key.asc?bytes";
import orig from "./upload/rain-gauge_1.2.orig.tar.gz?bytes";
import packaging from "./upload/rain-gauge_1.2-1.debian.tar.xz?bytes";
import dsc from "./upload/rain-gauge_1.2-1.dsc?bytes";
import deb from "./upload/rain-gauge_1.2-1_all.deb?bytes";
import buildinfo from "./upload/rain-gauge_1.2-1_amd64.buildinfo?bytes";
import changes from "./upload/rain-gauge_1.2-1_amd64.changes?bytes";

interface Example {
  title: string;
  about: string;
  /** The files, by name, as they would be dropped one lot after another. */
  drops: Record<string, Uint8Array<ArrayBuffer>>[];
}

export const examples: Example[] = [
  {
    title: "An index",
    about: "A made-up repository, with alternatives, virtual packages and a cycle",
    drops: [{ Packages: index }],
  },
  {
    title: "A signed upload",
    about: "A .changes with its files, and the throw-away key that signed it",
    drops: [
      { "example-key.asc": key },
      {
        "rain-gauge_1.2-1_amd64.changes": changes,
        "rain-gauge_1.2-1.dsc": dsc,
        "rain-gauge_1.2.orig.tar.gz": orig,
        "rain-gauge_1.2-1.debian.tar.xz": packaging,
        "rain-gauge_1.2-1_all.deb": deb,
        "rain-gauge_1.2-1_amd64.buildinfo": buildinfo,
      },
    ],
  },
  {
    title: "A build record",
    about: "What a build made, and what was installed at the time",
    drops: [{ "rain-gauge_1.2-1_amd64.buildinfo": buildinfo }],
  },
];
