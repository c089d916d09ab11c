import { formatNumber } from "../math/format-number.ts";

export const EXIT_MISMATCH = 1;
export const EXIT_BAD_INPUT = 2;

/** Big numbers become `"0x…"` strings, and what is absent becomes null. */
export function formatJson(value: unknown): string {
  const replacer = (_: string, field: unknown): unknown =>
    typeof field === "bigint" ? formatNumber(field, "hex") : (field ?? null);
  return JSON.stringify(value, replacer, 2);
}

export function printJson(value: unknown): void {
  console.log(formatJson(value));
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
