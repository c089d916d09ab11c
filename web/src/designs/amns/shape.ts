import type { ModelInfo } from "../../engine/manifest.ts";

/** What a model fixes of a parameter set. Both designs come in the same shapes. */
export interface Shape {
  /** Of the widest prime. */
  bits: number;
  n: number;
  /** A coefficient has w bits with its sign, so ρ ≤ 2^(w − 1). */
  w: number;
  /** φ = 2^r. */
  r: number;
  /** Of λ, with its sign. */
  lambdaBits: number;
  /** The largest |λ| that the register holds with either sign. */
  mostLambda: number;
}

export function shapeOf({ bits, rtl }: Pick<ModelInfo, "bits" | "rtl">): Shape {
  const lambdaBits = Number(rtl.LAMBDA_BITS);
  const mostLambda = 2 ** (lambdaBits - 1) - 1;
  return { bits, n: Number(rtl.N), w: Number(rtl.W), r: Number(rtl.R), lambdaBits, mostLambda };
}

export function shapeKey({ n, w, r }: Shape): string {
  return `n${n}-w${w}-r${r}`;
}

export function phiOf({ r }: Shape): bigint {
  return 1n << BigInt(r);
}

export function mostRho({ w }: Shape): bigint {
  return 1n << BigInt(w - 1);
}
