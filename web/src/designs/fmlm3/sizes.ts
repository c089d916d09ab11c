import type { ModelInfo } from "../../engine/manifest.ts";

/** One configuration of the multiplier. */
export interface Sizes {
  algorithm: 2 | 3;
  /** P = 2^v: the digits of a number, and the length of a transform. */
  points: number;
  /** u */
  digitBits: number;
  /** K = cP, in the ring size M = 2^K + 1. */
  ringBits: number;
  butterflies: number;
  /** The widest operand of a core multiplier, where Karatsuba's recursion ends. */
  coreBits: number;
}

export const DEFAULT_CORE_BITS = 24;

export function sizesOf({ rtl }: ModelInfo): Sizes {
  return {
    algorithm: rtl.ALGORITHM === 3 ? 3 : 2,
    points: Number(rtl.POINTS),
    digitBits: Number(rtl.DIGIT),
    ringBits: Number(rtl.RING),
    butterflies: Number(rtl.BUTTERFLIES),
    coreBits: Number(rtl.CORE ?? DEFAULT_CORE_BITS),
  };
}

/** l */
export function operandBits({ points, digitBits }: Sizes): number {
  return points * digitBits;
}

/** v */
export function stageCount({ points }: Sizes): number {
  return Math.log2(points);
}

/** Whether c = 1/2, which makes A the square root of 2. */
export function hasRoot2({ points, ringBits }: Sizes): boolean {
  return ringBits < points;
}

/** How many digits the adders take in one cycle. */
export function segmentDigits({ digitBits, ringBits }: Sizes): number {
  return 4 * digitBits < ringBits + 2 ? 4 : 2;
}

export function segmentBits(sizes: Sizes): number {
  return segmentDigits(sizes) * sizes.digitBits;
}

export function segmentCount(sizes: Sizes): number {
  return sizes.points / segmentDigits(sizes);
}

/** Whether step 3 changes the lowest segment alone. Section 5.3.1 asks for u + v + 1 ≤ 2u. */
export function foldsLow(sizes: Sizes): boolean {
  return sizes.algorithm === 2 && sizes.digitBits > stageCount(sizes);
}

/** The segments that step 3 then changes. With one butterfly, each half has a carry to take. */
export function foldedSegments(sizes: Sizes): number[] {
  return sizes.butterflies === 1 ? [0, segmentCount(sizes) / 2] : [0];
}

/** The operand width at each level of the Karatsuba tree, from the root to the cores. */
export function karatsubaWidths({ ringBits, coreBits }: Sizes): number[] {
  const widths = [ringBits + 1];
  for (let width = ringBits + 1; width > coreBits; widths.push(width)) {
    width = Math.ceil(width / 2) + 1;
  }
  return widths;
}
