import { at, range } from "../../../math/arrays.ts";
import { joinWords, splitWords } from "../../../math/bits.ts";
import { mod, modInverse } from "../../../math/modular.ts";

export interface Sizes {
  /** Operand bits, word bits and words. */
  n: number;
  w: number;
  s: number;
}

/** M′ = −1/m mod 2^w. Only the lowest word of m matters. */
export function primeOf(m: bigint, w: number): bigint {
  const base = 1n << BigInt(w);
  return mod(-modInverse(m, base), base);
}

export interface Working {
  /** The pair (C, S) of each word product, as one number, in the order of i and then j. */
  multiplied: bigint[];
  reduced: bigint[];
  quotients: bigint[];
  /** The two top words of T after each iteration, as one number. */
  tops: bigint[];
  result: bigint[];
}

/** The CIOS method, word by word. */
export function workOutCios(x: bigint, y: bigint, m: bigint, { w, s }: Sizes): Working {
  const [yWords, mWords] = [splitWords(y, w, s), splitWords(m, w, s)];
  const [prime, width] = [primeOf(m, w), BigInt(w)];
  const working: Working = { multiplied: [], reduced: [], quotients: [], tops: [], result: [] };
  let t = range(s).map(() => 0n);
  let top = 0n;

  const addRow = (digit: bigint, words: bigint[], record: bigint[]): void => {
    let carry = 0n;
    t = t.map((word, j) => {
      const pair = word + digit * at(words, j) + carry;
      record.push(pair);
      carry = pair >> width;
      return BigInt.asUintN(w, pair);
    });
    top += carry;
  };

  for (const digit of splitWords(x, w, s)) {
    addRow(digit, yWords, working.multiplied);
    const q = BigInt.asUintN(w, at(t, 0) * prime);
    addRow(q, mWords, working.reduced);
    working.quotients.push(q);
    working.tops.push(top);
    t = [...t.slice(1), BigInt.asUintN(w, top)];
    top >>= width;
  }
  const z = joinWords([...t, top], w);
  return { ...working, result: splitWords(z >= m ? z - m : z, w, s) };
}
