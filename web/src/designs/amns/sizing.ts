import { need } from "../../input/errors.ts";
import type { SizingFactory } from "../sizing.ts";

/** Eight host words hold a coefficient, or one of M′ with its sign. */
const MOST_COEFFICIENT_BITS = 255;

/** Room in a coefficient for what reduction leaves over. The built models have just this much. */
function spareBits(w: number): number {
  return Math.max(4, Math.ceil(w / 9));
}

export const sizingOf: SizingFactory = () => ({
  parameters: [
    { name: "N", label: "Coefficients n", rule: "The paper schedules these two.", allowed: [4, 8] },
    {
      name: "W",
      label: "Coefficient bits w",
      rule: "A ninth of them, and at least 4, are spare. The rest, n times over, are the prime's bits.",
      allowed: { least: 6, most: MOST_COEFFICIENT_BITS - 8 },
    },
    {
      name: "R",
      label: "φ = 2^{R}",
      rule: "More than W. The one worked out is W + N.",
      allowed: { least: 7, most: MOST_COEFFICIENT_BITS },
      derive: (size) => size("W") + size("N"),
    },
    {
      name: "LAMBDA_BITS",
      label: "Bits of λ",
      rule: "With its sign; at most W. More bits give more primes a parameter set.",
      allowed: { least: 2, most: 12 },
      derive: (size) => (size("W") > 36 ? 8 : 5),
    },
  ],
  describe(size) {
    const [n, w] = [size("N"), size("W")];
    need(size("R") > w, `R is ${size("R")}, but must exceed W, which is ${w}.`);
    need(size("LAMBDA_BITS") <= w, `LAMBDA_BITS is ${size("LAMBDA_BITS")}, but W is only ${w}.`);
    return { bits: n * (w - spareBits(w)), params: { n, w } };
  },
});
