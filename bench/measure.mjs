// Ways to take a figure. Times are wall-clock milliseconds.

const runs = 5;

export function median(values) {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[Math.floor((sorted.length - 1) / 2)] + sorted[Math.floor(sorted.length / 2)]) / 2;
}

export function timeOf(work) {
  const start = performance.now();
  work();
  return performance.now() - start;
}

/** Samples each input in turn. A sample is an object of figures, and the result holds the median of each. */
export async function medians(inputs, sample) {
  const samples = [];
  for (const input of inputs) samples.push(await sample(input));
  return Object.fromEntries(Object.keys(samples[0]).map((key) => [key, median(samples.map((one) => one[key]))]));
}

/** The medians of a few runs of one sample. */
export const repeated = (sample) => medians(Array.from({ length: runs }), sample);

/** Lets several cases report from one measurement, whichever of them are chosen. */
export function shared(measure) {
  let result;
  return (lab) => (result ??= measure(lab));
}
