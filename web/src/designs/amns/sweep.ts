import { range } from "../../math/arrays.ts";
import { isProbablePrime } from "../../math/prime-field.ts";
import type { FamilySweep, Proposal } from "../candidates.ts";
import { sizingOf } from "./sizing.ts";

const LENGTHS = [4, 8];
const COEFFICIENT_BITS = range(256).slice(8);

export const sweep: FamilySweep = {
  propose(models, { bits }) {
    return LENGTHS.flatMap((N): Proposal | [] => {
      const base = models.find(({ toy, rtl }) => !toy && rtl.N === N);
      if (!base) return [];
      const bitsAt = (W: number): number => {
        const sizes: Record<string, number> = { N, W, R: W + N };
        return sizingOf(base).describe((name) => sizes[name] ?? 0).bits;
      };
      const W = COEFFICIENT_BITS.find((width) => bitsAt(width) >= bits);
      return W ? { base, parameters: { N, W }, keepsSchedule: true } : [];
    });
  },
  bulkOf({ rtl }) {
    const [n, w] = [Number(rtl.N), Number(rtl.W)];
    return { luts: n * w, dsps: n * w * w };
  },
  refuseModulus: (m) => (m > 2n && isProbablePrime(m) ? undefined : "It needs an odd prime m."),
};
