import { need } from "../../input/errors.ts";
import { solinasRoot } from "../../math/prime-field.ts";
import type { SizingFactory } from "../sizing.ts";

export const sizingOf: SizingFactory = () => ({
  parameters: [
    {
      name: "K",
      label: "Prime",
      rule: "p = 2^{2K} − 2^{K} + 1: 241, or the paper's 64-bit prime.",
      allowed: [4, 32],
    },
    {
      name: "RADIX",
      label: "Radix",
      rule: "There are RADIX^{2} points, and half as many digits. More than 4 needs K = 32.",
      allowed: [4, 8, 16, 32],
    },
    {
      name: "DIGIT",
      label: "Digit bits",
      rule: "At most K − log_{2} RADIX. A coefficient of 2K bits must fit in a row of RADIX digits.",
      allowed: { least: 2, most: 30 },
    },
    {
      name: "ROOT",
      label: "Root of unity ω",
      rule: "ω^{RADIX} must be 2^{6K/RADIX}, which the butterfly's rotations multiply by.",
      derive(size) {
        need(
          size("K") === 32 || size("RADIX") === 4,
          "Modulo 241 there are only 16 points. Set K to 32.",
        );
        return solinasRoot(size("K"), size("RADIX") ** 2);
      },
    },
  ],
  describe(size) {
    const [k, radix, digit] = [size("K"), size("RADIX"), size("DIGIT")];
    const most = k - Math.log2(radix);
    need(
      digit <= most,
      `DIGIT is ${digit}, but sums of digit products stay below p only up to ${most}.`,
    );
    need(
      digit * radix >= 2 * k,
      `DIGIT is ${digit}, but a coefficient needs ${(2 * k) / radix} to fit in a row.`,
    );
    const words = Math.ceil((2 * k) / digit);
    need(
      words <= 2 ** digit,
      `DIGIT is ${digit}, but the overflow of a sum of ${words} words must fit in one digit.`,
    );
    return { bits: (digit * radix * radix) / 2, params: { points: radix * radix, digit } };
  },
});
