// A parameter set, and the conditions under which multiplying with it is right.
import { range } from "../../math/arrays.ts";
import { bitLength } from "../../math/bits.ts";
import { mention } from "../../math/format-number.ts";
import { mod, modPow } from "../../math/modular.ts";
import { isProbablePrime } from "../../math/prime-field.ts";
import { constant, magnitude, multiplyModE, type Polynomial, valueAt } from "./polynomial.ts";

export interface ParameterSet {
  p: bigint;
  n: number;
  /** Where polynomials are evaluated: a root of E = X^n − λ modulo p. */
  gamma: bigint;
  lambda: bigint;
  /** Every coefficient of an operand or a result is below ρ in magnitude. */
  rho: bigint;
  phi: bigint;
  /** A representation of zero. */
  m: Polynomial;
  /** −1/M modulo (E, φ). */
  mPrime: Polynomial;
}

/** A K for which no coefficient of Q·M mod E exceeds K·(φ − 1) in magnitude. */
export type Measure = (m: Polynomial, lambda: bigint) => bigint;

/** |m_0| + |λ|·(|m_1| + … + |m_(n−1)|), which would hold for a signed Q too. */
export const rowSum: Measure = (m, lambda) => {
  const [first = 0n, ...rest] = m.map(magnitude);
  return first + magnitude(lambda) * rest.reduce((sum, value) => sum + value, 0n);
};

/**
 * The least such K, which is at least half of `rowSum`. No q_i is negative, so a coefficient of
 * Q·M is largest when only its positive terms count, or only its negative ones.
 */
export const oneSignedSum: Measure = (m, lambda) => {
  let most = 0n;
  for (const k of m.keys()) {
    let [positive, negative] = [0n, 0n];
    for (const [j, value] of m.entries()) {
      const term = j > k ? lambda * value : value;
      if (term > 0n) positive += term;
      else negative -= term;
    }
    if (positive > most) most = positive;
    if (negative > most) most = negative;
  }
  return most;
};

/** No coefficient of A·B mod E exceeds this many times (ρ − 1)². */
export function productGrowth(n: number, lambda: bigint): bigint {
  return 1n + BigInt(n - 1) * magnitude(lambda);
}

/** Whether |c′ + r| < ρφ for all operands below ρ, so that the result is an operand again. */
export function staysBelowRho(
  set: Omit<ParameterSet, "p" | "gamma" | "mPrime">,
  measure = oneSignedSum,
): boolean {
  const { n, lambda, rho, phi, m } = set;
  const mostC = productGrowth(n, lambda) * (rho - 1n) ** 2n;
  return mostC + (phi - 1n) * measure(m, lambda) < rho * phi;
}

/** For n a power of two, E modulo 2 is X^n or (X + 1)^n, and M must not share its root. */
export function isInvertible(m: Polynomial, lambda: bigint): boolean {
  return valueAt(m, mod(lambda, 2n), 2n) === 1n;
}

/**
 * M′ = −1/M modulo (E, φ), for an invertible M and n a power of two. Newton's step squares the
 * error 1 − M·V. From V = 1 its n-th power is even, so its (n·r)-th is a multiple of φ = 2^r.
 */
export function negatedInverse(m: Polynomial, lambda: bigint, phi: bigint): Polynomial {
  let inverse = constant(1n, m.length);
  for (let power = 1; power < m.length * bitLength(phi); power *= 2) {
    const factor = multiplyModE(m, inverse, lambda).map((value, k) => (k === 0 ? 2n : 0n) - value);
    inverse = multiplyModE(inverse, factor, lambda).map((value) => mod(value, phi));
  }
  return inverse.map((value) => mod(-value, phi));
}

export const BOUND = "(1 + (n − 1)|λ|)(ρ − 1)² + max|Q·M| < ρφ";

/** The first condition that a set breaks, on any hardware. */
export function brokenCondition(set: ParameterSet): string | undefined {
  const { p, n, gamma, lambda, rho, phi, m, mPrime } = set;
  if (p === 2n || !isProbablePrime(p)) return `p must be an odd prime, but ${mention(p)} is not.`;
  if (m.length !== n || mPrime.length !== n) {
    return `M and M′ must have n = ${n} coefficients, but have ${m.length} and ${mPrime.length}.`;
  }
  if (gamma <= 0n || gamma >= p) return `γ must lie between 0 and p, but is ${mention(gamma)}.`;
  const power = modPow(gamma, BigInt(n), p);
  if (power !== mod(lambda, p)) {
    return `γ^n ≡ λ (mod p) fails: γ^${n} is ${mention(power)}, but λ is ${mention(lambda)}.`;
  }
  const residue = valueAt(m, gamma, p);
  if (residue !== 0n) return `M(γ) ≡ 0 (mod p) fails: M(γ) is ${mention(residue)}.`;
  if (phi < 2n || (phi & (phi - 1n)) !== 0n) {
    return `φ must be a power of two, but ${mention(phi)} is not.`;
  }
  if (mPrime.some((value) => value < 0n || value >= phi)) {
    return "The coefficients of M′ must lie from 0 to φ − 1.";
  }
  const wrong = multiplyModE(m, mPrime, lambda).findIndex(
    (value, k) => mod(value, phi) !== (k === 0 ? phi - 1n : 0n),
  );
  if (wrong >= 0) return `M·M′ ≡ −1 (mod E, φ) fails in coefficient ${wrong}.`;
  if (rho < 2n || !staysBelowRho(set)) {
    return `A product could reach ρ = ${mention(rho)}: the bound ${BOUND} fails.`;
  }
  return undefined;
}

/**
 * The paper's Example 1, which is small enough to list whole. It shows how residues are written,
 * with ρ = 2. What a product needs besides is ours: a larger ρ, φ, M and M′.
 */
export const PAPER_EXAMPLE: ParameterSet = {
  p: 19n,
  n: 3,
  gamma: 7n,
  lambda: 1n,
  rho: 32n,
  phi: 256n,
  m: [3n, 0n, -2n],
  mPrime: [13n, 148n, 94n],
};

/** For each residue, all its polynomials with coefficients below `rho`. */
export function representations({ p, n, gamma }: ParameterSet, rho: number): Polynomial[][] {
  const digits = range(2 * rho - 1).map((index) => BigInt(index - rho + 1));
  let all: Polynomial[] = [[]];
  for (let k = 0; k < n; k++) all = all.flatMap((low) => digits.map((digit) => [...low, digit]));
  return range(Number(p)).map((residue) =>
    all.filter((polynomial) => valueAt(polynomial, gamma, p) === BigInt(residue)),
  );
}
