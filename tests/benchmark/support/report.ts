// Statistics and Markdown tables for the benchmarks.

export function percentile(values, share) {
  return values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1];
}

export function median(values) {
  return percentile(values, 0.5);
}

export function geometricMean(values) {
  return Math.exp(values.reduce((sum, value) => sum + Math.log(value), 0) / values.length);
}

export function rounded(value) {
  return value >= 100 ? Math.round(value).toLocaleString("en") : value.toPrecision(2 + (value > 1));
}

export function printTable(rows) {
  const headings = Object.keys(rows[0]);
  const lines = [headings, headings.map(() => "---"), ...rows.map(Object.values)];
  console.log(`\n${lines.map((cells) => `| ${cells.join(" | ")} |`).join("\n")}\n`);
}

/** One row of the summary. `target` is `{ most }` or `{ least }`. */
export function verdict(measure, value, unit, { most, least }) {
  const holds = most === undefined ? value >= least : value <= most;
  const shown = Number.isInteger(value) ? value : rounded(value);
  return {
    Measure: measure,
    Measured: `${shown}${unit}`,
    Target: `${most === undefined ? `≥ ${least}` : `≤ ${most}`}${unit}`,
    Holds: holds ? "yes" : "**no**",
  };
}
