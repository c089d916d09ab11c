// Polynomials in Z_q[X] / (X^n + 1). A run carries one as a single number, a coefficient to a word.
import { range } from "./arrays.ts";
import { bitLength, joinWords, splitWords } from "./bits.ts";
import { formatNumber, type Radix } from "./format-number.ts";
import { mod } from "./modular.ts";

export const COEFFICIENT_BITS = 32;

export interface Ring {
  n: number;
  q: bigint;
}

/** With the transform that multiplies in it. `root` has the order 2^(layers + 1). */
export interface TransformRing extends Ring {
  layers: number;
  root: bigint;
}

/** Lowest degree first, each from 0 to q − 1. */
export function pack(coefficients: readonly bigint[]): bigint {
  return joinWords(coefficients, COEFFICIENT_BITS);
}

export function unpack(packed: bigint, n: number): bigint[] {
  return splitWords(packed, COEFFICIENT_BITS, n);
}

/** The coefficients up to the highest that is not 0. */
export function unpackShort(packed: bigint): bigint[] {
  return unpack(packed, Math.max(1, Math.ceil(bitLength(packed) / COEFFICIENT_BITS)));
}

export function formatList(coefficients: readonly bigint[], radix: Radix = "dec"): string {
  return `[${coefficients.map((value) => formatNumber(value, radix)).join(", ")}]`;
}

/** Schoolbook multiplication, in which X^n is `wrap`. */
export function polynomialProduct(
  x: readonly bigint[],
  y: readonly bigint[],
  { n, q }: Ring,
  wrap = -1n,
): bigint[] {
  const sums = range(n).map(() => 0n);
  for (const [i, a] of x.entries()) {
    for (const [j, b] of y.entries()) {
      const place = (i + j) % n;
      sums[place] = (sums[place] ?? 0n) + (i + j < n ? a * b : wrap * a * b);
    }
  }
  return sums.map((sum) => mod(sum, q));
}
