import { CATALOG } from "../../designs/catalog.ts";
import type { ModelInfo } from "../../engine/manifest.ts";
import { bitLength } from "../../math/bits.ts";
import type { CheckedCase } from "./check-file.ts";

/** The smallest model that is of the right kind and width for the most cases, if it beats this one. */
export function betterModel(present: ModelInfo, cases: CheckedCase[]): ModelInfo | undefined {
  const widths = { modular: [] as number[], integer: [] as number[] };
  for (const { operands } of cases) {
    const { x, y, m } = operands;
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
