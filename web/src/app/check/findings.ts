// What is made of a file's checked cases: a table to save, and a model that suits them better.
import { stringify } from "csv-stringify/browser/esm/sync";
import { CATALOG } from "../../designs/catalog.ts";
import type { ModelInfo } from "../../engine/manifest.ts";
import { bitLength } from "../../math/bits.ts";
import { formatNumber } from "../../math/format-number.ts";
import type { CheckedCase } from "./check-file.ts";

const COLUMNS = "line status op x y e m rbits expect result r reason actual factor".split(" ");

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

/** The smallest model that is of the right kind and width for the most cases, if it beats this one. */
export function betterModel(present: ModelInfo, cases: CheckedCase[]): ModelInfo | undefined {
  const widths = { modular: [] as number[], integer: [] as number[] };
  for (const { x, y, m } of cases.flatMap(({ operands }) => operands ?? [])) {
    widths[m === undefined ? "integer" : "modular"].push(bitLength(m ?? x | y));
  }
  const score = (info: ModelInfo): { info: ModelInfo; taken: number; isKin: number } => ({
    info,
    taken: widths[info.operation].filter((bits) => bits <= info.bits).length,
    isKin: Number(info.design === present.design),
  });
  const [best] = CATALOG.filter(({ toy }) => !toy)
    .map(score)
    .sort((a, b) => b.taken - a.taken || b.isKin - a.isKin || a.info.bits - b.info.bits);
  return best && best.taken > score(present).taken ? best.info : undefined;
}
