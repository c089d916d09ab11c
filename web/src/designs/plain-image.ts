// The host's image for a design that takes each number as plain words, in a region of its own.
import {
  HOST_WORD_BITS,
  type HostImage,
  type HostJob,
  regionReads,
  regionWords,
  regionWrites,
} from "../engine/host.ts";
import { range } from "../math/arrays.ts";
import { joinWords, splitWords } from "../math/bits.ts";

/** The result is read from region 0. A pair is a number and a width of its own. */
export function plainProgram(
  numbers: readonly (bigint | readonly [value: bigint, bits: number])[],
  bits: number,
  wordBits = HOST_WORD_BITS,
): Pick<HostJob, "writes" | "reads" | "decode"> {
  const wordCount = (width: number): number => Math.ceil(width / wordBits);
  return {
    writes: numbers.flatMap((number, region) => {
      const [value, width] = typeof number === "bigint" ? [number, bits] : number;
      return regionWrites(region, splitWords(value, wordBits, wordCount(width)));
    }),
    reads: regionReads(0, wordCount(bits)),
    decode: (words) => joinWords(words, wordBits),
  };
}

/** The reverse: the numbers in the first regions. */
export function plainNumbers(image: HostImage, count: number, wordBits = HOST_WORD_BITS): bigint[] {
  return range(count).map((region) => joinWords(regionWords(image, region), wordBits));
}
