// Tries a student's repair of a hunt's fault.
import type { Operands } from "../designs/design.ts";
import { randomOperands, worstCases } from "../designs/presets.ts";
import { type Multiplier, runProduct } from "../designs/product.ts";
import type { Run } from "../engine/run.ts";
import { seededRandom } from "../math/random.ts";

const RANDOM_CASES = 64;

export interface Retest {
  count: number;
  failures: { operands: Operands; run: Run }[];
}

/** The student's own failing case comes first, since the corner cases may miss a rare fault. */
export function retest(multiplier: Multiplier, failing: Operands): Retest {
  const { model, design } = multiplier;
  const random = seededRandom(1n);
  const cases = [
    failing,
    ...worstCases(model.info, design).map(({ operands }) => operands),
    ...Array.from({ length: RANDOM_CASES }, () => randomOperands(model.info, design, random)),
  ];
  const runs = cases.map((operands) => ({ operands, run: runProduct(multiplier, operands) }));
  return { count: cases.length, failures: runs.filter(({ run }) => run.verdict !== "passed") };
}
