import type { Product } from "../reference.ts";
import type { Sizes } from "../words.ts";
import { fromWords, rowPitch, rowsOf, toWords } from "../words.ts";

export interface FiveToTwoWorking {
  /** The bits of X, which the hardware must rebuild from its pair. */
  xBits: Uint32Array;
  quotients: Uint8Array;
  /** `s1[j][i]` and `s2[j][i]` are word j of the two vectors after iteration i. */
  s1: Uint32Array[];
  s2: Uint32Array[];
  z: bigint;
}

/** Two vectors with this sum. Halves keep both busy, as an earlier product's result would. */
export function asPair(value: bigint): [bigint, bigint] {
  return [value - (value >> 1n), value >> 1n];
}

function majority(a: number, b: number, c: number): number {
  return (a & b) | (a & c) | (b & c);
}

/** Montgomery's algorithm with three carry-save additions an iteration, word by word. */
export function workOutFiveToTwo(product: Product, { n, w, e }: Sizes): FiveToTwoWorking {
  // The sum may reach into one word more than its half does.
  const wordsOf = (value: bigint): Uint32Array => toWords(value, w, e + 1);
  const [firstY, secondY] = asPair(product.y);
  const [y1, y2, m] = [wordsOf(firstY), wordsOf(secondY), wordsOf(product.m)];
  const [s1, s2] = [wordsOf(0n), wordsOf(0n)];
  const pitch = rowPitch(n);
  const [s1Table, s2Table] = [new Uint32Array(e * pitch), new Uint32Array(e * pitch)];
  const xBits = toWords(product.x, 1, n);
  const quotients = new Uint8Array(n);
  const wordMask = (2 ** w - 1) | 0;
  const yIsOdd = Number(product.y & 1n);

  for (const [i, x] of xBits.entries()) {
    const q = ((s1[0] ?? 0) ^ (s2[0] ?? 0) ^ (x & yIsOdd)) & 1;
    quotients[i] = q;
    let [topCarry1, topCarry2, sumBelow] = [0, 0, 0];
    for (let j = 0; j <= e; j++) {
      const a = s1[j] ?? 0;
      const b = s2[j] ?? 0;
      const xy1 = -x & (y1[j] ?? 0);
      const xy2 = -x & (y2[j] ?? 0);
      const qm = -q & (m[j] ?? 0);
      const sum1 = a ^ b ^ xy1;
      const carry1 = majority(a, b, xy1);
      const doubled1 = ((carry1 << 1) | topCarry1) & wordMask;
      const sum2 = sum1 ^ doubled1 ^ xy2;
      const carry2 = majority(sum1, doubled1, xy2);
      const doubled2 = ((carry2 << 1) | topCarry2) & wordMask;
      const sum3 = sum2 ^ doubled2 ^ qm;
      s2[j] = majority(sum2, doubled2, qm);
      if (j > 0) {
        s1[j - 1] = (sumBelow >>> 1) | ((sum3 & 1) << (w - 1));
        s1Table[(j - 1) * pitch + i] = s1[j - 1] ?? 0;
        s2Table[(j - 1) * pitch + i] = s2[j - 1] ?? 0;
      }
      topCarry1 = carry1 >>> (w - 1);
      topCarry2 = carry2 >>> (w - 1);
      sumBelow = sum3;
    }
  }
  const z = fromWords(s1, w) + fromWords(s2, w);
  return { xBits, quotients, s1: rowsOf(s1Table, n), s2: rowsOf(s2Table, n), z };
}
