import { bitLength } from "../../../math/bits.ts";
import { corrected } from "../correction.ts";

/** What the host works out once for a modulus: its bits k, and μ = ⌊4^k / m⌋. */
export function constantsOf(m: bigint): { k: bigint; mu: bigint } {
  const k = BigInt(bitLength(m));
  return { k, mu: (1n << (2n * k)) / m };
}

export interface Stages {
  product: bigint;
  scaled: bigint;
  quotient: bigint;
  multiple: bigint;
  rest: bigint;
  once: bigint;
  twice: bigint;
}

/** What each stage makes. The hardware keeps only the low n + 2 bits of the multiple. */
export function workOutBarrett(x: bigint, y: bigint, m: bigint, n: number): Stages {
  const { k, mu } = constantsOf(m);
  const product = x * y;
  const scaled = (product >> (k - 1n)) * mu;
  const quotient = scaled >> (k + 1n);
  const rest = product - quotient * m;
  const once = corrected(rest, m);
  const multiple = BigInt.asUintN(n + 2, quotient * m);
  return { product, scaled, quotient, multiple, rest, once, twice: corrected(once, m) };
}
