import { stringify } from "csv-stringify/browser/esm/sync";
import { formatNumber } from "../../math/format-number.ts";
import type { CheckedCase } from "./check-file.ts";

const COLUMNS = [
  "line",
  "status",
  "op",
  "x",
  "y",
  "e",
  "m",
  "rbits",
  "expect",
  "result",
  "r",
  "reason",
];

/** A spreadsheet keeps `0x…` as text, unrounded, and needs the byte-order mark to read UTF-8. */
export function resultsCsv(cases: CheckedCase[]): string {
  const text = stringify(cases, {
    header: true,
    columns: COLUMNS,
    escape_formulas: true,
    cast: { bigint: (value) => formatNumber(value, "hex") },
  });
  return `\ufeff${text}`;
}
