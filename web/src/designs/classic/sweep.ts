import { type FamilySweep, plainModel } from "../candidates.ts";

/** Above this, a pipeline of whole multipliers outgrows any FPGA's DSP blocks. */
const MOST_BARRETT_BITS = 512;
const BARRETT_STAGES = 7;

export const sweep: FamilySweep = {
  propose(models, { bits, wordSizes }) {
    const base = plainModel(models);
    if (base.design === "cios") {
      return wordSizes.map((W) => ({ base, parameters: { N: W * Math.ceil(bits / W), W } }));
    }
    const isTooWide = base.design === "barrett" && bits > MOST_BARRETT_BITS;
    return isTooWide ? [] : [{ base, parameters: { N: bits } }];
  },
  predictCycles({ design, bits, rtl }) {
    if (design === "barrett") return BARRETT_STAGES;
    const words = bits / Number(rtl.W);
    return design === "cios" ? 2 * words ** 2 + 3 * words : bits;
  },
  bulkOf({ design, bits, rtl }) {
    const width = design === "cios" ? Number(rtl.W) : bits;
    return { luts: design === "barrett" ? width ** 2 : width, dsps: width ** 2 };
  },
};
