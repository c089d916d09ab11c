// The products that a core's testbench computes.
import { vectorCases } from "../designs/corner-vectors.ts";
import type { Operands } from "../designs/design.ts";
import { findProblems, throwProblem } from "../designs/operands.ts";
import { operandsBelow, randomOperands } from "../designs/presets.ts";
import { expectedResult, type Multiplier } from "../designs/product.ts";
import type { HostJob } from "../engine/host.ts";
import { at, range } from "../math/arrays.ts";
import { seededRandom } from "../math/random.ts";

export interface Case {
  operands: Operands;
  job: HostJob;
  /** From the one-line formula, and never from the RTL. */
  expected: bigint;
}

export const SEED = 1n;
const MOST_RANDOM_CASES = 16;
/** So many that a word of one bit is not zero in all of them by chance. */
const SAMPLES = 40;

export function caseOf({ model, design }: Multiplier, operands: Operands): Case {
  throwProblem(findProblems(model.info, design, operands)[0]);
  const job = design.plan(operands);
  if ("protocol" in job) throw new Error(`${model.name} does not have the host port.`);
  return { operands, job, expected: expectedResult(design, operands) };
}

export function randomSamples(multiplier: Multiplier): Case[] {
  const { model, design } = multiplier;
  const random = seededRandom(SEED);
  return range(SAMPLES).map(() => caseOf(multiplier, randomOperands(model.info, design, random)));
}

/** At most `count` of the items, evenly spread. */
function thinned<Item>(items: readonly Item[], count: number): Item[] {
  const kept = Math.min(count, items.length);
  return range(kept).map((index) => at(items, Math.floor((index * items.length) / kept)));
}

/** `first`, some random products with its modulus, and as many corner cases as `most` leaves room for. */
export function chooseCases(multiplier: Multiplier, first: Operands, most: number): Case[] {
  const { model, design } = multiplier;
  const random = seededRandom(SEED);
  const randomCount = Math.min(MOST_RANDOM_CASES, Math.floor((most - 1) / 3));
  const { m, set } = first;
  const randomOnes = range(randomCount).map((): Operands => {
    if (m === undefined) return randomOperands(model.info, design, random);
    return { ...operandsBelow(design.isUnreduced ? 2n * m : m, random), m, set };
  });
  const corners =
    design.polynomials?.worstCases.map(({ operands }) => operands) ??
    vectorCases(multiplier, { seed: SEED, count: 0 });
  // The wrapper writes no command, so a mode does not come along.
  const chosen = [
    { ...first, mode: undefined },
    ...randomOnes,
    ...thinned(corners, most - 1 - randomCount),
  ];
  return chosen.map((operands) => caseOf(multiplier, operands));
}
