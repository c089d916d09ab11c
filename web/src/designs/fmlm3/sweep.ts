import { type FamilySweep, plainModel } from "../candidates.ts";
import { sizesOf } from "./sizes.ts";
import { totalCycles } from "./timing.ts";

const LENGTHS = [16, 32, 64, 128];
/** Karatsuba's multiplier grows with this power of its width. */
const KARATSUBA = Math.log2(3);

export const sweep: FamilySweep = {
  propose(models, { bits }) {
    const base = plainModel(models);
    return LENGTHS.flatMap((POINTS) =>
      [2, 3].flatMap((ALGORITHM) =>
        [1, 2].map((BUTTERFLIES) => ({
          base,
          parameters: { POINTS, DIGIT: Math.ceil(bits / POINTS), ALGORITHM, BUTTERFLIES },
          curve: `${base.design} ${POINTS} ${ALGORITHM}`,
        })),
      ),
    );
  },
  predictCycles: (info) => totalCycles(sizesOf(info)),
  bulkOf(info) {
    const { ringBits, butterflies } = sizesOf(info);
    // In the paper's tables, the rest of the datapath is as large as four butterflies.
    return { luts: ringBits * (butterflies + 4), dsps: ringBits ** KARATSUBA };
  },
};
