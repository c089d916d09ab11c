/** From the largest unit down, each with the least duration that it suits. */
const UNITS = [
  { name: "h", seconds: 3600, least: 7200 },
  { name: "min", seconds: 60, least: 120 },
  { name: "s", seconds: 1, least: 1 },
  { name: "ms", seconds: 1e-3, least: 1e-3 },
  { name: "µs", seconds: 1e-6, least: 1e-6 },
];
const SMALLEST = { name: "ns", seconds: 1e-9 };

/** "12 s", "3.4 min", "57 µs". */
export function formatDuration(seconds: number, digits = 2): string {
  const unit = UNITS.find(({ least }) => seconds >= least) ?? SMALLEST;
  return `${Number((seconds / unit.seconds).toPrecision(digits))} ${unit.name}`;
}
