import { allOnes } from "../../math/bits.ts";
import { mention } from "../../math/format-number.ts";
import { rememberLast } from "../../math/memo.ts";
import { gcd } from "../../math/modular.ts";
import type { Problem } from "../design.ts";

const factorSharedWith = rememberLast(gcd);

/** The nearest modulus below R that shares no factor with it. Of two, the larger keeps x < m. */
function nearestValid(m: bigint, r: bigint): bigint {
  for (let distance = 1n; ; distance++) {
    for (const candidate of [m + distance, m - distance]) {
      if (candidate < r && gcd(r, candidate) === 1n) return candidate;
    }
  }
}

/** Dividing by R = 2^l − 1 needs gcd(m, R) = 1. An even modulus is fine, since R is odd. */
export function refuseCommonFactor(m: bigint, bits: number): Omit<Problem, "operand"> | undefined {
  const r = allOnes(bits);
  const factor = factorSharedWith(r, m);
  if (factor === 1n) return undefined;
  const nearest = nearestValid(m, r);
  const change = nearest > m ? `+ ${nearest - m}` : `− ${m - nearest}`;
  return {
    message:
      `m and R = 2^${bits} − 1 share the factor ${mention(factor)}, so R has no inverse ` +
      "modulo m. This design needs gcd(m, R) = 1; m may be even.",
    offer: { label: `Use m ${change}`, operands: { m: nearest } },
  };
}
