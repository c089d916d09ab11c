import { need } from "../../input/errors.ts";
import type { Size, SizingFactory } from "../sizing.ts";
import { leastRing } from "./parameter-sets.ts";

const MOST_RING_BITS = 511;

function ringOf(size: Size): number {
  const ring = leastRing(size("ALGORITHM") === 3 ? 3 : 2, size("POINTS"), size("DIGIT"));
  need(
    ring <= MOST_RING_BITS,
    `These digits need a ring of ${ring} bits, and the RTL takes ${MOST_RING_BITS}.`,
  );
  return ring;
}

export const sizingOf: SizingFactory = () => ({
  parameters: [
    {
      name: "POINTS",
      label: "Points P",
      rule: "An operand has P digits.",
      allowed: [8, 16, 32, 64, 128, 256],
    },
    {
      name: "DIGIT",
      label: "Digit bits u",
      rule: "An operand has u·P bits.",
      allowed: { least: 1, most: 255 },
    },
    {
      name: "ALGORITHM",
      label: "Algorithm",
      rule: "Algorithm 3 saves two transforms, and needs a larger ring.",
      allowed: [2, 3],
    },
    { name: "BUTTERFLIES", label: "Butterflies", rule: "They work side by side.", allowed: [1, 2] },
    {
      name: "RING",
      label: "Ring 2^{K} + 1",
      rule: "K is P/2 or a multiple of P. The one worked out is the least in which nothing overflows.",
      allowed: { least: 4, most: MOST_RING_BITS },
      derive: ringOf,
    },
    {
      name: "CORE",
      label: "Core multiplier bits",
      rule: "Karatsuba's recursion ends at this width. The paper's sizes have 24.",
      allowed: { least: 4, most: MOST_RING_BITS + 1 },
    },
  ],
  describe(size) {
    const [points, digit, ring] = [size("POINTS"), size("DIGIT"), size("RING")];
    const [algorithm, butterflies] = [size("ALGORITHM"), size("BUTTERFLIES")];
    need(
      2 * ring === points || ring % points === 0,
      `RING is ${ring}, but must be half of POINTS or a multiple.`,
    );
    need(
      2 * (ring - digit + 2) <= butterflies * points * digit,
      `A ring of ${ring} bits is too large for these digits: a carry would be longer than the number.`,
    );
    const params = { algorithm, points, digit, ring: `2^${ring}+1`, butterflies };
    return { bits: points * digit, params };
  },
});
