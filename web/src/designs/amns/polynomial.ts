import { at } from "../../math/arrays.ts";
import { mod } from "../../math/modular.ts";

/** Signed coefficients, the constant term first. */
export type Polynomial = readonly bigint[];

export function magnitude(value: bigint): bigint {
  return value < 0n ? -value : value;
}

export function constant(value: bigint, n: number): Polynomial {
  return Array.from({ length: n }, (_, index) => (index === 0 ? value : 0n));
}

/** The index of the coefficient of V that meets u_i in coefficient k of U·V mod E. */
export function partnerOf(i: number, k: number, n: number): number {
  return (k - i + n) % n;
}

/** U·V modulo E = X^n − λ: a term past the top degree wraps round and is multiplied by λ. */
export function multiplyModE(u: Polynomial, v: Polynomial, lambda: bigint): Polynomial {
  const n = u.length;
  return u.map((_, k) => {
    let [straight, wrapped] = [0n, 0n];
    for (let i = 0; i <= k; i++) straight += at(u, i) * at(v, k - i);
    for (let i = k + 1; i < n; i++) wrapped += at(u, i) * at(v, k - i + n);
    return straight + lambda * wrapped;
  });
}

/** The product of its values at all roots of E, for n a power of two. U(X)·U(−X) is one in X². */
export function normOf(u: Polynomial, lambda: bigint): bigint {
  if (u.length === 1) return u[0] as bigint;
  const mirrored = u.map((value, k) => (k % 2 === 0 ? value : -value));
  return normOf(
    multiplyModE(u, mirrored, lambda).filter((_, k) => k % 2 === 0),
    lambda,
  );
}

/** The residue that a polynomial stands for. */
export function valueAt(polynomial: Polynomial, gamma: bigint, p: bigint): bigint {
  return polynomial.reduceRight((sum, coefficient) => mod(sum * gamma + coefficient, p), 0n);
}

export function powerOfX(k: number): string {
  return ["1", "X"][k] ?? `X^{${k}}`;
}

/** As the paper writes one, from the top term down: `−X^{2} − X + 1`. */
export function formatPolynomial(polynomial: Polynomial): string {
  const terms = polynomial.flatMap((value, k) => {
    if (value === 0n) return [];
    const size = magnitude(value);
    const term = k === 0 ? String(size) : `${size === 1n ? "" : size}${powerOfX(k)}`;
    return `${value < 0n ? "−" : "+"} ${term}`;
  });
  return terms.reverse().join(" ").replace(/^\+ /, "").replace(/^− /, "−") || "0";
}
