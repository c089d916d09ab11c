// The paper's Algorithm 4, corrected: which transforms and rings suit an operand size.

import type { ModelInfo } from "../../engine/manifest.ts";
import { InputError } from "../../input/errors.ts";
import { shorten } from "../../math/format-number.ts";
import { DEFAULT_CORE_BITS, type Sizes, sizesOf } from "./sizes.ts";
import { totalCycles } from "./timing.ts";

const SIZE_LIMITS = { least: 4, most: 2 ** 20 };

/** The four banks of the RTL need this many digits. */
const FEWEST_POINTS = 8;

export interface ParameterSet {
  v: number;
  points: number;
  digitBits: number;
  /** l = uP, the size asked for rounded up. */
  bits: number;
  c: number;
  ringBits: number;
  algorithm: 2 | 3;
  /** Past the first c = 1/2, both the ring and the length grow, and Algorithm 4 stops. */
  isEfficient: boolean;
}

export interface Candidate {
  /** In the smallest ring for Algorithm 2. It runs Algorithm 3 where that fits too. */
  smallest: ParameterSet;
  /** Algorithm 3 in the larger ring that it needs, where it does not fit the smallest. */
  enlarged?: ParameterSet;
}

export function parseOperandSize(text: string): number {
  const { least, most } = SIZE_LIMITS;
  const bits = /^\d+$/.test(text.trim()) ? Number(text) : Number.NaN;
  if (bits >= least && bits <= most) return bits;
  const given = text.trim() === "" ? "" : `, not "${shorten(text.trim(), 24)}"`;
  throw new InputError(`The size must be a whole number of bits from ${least} to ${most}${given}.`);
}

/** Equations (15) and (20): the least cP, for c a half or whole, in which nothing overflows. */
export function leastRing(algorithm: 2 | 3, points: number, digitBits: number): number {
  const v = Math.log2(points);
  const neededBits = algorithm === 2 ? v + 2 * digitBits + 1 : 2 * v + 3 * digitBits;
  return points * (2 * neededBits <= points ? 0.5 : Math.ceil(neededBits / points));
}

/** One candidate for each length from 2 up to the size. */
export function candidatesFor(operandBits: number): Candidate[] {
  const candidates: Candidate[] = [];
  let isEfficient = true;
  for (let v = 1; 2 ** v <= operandBits; v++) {
    const points = 2 ** v;
    const digitBits = Math.ceil(operandBits / points);
    const setWith = (c: number, algorithm: 2 | 3): ParameterSet => ({
      v,
      points,
      digitBits,
      bits: digitBits * points,
      c,
      ringBits: c * points,
      algorithm,
      isEfficient,
    });
    const forTwo = leastRing(2, points, digitBits) / points;
    const forThree = leastRing(3, points, digitBits) / points;
    // The paper compares two ceilings here, which lets Algorithm 3 overflow a ring with c = 1/2.
    candidates.push(
      forThree === forTwo
        ? { smallest: setWith(forTwo, 3) }
        : { smallest: setWith(forTwo, 2), enlarged: setWith(forThree, 3) },
    );
    if (forTwo === 0.5) isEfficient = false;
  }
  return candidates;
}

/** The widest operands of Algorithm 2 modulo the Fermat number F_index, for c = 1 and c = 1/2. */
export function fermatSets(index: number): ParameterSet[] {
  const ringBits = 2 ** index;
  return [index, index + 1].map((v) => {
    const points = 2 ** v;
    const digitBits = Math.floor((ringBits - v - 1) / 2);
    const c = ringBits / points;
    return {
      v,
      points,
      digitBits,
      bits: digitBits * points,
      c,
      ringBits,
      algorithm: 2,
      isEfficient: true,
    };
  });
}

function powerOfTwo(exponent: number): string {
  return exponent === 1 ? "2" : `2^{${exponent}}`;
}

/** M, ω and A as rich text. */
export function ringLabels({ c, ringBits }: ParameterSet): Record<"m" | "omega" | "a", string> {
  const root2 = `${powerOfTwo((3 * ringBits) / 4)} − ${powerOfTwo(ringBits / 4)}`;
  return {
    m: `${powerOfTwo(ringBits)} + 1`,
    omega: powerOfTwo(2 * c),
    a: c === 0.5 ? root2 : powerOfTwo(c),
  };
}

/** The cycles of one product on this RTL; undefined for a transform too short for it. */
export function predictedCycles(set: ParameterSet, butterflies: number): number | undefined {
  if (set.points < FEWEST_POINTS) return undefined;
  return totalCycles({ ...set, butterflies, coreBits: DEFAULT_CORE_BITS });
}

export function modelsOf(set: ParameterSet, catalog: readonly ModelInfo[]): ModelInfo[] {
  const keys = ["algorithm", "points", "digitBits", "ringBits"] satisfies (keyof Sizes)[];
  return catalog.filter(
    (info) => info.family === "fmlm3" && keys.every((key) => sizesOf(info)[key] === set[key]),
  );
}

/** The ring is left out, since it follows from these. */
export function rtlParametersOf(set: ParameterSet): Record<string, string> {
  return { POINTS: `${set.points}`, DIGIT: `${set.digitBits}`, ALGORITHM: `${set.algorithm}` };
}
