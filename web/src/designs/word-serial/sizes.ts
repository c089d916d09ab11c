import type { ModelInfo } from "../../engine/manifest.ts";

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
