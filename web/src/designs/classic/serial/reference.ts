import { range } from "../../../math/arrays.ts";

export interface Iteration {
  bit: bigint;
  withY: bigint;
  q: bigint;
  sum: bigint;
}

/** Montgomery's loop over the n bits of x, from the lowest. */
export function workOutSerial(x: bigint, y: bigint, m: bigint, n: number): Iteration[] {
  let sum = 0n;
  return range(n).map((i) => {
    const bit = (x >> BigInt(i)) & 1n;
    const withY = sum + bit * y;
    const q = withY % 2n;
    sum = (withY + q * m) / 2n;
    return { bit, withY, q, sum };
  });
}
