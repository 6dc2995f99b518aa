const whole = new Intl.NumberFormat("en");
const units = ["B", "kB", "MB", "GB", "TB", "PB"];

export const number = (n: number) => whole.format(n);

export const count = (n: number, one: string, many = `${one}s`) => `${number(n)} ${n === 1 ? one : many}`;

/** A size to three figures, in powers of 1,000 as apt shows it. */
export function size(bytes: number): string {
  let value = Math.abs(bytes);
  let unit = 0;
  for (; value >= 999.5 && unit < units.length - 1; unit++) value /= 1000;
  return `${bytes < 0 ? "−" : ""}${unit === 0 ? value : value.toPrecision(3)}\u00a0${units[unit]}`;
}
