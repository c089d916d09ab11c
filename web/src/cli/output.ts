// The standard output and the exit status.
import { createWriteStream, fstatSync } from "node:fs";
import { formatNumber } from "../math/format-number.ts";
import { fileError } from "./files.ts";

export const EXIT_MISMATCH = 1;
export const EXIT_BAD_INPUT = 2;

export type Table = readonly (readonly (string | number)[])[];

export class ClosedPipe extends Error {}

// On a disk that is nearly full, `process.stdout` writes what fits and reports no error.
const stdout = fstatSync(1).isFile()
  ? createWriteStream("", { fd: 1, autoClose: false }).on("error", () => {})
  : process.stdout;

export function outputError(error: NodeJS.ErrnoException): Error {
  if (error.code === "EPIPE") return new ClosedPipe();
  return fileError("write", "to the standard output", error);
}

/** Waits for a slow reader, so that the output does not pile up in memory. */
export function print(text: string | Uint8Array): Promise<void> {
  return new Promise((resolve, reject) => {
    stdout.write(text, (error) => (error ? reject(outputError(error)) : resolve()));
  });
}

/** Big numbers become `"0x…"` strings, and what is absent becomes null. */
export function formatJson(value: unknown): string {
  const replacer = (_: string, field: unknown): unknown =>
    typeof field === "bigint" ? formatNumber(field, "hex") : (field ?? null);
  return `${JSON.stringify(value, replacer, 2)}\n`;
}

export function formatTable(rows: Table): string {
  const widthOf = (column: number): number =>
    rows.reduce((widest, row) => Math.max(widest, String(row[column]).length), 0);
  const widths = rows[0]?.map((_, column) => widthOf(column)) ?? [];
  const lines = rows.map((row) =>
    row.map((cell, column) => String(cell).padEnd(widths[column] ?? 0)).join("  "),
  );
  return lines.map((line) => `${line.trimEnd()}\n`).join("");
}
