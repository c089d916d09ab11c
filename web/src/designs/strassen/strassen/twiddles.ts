import { modPow } from "../../../math/modular.ts";
import type { Sizes } from "./sizes.ts";

/** For each power of the root that is also a power of two: its exponent, and that power of two. */
export function shiftsOf({ root, p, points, ringBits }: Sizes): Map<number, number> {
  const logarithms = new Map<bigint, number>();
  for (let bits = 0; bits < ringBits; bits++) logarithms.set(modPow(2n, BigInt(bits), p), bits);
  const shifts = new Map<number, number>();
  let power = 1n;
  for (let exponent = 0; exponent < points; exponent++) {
    const bits = logarithms.get(power);
    if (bits !== undefined) shifts.set(exponent, bits);
    power = (power * root) % p;
  }
  return shifts;
}
