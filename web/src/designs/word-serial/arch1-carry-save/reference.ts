import { splitWords } from "../../../math/bits.ts";
import type { Product } from "../reference.ts";

/** A number in carry-save form, worth ss + 2·sc. */
export interface CarrySave {
  ss: bigint;
  sc: bigint;
}

function addCarrySave(a: bigint, b: bigint, c: bigint): CarrySave {
  return { ss: a ^ b ^ c, sc: (a & b) | (a & c) | (b & c) };
}

/** The sum of every iteration, before it is halved, and Z. It works on whole numbers. */
export function workOutCarrySave(
  { x, y, m }: Product,
  n: number,
): { sums: CarrySave[]; z: bigint } {
  const sums: CarrySave[] = [];
  let sum: CarrySave = { ss: 0n, sc: 0n };
  for (const xBit of splitWords(x, 1, n)) {
    const halvedSs = sum.ss >> 1n;
    const q = (halvedSs + sum.sc + xBit * y) & 1n;
    const partial = addCarrySave(sum.sc, xBit * y, q * m);
    sum = addCarrySave(partial.ss, partial.sc << 1n, halvedSs);
    sums.push(sum);
  }
  return { sums, z: (sum.ss >> 1n) + sum.sc };
}
