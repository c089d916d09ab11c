// Finds a parameter set for a prime, after Didier, Dosso and Véron, "Efficient modular operations
// using the Adapted Modular Number System". Nothing is random: a prime always gives the same set.
import { at, range } from "../../math/arrays.ts";
import { reduceLattice } from "../../math/lll.ts";
import { modPow } from "../../math/modular.ts";
import { rootsModPrime } from "../../math/prime-field.ts";
import type { SearchProgress } from "../design.ts";
import {
  isInvertible,
  type Measure,
  negatedInverse,
  oneSignedSum,
  type ParameterSet,
  productGrowth,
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

/** What a set is made from. */
type Zero = Pick<ParameterSet, "p" | "gamma" | "lambda" | "m">;

function shortest(zeros: Zero[], measure: Measure): Zero | undefined {
  let best: { zero: Zero; size: bigint } | undefined;
  for (const zero of zeros) {
    const size = measure(zero.m, zero.lambda);
    if (!best || size < best.size) best = { zero, size };
  }
  return best?.zero;
}

/** M(−X) vanishes at −γ. Its signs differ from M's, and so may its `oneSignedSum`. */
function mirrored({ p, gamma, lambda, m }: Zero): Zero {
  return { p, gamma: p - gamma, lambda, m: m.map((value, k) => (k % 2 === 0 ? value : -value)) };
}

function powersOfTwo({ w }: Shape): bigint[] {
  return range(w - 1).map((exponent) => 2n << BigInt(exponent));
}

function setWith(
  zero: Zero,
  shape: Shape,
  rhos: bigint[],
  measure: Measure,
): ParameterSet | undefined {
  const { p, gamma, lambda, m } = zero;
  const [n, phi] = [shape.n, phiOf(shape)];
  const rho = rhos.find((rho) => staysBelowRho({ n, lambda, rho, phi, m }, measure));
  return rho
    ? { p, n, gamma, lambda, rho, phi, m, mPrime: negatedInverse(m, lambda, phi) }
    : undefined;
}

/** By the row sum, with a power of two as ρ: a set that is easy to check by hand. */
function plainSet(zero: Zero, shape: Shape): ParameterSet | undefined {
  return setWith(zero, shape, powersOfTwo(shape), rowSum);
}

/** By the exact bound on Q·M, and failing a power of two with the ρ that leaves M most room. */
function tightSet(zero: Zero, shape: Shape): ParameterSet | undefined {
  const roomiest = phiOf(shape) / (2n * productGrowth(shape.n, zero.lambda)) + 1n;
  const between = roomiest > 2n && roomiest < mostRho(shape) ? [roomiest] : [];
  return setWith(zero, shape, [...powersOfTwo(shape), ...between], oneSignedSum);
}

/** Examples are drawn from the primes with plain sets. */
export function isPlain(set: ParameterSet, shape: Shape): boolean {
  return plainSet(set, shape) !== undefined;
}

/** The set with this M on a model: its φ, and a ρ that will do. */
export function completeSet(zero: Zero, shape: Shape): ParameterSet | undefined {
  return plainSet(zero, shape) ?? tightSet(zero, shape);
}

/** For an odd prime p, the first plain set that fits the shape, or else the first tight one. */
export function generateSet(
  p: bigint,
  shape: Shape,
  report?: Report,
): { set: ParameterSet | undefined; tried: Tried } {
  const { n } = shape;
  const tried: Tried = { lambdas: [], lattices: 0 };
  let tight: ParameterSet | undefined;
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
      // By either measure, a row sum of 2ρ is too long.
      const zeros = combinationsOf(zerosOf(p, n, gamma, lambda))
        .filter((m) => rowSum(m, lambda) < 2n * mostRho(shape) && isInvertible(m, lambda))
        .map((m) => ({ p, gamma, lambda, m }));
      const plainest = shortest(zeros, rowSum);
      const set = plainest && plainSet(plainest, shape);
      if (set) return { set, tried };
      if (tight) continue;
      const tightest = shortest([...zeros, ...zeros.map(mirrored)], oneSignedSum);
      tight = tightest && tightSet(tightest, shape);
    }
  }
  return { set: tight, tried };
}
