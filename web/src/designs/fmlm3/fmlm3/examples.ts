import type { ModelInfo } from "../../../engine/manifest.ts";
import type { Preset } from "../../design.ts";

function example(label: string, x: bigint, y: bigint, m: bigint): Preset {
  return { label, operands: { x, y, m } };
}

/** Each of these takes a path that a careless reading of the paper gets wrong. */
const SIXTEEN_BITS = [
  example("12345 × 54321 mod 65521", 12345n, 54321n, 65521n),
  example("S = 2^16, one bit more than its digits hold", 119n, 1n, 65521n),
  example("S = 0, which step 15 must leave alone", 0n, 5n, 65521n),
  example("A negative z₄", 33728n, 16384n, 53248n),
  example("Step 7 gives R in place of 0", 3n, 21845n, 65521n),
  example("An even modulus", 1n, 1n, 65534n),
];

const N_160 = 2n ** 160n - 47n;

export function examplesFor({ bits }: ModelInfo): Preset[] {
  if (bits === 16) return SIXTEEN_BITS;
  if (bits === 24) return [example("12345 × 54321 mod 2^24 − 3", 12345n, 54321n, 2n ** 24n - 3n)];
  if (bits === 160) {
    return [
      example("Coefficients beyond M/2 that are not negative", N_160 - 1n, N_160 - 1n, N_160),
    ];
  }
  return [];
}
