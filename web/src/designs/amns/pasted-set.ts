import { InputError } from "../../input/errors.ts";
import { mention } from "../../math/format-number.ts";
import { completeSet } from "./generator.ts";
import { BOUND, brokenCondition, type ParameterSet } from "./parameter-set.ts";
import { magnitude } from "./polynomial.ts";
import { parseSet } from "./set-text.ts";
import { mostRho, phiOf, type Shape } from "./shape.ts";

function misfit(set: ParameterSet, p: bigint, { n, mostLambda }: Shape): string | undefined {
  if (set.p !== p) return `The set is for p = ${mention(set.p)}, but m is ${mention(p)}.`;
  if (set.n !== n) return `The set has n = ${set.n} coefficients, but this model has ${n}.`;
  if (magnitude(set.lambda) > BigInt(mostLambda)) {
    return `The set has λ = ${mention(set.lambda)}, but this model holds |λ| ≤ ${mostLambda}.`;
  }
  return undefined;
}

/** Verifies a user's set for the modulus p. One made for another φ keeps its γ, λ and M. */
export function adoptSet(text: string, p: bigint, shape: Shape): ParameterSet {
  const set = parseSet(text);
  const problem = misfit(set, p, shape) ?? brokenCondition(set);
  if (problem) throw new InputError(problem);
  if (set.phi === phiOf(shape) && set.rho <= mostRho(shape)) return set;
  const refitted = completeSet(set, shape);
  if (refitted) return refitted;
  throw new InputError(
    `The set is sound, but its M is too large for this model: with φ = 2^${shape.r}, ` +
      `no ρ up to 2^${shape.w - 1} meets the bound ${BOUND}.`,
  );
}
