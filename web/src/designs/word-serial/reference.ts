// The paper's multiple-word Montgomery algorithms: Algorithm 2 (radix 2) and 6 (radix 4).
import { splitWords } from "../../math/bits.ts";
import { fromWords, NARROW_BITS, type Sizes, toNarrowWords, type Words } from "./words.ts";

export interface Product {
  x: bigint;
  y: bigint;
  m: bigint;
}

/** The sum of one iteration, before it is shifted: its words, and the carry out of each. */
export interface WordSum {
  words: Words;
  carries: Uint8Array;
}

type NarrowSum = WordSum & { words: Uint32Array };

/** Sees every iteration in turn. The arrays of `sum` are used again for the next one. */
export type IterationVisitor = (iteration: number, quotient: number, sum: WordSum) => void;

export function emptySum(count: number): NarrowSum {
  return { words: new Uint32Array(count), carries: new Uint8Array(count) };
}

/** The inner loop: S + x·Y + q·M, a word at a time. */
export function addWords(
  sum: NarrowSum,
  terms: { s: Uint32Array; x: number; y: Uint32Array; q: number; m: Uint32Array },
  w: number,
): void {
  const { words, carries } = sum;
  const { s, x, y, q, m } = terms;
  const mask = (2 ** w - 1) | 0;
  const wordsPerUnit = 2 ** -w;
  let carry = 0;
  for (let j = 0; j < words.length; j++) {
    const total = carry + (s[j] ?? 0) + x * (y[j] ?? 0) + q * (m[j] ?? 0);
    carry = (total * wordsPerUnit) | 0;
    words[j] = total & mask;
    carries[j] = carry;
  }
}

/** The same for wider words, of whole numbers. */
export function addWideWords(
  { s, x, y, q, m }: Record<"s" | "x" | "y" | "q" | "m", bigint>,
  w: number,
  count: number,
): WordSum {
  const [sWords, yWords, mWords] = [s, y, m].map((value) => splitWords(value, w, count));
  const carries = new Uint8Array(count);
  let carry = 0n;
  const words = (sWords ?? []).map((word, j) => {
    const total = carry + word + x * (yWords?.[j] ?? 0n) + q * (mWords?.[j] ?? 0n);
    carry = total >> BigInt(w);
    carries[j] = Number(carry);
    return BigInt.asUintN(w, total);
  });
  return { words, carries };
}

function multiplyByWideWords(
  { x: multiplier, y, m }: Product,
  { n, w, e }: Sizes,
  digitBits: number,
  visit: IterationVisitor,
): bigint {
  let s = 0n;
  for (const [i, x] of splitWords(multiplier, digitBits, Math.ceil(n / digitBits)).entries()) {
    const q = BigInt.asUintN(digitBits, -(s + x * y) * m);
    visit(i, Number(q), addWideWords({ s, x, y, q, m }, w, e));
    s = (s + x * y + q * m) >> BigInt(digitBits);
  }
  return s;
}

/** S = sum / 2^bits: the low bits of each word become the top bits of the word below. */
function shiftRight(s: Uint32Array, { words, carries }: NarrowSum, bits: number, w: number): void {
  const lowBits = (1 << bits) - 1;
  let above = carries[s.length - 1] ?? 0;
  for (let j = s.length - 1; j >= 0; j--) {
    const word = words[j] ?? 0;
    s[j] = (word >>> bits) | ((above & lowBits) << (w - bits));
    above = word;
  }
}

/** Returns Z, the result before the final subtraction, which is below 2m. */
export function multiplyByWords(
  product: Product,
  { n, w, e }: Sizes,
  digitBits: 1 | 2,
  visit: IterationVisitor,
): bigint {
  if (w > NARROW_BITS) return multiplyByWideWords(product, { n, w, e }, digitBits, visit);
  const y = toNarrowWords(product.y, w, e);
  const m = toNarrowWords(product.m, w, e);
  const s = new Uint32Array(e);
  const sum = emptySum(e);
  const digitMask = (1 << digitBits) - 1;
  const [yDigit, mDigit] = [(y[0] ?? 0) & digitMask, (m[0] ?? 0) & digitMask];

  for (const [i, x] of toNarrowWords(product.x, digitBits, Math.ceil(n / digitBits)).entries()) {
    // An odd m is its own inverse modulo 2 and modulo 4.
    const q = (-((s[0] ?? 0) + x * yDigit) * mDigit) & digitMask;
    addWords(sum, { s, x, y, q, m }, w);
    visit(i, q, sum);
    shiftRight(s, sum, digitBits, w);
  }
  return fromWords(s, w);
}

/** A number in carry-save form, worth ss + 2·sc. */
export interface CarrySave {
  ss: bigint;
  sc: bigint;
}

export function addCarrySave(a: bigint, b: bigint, c: bigint): CarrySave {
  return { ss: a ^ b ^ c, sc: (a & b) | (a & c) | (b & c) };
}
