// A 4096-bit product has a million word operations, so the references keep words of up to 32 bits
// as plain numbers in typed arrays. A sum of a few is far below 2^53, and so exact.

import { HOST_WORD_BITS, hostWordCount } from "../../engine/host.ts";
import type { ModelInfo } from "../../engine/manifest.ts";
import { joinWords, splitWords } from "../../math/bits.ts";

export const NARROW_BITS = 32;

/** Narrow words as numbers, or wider ones as BigInts. */
export interface Words extends Iterable<number | bigint> {
  readonly length: number;
  [index: number]: number | bigint;
}

export function emptyWords(count: number, width: number): Words {
  return width <= NARROW_BITS ? new Uint32Array(count) : new Array<bigint>(count).fill(0n);
}

/** The digits of `value` in base 2^width, lowest first. It must fit. */
export function toWords(value: bigint, width: number, count: number): Words {
  return width <= NARROW_BITS
    ? toNarrowWords(value, width, count)
    : splitWords(value, width, count);
}

export function toNarrowWords(value: bigint, width: number, count: number): Uint32Array {
  if (value >> BigInt(width * count) !== 0n || HOST_WORD_BITS % width !== 0) {
    return Uint32Array.from(splitWords(value, width, count), Number);
  }
  // One BigInt shift for every 32 bits, not one for every digit.
  const chunks = splitWords(value, HOST_WORD_BITS, hostWordCount(width * count)).map(Number);
  const mask = 2 ** width - 1;
  const words = new Uint32Array(count);
  for (let index = 0; index < count; index++) {
    const bit = index * width;
    words[index] = ((chunks[bit >> 5] ?? 0) >>> (bit & 31)) & mask;
  }
  return words;
}

export function fromWords(words: Uint32Array, width: number): bigint {
  return joinWords(Array.from(words, BigInt), width);
}

/** The distance between rows of a table. At a power of two, a column would share one cache set. */
export function rowPitch(length: number): number {
  return length + 80;
}

/** Cuts a table that is stored row after row, at that pitch, into its rows. */
export function rowsOf(table: Words, length: number): Words[] {
  const pitch = rowPitch(length);
  return Array.from({ length: table.length / pitch }, (_, row) => {
    const [start, end] = [row * pitch, row * pitch + length];
    return Array.isArray(table)
      ? table.slice(start, end)
      : (table as Uint32Array).subarray(start, end);
  });
}

/** The paper's letters: operand bits, word bits and words. */
export interface Sizes {
  n: number;
  w: number;
  e: number;
}

/** A ring also has p processing elements. */
export interface RingSizes extends Sizes {
  p: number;
}

export function sizesOf({ rtl }: ModelInfo): Sizes {
  const n = Number(rtl.N);
  const w = Number(rtl.W);
  return { n, w, e: Math.ceil((n + 1) / w) };
}

export function ringSizesOf(info: ModelInfo): RingSizes {
  return { ...sizesOf(info), p: Number(info.rtl.P) };
}
