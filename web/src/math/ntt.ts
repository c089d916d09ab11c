import { modPow } from "./modular.ts";

/** The transform by its definition: X[k] = Σ x[j]·root^(jk) mod p, in natural order. */
export function directTransform(values: readonly bigint[], root: bigint, p: bigint): bigint[] {
  return values.map((_, k) => {
    const point = modPow(root, BigInt(k), p);
    return values.reduceRight((sum, value) => (sum * point + value) % p, 0n);
  });
}

/** 2^2k − 2^k + 1: 241 for k = 4, and the papers' 64-bit prime for k = 32. */
export function solinasPrime(k: number): bigint {
  return (1n << BigInt(2 * k)) - (1n << BigInt(k)) + 1n;
}
