import type { Divergence } from "../engine/checkpoint.ts";
import { formatNumber, mention } from "../math/format-number.ts";
import { plainText } from "../scene/rich-text.ts";

export const EXIT_MISMATCH = 1;
export const EXIT_BAD_INPUT = 2;

/** Big numbers become `"0x…"` strings, and what is absent becomes null. */
export function printJson(value: unknown): void {
  const replacer = (_: string, field: unknown): unknown =>
    typeof field === "bigint" ? formatNumber(field, "hex") : (field ?? null);
  console.log(JSON.stringify(value, replacer, 2));
}

export function printTable(rows: readonly (readonly (string | number)[])[]): void {
  const widthOf = (column: number): number =>
    rows.reduce((widest, row) => Math.max(widest, String(row[column]).length), 0);
  const widths = rows[0]?.map((_, column) => widthOf(column)) ?? [];
  const lines = rows.map((row) =>
    row.map((cell, column) => String(cell).padEnd(widths[column] ?? 0)).join("  "),
  );
  console.log(lines.map((line) => line.trimEnd()).join("\n"));
}

export function describeDivergence(divergence: Divergence): string {
  const { cycle, signal, expected, actual, kind } = divergence;
  const label = plainText(divergence.label);
  if (kind === "missing") return `by cycle ${cycle}, ${signal} had not announced ${label}`;
  if (kind === "surplus") return `in cycle ${cycle}, ${signal} announced ${label} once too often`;
  return `in cycle ${cycle}, ${signal} (${label}) is ${mention(actual)}, not ${mention(expected)}`;
}
