import { range } from "../../../math/arrays.ts";
import { corrected } from "../correction.ts";

export interface Iteration {
  bit: bigint;
  sum: bigint;
  once: bigint;
  twice: bigint;
}

/** Blakley's loop over the n bits of x, from the highest. */
export function workOutBlakley(x: bigint, y: bigint, m: bigint, n: number): Iteration[] {
  let twice = 0n;
  return range(n).map((iteration) => {
    const bit = (x >> BigInt(n - 1 - iteration)) & 1n;
    const sum = 2n * twice + bit * y;
    const once = corrected(sum, m);
    twice = corrected(once, m);
    return { bit, sum, once, twice };
  });
}
