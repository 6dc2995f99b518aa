// Writes the results as Markdown.
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { findChromium, output } from "../tools/project.mjs";
import { architecture, suite } from "./archive.mjs";

export const tableRow = (cells) => `| ${cells.join(" | ")} |`;
export const amount = (value, unit = "ms") => `${value.toFixed(value < 10 ? 1 : 0)} ${unit}`;
const megabytes = (file) => amount(fs.statSync(file).size / 1e6, "MB");

/** What was measured, on what, and the head of the table. */
export function heading({ index, apt }) {
  const packages = Number(apt.run(["grep", "-c", "^Package:", apt.text])).toLocaleString("en");
  const memory = Math.round(os.totalmem() / 2 ** 30);
  const versions = [
    output([findChromium(), "--version"]).match(/^\D*[\d.]+/)[0],
    output(["go", "env", "GOVERSION"]).trim(),
    apt.run(["apt-cache", "--version"]).match(/^apt \S+/)[0],
  ];
  const columns = ["Work", "debscope", "Native", "Ratio", "Required", "Aim"];
  return [
    `Debian ${suite} main ${architecture}: ${path.basename(index)} of ${megabytes(index)}, ${megabytes(apt.text)} unpacked, ${packages} packages.`,
    `${os.cpus()[0].model}, ${os.availableParallelism()} cores, ${memory} GiB; ${versions.join(", ")}. Figures are medians.`,
    "",
    tableRow(columns),
    tableRow(columns.map(() => "---")),
  ].join("\n");
}

export const fallsShort = ({ ours, native, required, limit }) => ours > (limit ?? required * native);

/** The row of a case joined with its figures. */
export function row(result) {
  const { name, peer, unit, ours, native, required, aim, limit, floor } = result;
  const target = limit ? amount(limit, unit) : required && `${required}x`;
  return tableRow([
    name,
    ours < floor ? `under ${amount(floor, unit)}` : amount(ours, unit),
    native && `${amount(native, unit)} (${peer})`,
    native && `${(ours / native).toPrecision(2)}x`,
    fallsShort(result) ? `${target}, **missed**` : target,
    aim && `${aim}x${ours <= aim * native ? ", reached" : ""}`,
  ]);
}
