// What the family's designs share: operands as digits, and a plain product as the result.
import { HOST_WORD_BITS, hostWordCount, regionReads, regionWrites } from "../../engine/host.ts";
import type { Job } from "../../engine/run.ts";
import { joinWords, splitWords } from "../../math/bits.ts";
import type { Design, Operands, Preset } from "../design.ts";
import type { Field } from "./field.ts";

export const NO_FACTOR: Design["factor"] = { value: 1n, label: "1", origin: "" };

export function examples({ digitBits }: Field): Preset[] {
  const base = 1n << BigInt(digitBits);
  return [
    { label: "12345 × 54321", operands: { x: 12345n, y: 54321n } },
    { label: "x = 1: a flat spectrum", operands: { x: 1n, y: 54321n } },
    { label: "x = one digit up: the powers of ω", operands: { x: base, y: 54321n } },
  ];
}

/** The host writes one digit to each word: X in region 0, Y in region 1. */
export function hostProgram(
  { x, y }: Operands,
  { points, digitBits }: Field,
): Pick<Job, "writes" | "reads" | "decode"> {
  return {
    writes: [x, y].flatMap((value, region) =>
      regionWrites(region, splitWords(value, digitBits, points / 2)),
    ),
    reads: regionReads(0, hostWordCount(points * digitBits)),
    decode: (words) => joinWords(words, HOST_WORD_BITS),
  };
}
