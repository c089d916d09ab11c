// What the family's designs share: operands as digits, and a plain product as the result.

import type { HostJob } from "../../engine/host.ts";
import {
  HOST_WORD_BITS,
  type HostImage,
  hostWordCount,
  regionReads,
  regionWords,
  regionWrites,
} from "../../engine/host.ts";
import type { Timeline } from "../../engine/timeline.ts";
import { joinWords, splitWords } from "../../math/bits.ts";
import type { Figure } from "../../scene/figure.ts";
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
): Pick<HostJob, "writes" | "reads" | "decode"> {
  return {
    writes: [x, y].flatMap((value, region) =>
      regionWrites(region, splitWords(value, digitBits, points / 2)),
    ),
    reads: regionReads(0, hostWordCount(points * digitBits)),
    decode: (words) => joinWords(words, HOST_WORD_BITS),
  };
}

export function operandsIn(image: HostImage, { digitBits }: Field): Operands[] {
  const [x = 0n, y = 0n] = [0, 1].map((region) => joinWords(regionWords(image, region), digitBits));
  return [{ x, y }];
}

/** The controller states of each step. A design has those steps whose states it enters. */
const STEPS = {
  transform: ["NTT_X"],
  forward: ["NTT_X", "NTT_Y"],
  pointwise: ["POINTWISE"],
  inverse: ["INVERSE", "DRAIN"],
  scale: ["SCALE"],
  carry: ["CARRY"],
};

/** `transform` is that of x alone; the other steps add up to `compute` and `finish`. */
export function cyclesByStep(timeline: Timeline): Record<string, number> {
  return { transform: 0, ...timeline.cyclesByGroup(STEPS) };
}

export const OPERAND_LEGEND: Figure["legend"] = [
  { role: "x", label: "x" },
  { role: "y", label: "y" },
  { role: "sum", label: "product" },
];

export const TRANSFORM_LEGEND: Figure["legend"] = [
  ...OPERAND_LEGEND,
  { role: "twiddle", label: "twiddle" },
];
