import { type FamilySweep, plainModel } from "../candidates.ts";

const RADIXES = [8, 16, 32];

export const sweep: FamilySweep = {
  propose(models, { bits }) {
    const base = plainModel(models);
    const k = Number(base.rtl.K);
    const sizes = RADIXES.map((RADIX) => ({
      RADIX,
      DIGIT: Math.max(Math.ceil((2 * bits) / RADIX ** 2), (2 * k) / RADIX),
    }));
    // A higher radix than the operands need is both larger and slower.
    const least = sizes.find(({ RADIX, DIGIT }) => DIGIT <= k - Math.log2(RADIX));
    return least ? [{ base, parameters: least }] : [];
  },
  bulkOf: ({ rtl }) => ({ luts: Number(rtl.RADIX), dsps: Number(rtl.RADIX) }),
};
