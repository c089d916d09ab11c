// What is made of a file's checked cases: a table to save, and a model that suits them better.
import { stringify } from "csv-stringify/browser/esm/sync";
import { CATALOG } from "../../designs/catalog.ts";
import type { ModelInfo } from "../../engine/manifest.ts";
import { bitLength } from "../../math/bits.ts";
import { formatNumber } from "../../math/format-number.ts";
import { formatList } from "../../math/polynomial.ts";
import type { CheckedCase } from "./check-file.ts";

const COLUMNS = "line status op x y e m rbits expect result r reason actual factor".split(" ");

function withListsAsText(checked: CheckedCase): object {
  if (!checked.lists) return checked;
  const { x, y, answers } = checked.lists;
  const texts = { x, y, expect: answers[0], actual: answers[1], result: checked.coefficients };
  const entries = Object.entries(texts).map(([name, list]) => [name, list && formatList(list)]);
  return { ...checked, ...Object.fromEntries(entries) };
}

/** A spreadsheet keeps `0x…` as text, unrounded, and needs the byte-order mark to read UTF-8. */
export function resultsCsv(cases: CheckedCase[]): string {
  const text = stringify(cases.map(withListsAsText), {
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
  for (const { x, y, m } of cases.flatMap(({ operands, lists }) =>
    lists ? [] : (operands ?? []),
  )) {
    widths[m === undefined ? "integer" : "modular"].push(bitLength(m ?? x | y));
  }
  const takenBy = ({ operation, bits, params }: ModelInfo): number =>
    operation === "polynomial"
      ? cases.filter(({ lists, m }) => lists && Number(m) === params.q).length
      : widths[operation].filter((width) => width <= bits).length;
  const score = (info: ModelInfo): { info: ModelInfo; taken: number; isKin: number } => ({
    info,
    taken: takenBy(info),
    isKin: Number(info.design === present.design),
  });
  const [best] = CATALOG.filter(({ toy }) => !toy)
    .map(score)
    .sort((a, b) => b.taken - a.taken || b.isKin - a.isKin || a.info.bits - b.info.bits);
  return best && best.taken > score(present).taken ? best.info : undefined;
}
