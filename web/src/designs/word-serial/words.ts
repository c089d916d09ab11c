// A 4096-bit product has a million word operations, so the references keep their words as plain
// numbers in typed arrays. A sum of a few 32-bit words is far below 2^53, and so exact.

import { HOST_WORD_BITS, hostWordCount } from "../../engine/host.ts";
import type { ModelInfo } from "../../engine/manifest.ts";
import { joinWords, splitWords } from "../../math/bits.ts";

export const MOST_WORD_BITS = 32;

/** The digits of `value` in base 2^width, lowest first. It must fit. */
export function toWords(value: bigint, width: number, count: number): Uint32Array {
  if (width > MOST_WORD_BITS) {
    throw new RangeError(
      `The reference takes words of up to ${MOST_WORD_BITS} bits, not ${width}.`,
    );
  }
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

/** Cuts a table that is stored row after row, at that pitch, into its rows without copying. */
export function rowsOf<Table extends Uint8Array | Uint32Array>(
  table: Table,
  length: number,
): Table[] {
  const pitch = rowPitch(length);
  return Array.from(
    { length: table.length / pitch },
    (_, row) => table.subarray(row * pitch, row * pitch + length) as Table,
  );
}

/** The paper's letters: operand bits, word bits and words. */
export interface Sizes {
  n: number;
  w: number;
  e: number;
}

/** A scalable design also has p processing elements. */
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
