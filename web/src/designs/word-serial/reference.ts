import { at, range } from "../../math/arrays.ts";
import { allOnes, joinWords, splitWords } from "../../math/bits.ts";
import type { Sizes } from "./sizes.ts";

/** Every intermediate value of the word-serial algorithm. */
export interface WordSerialTrace {
  /** The quotient bit of each iteration. */
  quotients: Uint8Array;
  /** `sums[j][i]` is word j of the sum of iteration i, before it is halved. */
  sums: Uint32Array[];
  /** `carries[j][i]` is the carry out of that word. */
  carries: Uint8Array[];
  /** The result before the final subtraction, below 2m. */
  z: bigint;
}

/** The paper's Algorithm 2, multiple-word radix-2 Montgomery multiplication. */
export function traceWordSerial(x: bigint, y: bigint, m: bigint, sizes: Sizes): WordSerialTrace {
  const { n, w, e } = sizes;
  const [wordBits, topBit, wordMask] = [BigInt(w), BigInt(w - 1), allOnes(w)];
  const yWords = splitWords(y, w, e);
  const mWords = splitWords(m, w, e);
  const quotients = new Uint8Array(n);
  const sums = range(e).map(() => new Uint32Array(n));
  const carries = range(e).map(() => new Uint8Array(n));
  const s = range(e).map(() => 0n);

  for (const [i, xBit] of splitWords(x, 1, n).entries()) {
    const q = (at(s, 0) + xBit * at(yWords, 0)) & 1n;
    quotients[i] = Number(q);
    let carry = 0n;
    for (let j = 0; j < e; j++) {
      const sum = carry + xBit * at(yWords, j) + q * at(mWords, j) + at(s, j);
      const word = sum & wordMask;
      carry = sum >> wordBits;
      at(sums, j)[i] = Number(word);
      at(carries, j)[i] = Number(carry);
      // The halving: this word's low bit becomes the top bit of the word below.
      s[j] = word >> 1n;
      if (j > 0) s[j - 1] = at(s, j - 1) | ((word & 1n) << topBit);
    }
    s[e - 1] = at(s, e - 1) | (carry << topBit);
  }
  return { quotients, sums, carries, z: joinWords(s, w) };
}
