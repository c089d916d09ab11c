import { splitWords } from "../../../math/bits.ts";
import { addCarrySave, type CarrySave, type Product } from "../reference.ts";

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
