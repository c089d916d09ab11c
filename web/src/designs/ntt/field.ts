import type { ModelInfo } from "../../engine/manifest.ts";
import { solinasPrime } from "../../math/ntt.ts";

/** The arithmetic of one model. */
export interface Field {
  p: bigint;
  /** Of a residue. */
  bits: number;
  /** A root of unity whose order is `points`. */
  root: bigint;
  points: number;
  digitBits: number;
  primeLabel: string;
}

export function fieldOf({ rtl, params }: ModelInfo): Field {
  const k = Number(rtl.K);
  const p = solinasPrime(k);
  return {
    p,
    bits: 2 * k,
    root: BigInt(rtl.ROOT ?? 0),
    points: Number(params.points),
    digitBits: Number(rtl.DIGIT),
    primeLabel: k > 8 ? `2^{${2 * k}} − 2^{${k}} + 1` : String(p),
  };
}
