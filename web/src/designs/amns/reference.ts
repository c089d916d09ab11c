// The paper's Algorithm 4 in BigInt, with the conversions in and out.
import { at } from "../../math/arrays.ts";
import { mod, modPow } from "../../math/modular.ts";
import type { ParameterSet } from "./parameter-set.ts";
import { constant, multiplyModE, type Polynomial, valueAt } from "./polynomial.ts";

export interface AmnsWorking {
  a: Polynomial;
  b: Polynomial;
  /** C′, the product after the external reduction. */
  c: Polynomial;
  q: Polynomial;
  r: Polynomial;
  s: Polynomial;
}

/** The internal reduction: S(γ) = C′(γ)/φ, with coefficients about φ times smaller. */
function reduceCoefficients(c: Polynomial, set: ParameterSet): Pick<AmnsWorking, "q" | "r" | "s"> {
  const { lambda, phi, m, mPrime } = set;
  const q = multiplyModE(c, mPrime, lambda).map((value) => mod(value, phi));
  const r = multiplyModE(q, m, lambda);
  return { q, r, s: c.map((value, k) => (value + at(r, k)) / phi) };
}

export function workOutProduct(a: Polynomial, b: Polynomial, set: ParameterSet): AmnsWorking {
  const c = multiplyModE(a, b, set.lambda);
  return { a, b, c, ...reduceCoefficients(c, set) };
}

/** n reductions bring the constant x·φ^n mod p below ρ, and each takes one φ out again. */
export function convertIn(x: bigint, set: ParameterSet): Polynomial {
  const { p, n, phi } = set;
  let polynomial = constant(mod(x * modPow(phi, BigInt(n), p), p), n);
  for (let step = 0; step < n; step++) polynomial = reduceCoefficients(polynomial, set).s;
  return polynomial;
}

export function convertOut(polynomial: Polynomial, { gamma, p }: ParameterSet): bigint {
  return valueAt(polynomial, gamma, p);
}
