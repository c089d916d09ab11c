// Finds a parameter set for a prime, after Didier, Dosso and Véron, "Efficient modular operations
// using the Adapted Modular Number System". Nothing is random: a prime always gives the same set.
import { at, range } from "../../math/arrays.ts";
import { reduceLattice } from "../../math/lll.ts";
import { modPow } from "../../math/modular.ts";
import { rootsModPrime } from "../../math/prime-field.ts";
import type { SearchProgress } from "../design.ts";
import {
  isInvertible,
  negatedInverse,
  type ParameterSet,
  rowSum,
  staysBelowRho,
} from "./parameter-set.ts";
import { constant, magnitude, type Polynomial } from "./polynomial.ts";
import { mostRho, phiOf, type Shape } from "./shape.ts";

export type Report = (progress: SearchProgress) => void;

/** What a search that found nothing went through. */
export interface Tried {
  /** The values of λ that have an n-th root. */
  lambdas: bigint[];
  lattices: number;
}

/** Small first, for the tightest bound. With λ = 1, E factors and M is long, so it comes last. */
function lambdasOf({ mostLambda }: Shape): bigint[] {
  const larger = range(mostLambda - 1).flatMap((index) => [index + 2, -index - 2]);
  return [-1, ...larger, 1].map(BigInt);
}

/** A reduced basis of the polynomials that vanish at γ, which p and the X^i − γ^i span. */
function zerosOf(p: bigint, n: number, gamma: bigint, lambda: bigint): Polynomial[] {
  // The row sum counts every coefficient but the first |λ| times, so LLL should too.
  const weight = magnitude(lambda);
  const basis = range(n).map((i) =>
    i === 0 ? constant(p, n) : constant(-modPow(gamma, BigInt(i), p), n).with(i, weight),
  );
  return reduceLattice(basis).map((row) => row.map((value, k) => (k > 0 ? value / weight : value)));
}

/** The sums of basis vectors with weights −1, 0 and 1, but only one of each pair ±M. */
function combinationsOf(basis: Polynomial[]): Polynomial[] {
  let sums: Polynomial[] = [];
  for (const vector of basis) {
    const shifted = (sign: bigint): Polynomial[] =>
      sums.map((sum) => sum.map((value, k) => value + sign * at(vector, k)));
    sums = [...sums, vector, ...shifted(1n), ...shifted(-1n)];
  }
  return sums;
}

/** One of the basis vectors is always invertible, since the lattice holds the odd constant p. */
function shortestInvertible(basis: Polynomial[], lambda: bigint): Polynomial {
  return combinationsOf(basis)
    .filter((m) => isInvertible(m, lambda))
    .map((m) => ({ m, size: rowSum(m, lambda) }))
    .reduce((best, next) => (next.size < best.size ? next : best)).m;
}

/** The set with this M on a model: its φ, and the least power of two that will do as ρ. */
export function completeSet(
  { p, gamma, lambda, m }: Pick<ParameterSet, "p" | "gamma" | "lambda" | "m">,
  shape: Shape,
): ParameterSet | undefined {
  const { n } = shape;
  const phi = phiOf(shape);
  for (let rho = 2n; rho <= mostRho(shape); rho *= 2n) {
    if (!staysBelowRho({ n, lambda, rho, phi, m })) continue;
    return { p, n, gamma, lambda, rho, phi, m, mPrime: negatedInverse(m, lambda, phi) };
  }
  return undefined;
}

/** The first set that fits the shape, for an odd prime p. */
export function generateSet(
  p: bigint,
  shape: Shape,
  report?: Report,
): { set: ParameterSet | undefined; tried: Tried } {
  const { n } = shape;
  const tried: Tried = { lambdas: [], lattices: 0 };
  const lambdas = lambdasOf(shape).filter((lambda) => lambda % p !== 0n);
  for (const [index, lambda] of lambdas.entries()) {
    const share = index / lambdas.length;
    report?.({ share, message: `λ = ${lambda}: looking for a root γ of X^${n} − λ` });
    // −γ gives the same lattice with some signs changed.
    const gammas = rootsModPrime(lambda, n, p).filter((gamma) => 2n * gamma < p);
    if (gammas.length > 0) tried.lambdas.push(lambda);
    for (const [root, gamma] of gammas.entries()) {
      const message = `λ = ${lambda}: reducing lattice ${root + 1} of ${gammas.length}`;
      report?.({ share, message });
      tried.lattices += 1;
      const m = shortestInvertible(zerosOf(p, n, gamma, lambda), lambda);
      const set = completeSet({ p, gamma, lambda, m }, shape);
      if (set) return { set, tried };
    }
  }
  return { set: undefined, tried };
}
