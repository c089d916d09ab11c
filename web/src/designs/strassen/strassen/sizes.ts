import type { ModelInfo } from "../../../engine/manifest.ts";
import { solinasPrime } from "../../../math/ntt.ts";

/** The arithmetic and the dimensions of one model. */
export interface Sizes {
  /** p = 2^2k − 2^k + 1. */
  k: number;
  p: bigint;
  primeLabel: string;
  residueBits: number;
  /** The order of 2 modulo p, and so the width of a PE's rotations. */
  ringBits: number;
  /** The side of the square of points, and the number of banks. */
  radix: number;
  points: number;
  /** The inputs of the unit, and its PEs. */
  half: number;
  /** The modular multipliers. */
  lanes: number;
  /** Of order `points`, with root^radix = 2^shift. */
  root: bigint;
  shift: number;
  digitBits: number;
  /** R = 2^n. */
  n: number;
  /** Whether reduce and multiply take three cycles each, as in `strassen_pkg.sv`. */
  hasCuts: boolean;
  /** Of one run: whether it has no transform of X. */
  isSquare: boolean;
}

export function sizesOf({ rtl }: Pick<ModelInfo, "rtl">): Sizes {
  const k = Number(rtl.K);
  const radix = Number(rtl.RADIX);
  const digitBits = Number(rtl.DIGIT);
  const p = solinasPrime(k);
  return {
    k,
    p,
    primeLabel: k > 8 ? `2^{${2 * k}} − 2^{${k}} + 1` : String(p),
    residueBits: 2 * k,
    ringBits: 6 * k,
    radix,
    points: radix * radix,
    half: radix / 2,
    lanes: radix / 4,
    root: BigInt(String(rtl.ROOT).replace("64'h", "0x")),
    shift: (6 * k) / radix,
    digitBits,
    n: (digitBits * radix * radix) / 2,
    hasCuts: k > 4,
    isSquare: false,
  };
}

/** Whether a whole vector fits on the screen with its values. */
export function isHandSized({ points }: Sizes): boolean {
  return points <= 16;
}
