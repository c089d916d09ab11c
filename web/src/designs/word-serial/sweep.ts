import type { ModelInfo } from "../../engine/manifest.ts";
import { type FamilySweep, type Proposal, plainModel } from "../candidates.ts";

const RING_FRACTIONS = [1, 2, 4, 8];

function wordCount(n: number, w: number): number {
  return Math.ceil((n + 1) / w);
}

/** The fewest PEs with which a ring needs no queue. */
function fullRing(design: string, n: number, w: number): number {
  const e = wordCount(n, w);
  if (design === "tenca-koc") return Math.ceil((e + 1) / 2);
  return design === "harris" ? w * Math.ceil((e + 1) / (w + 1)) : e;
}

function usualPeCounts(design: string, n: number, w: number): number[] {
  const step = design === "harris" ? w : 1;
  const full = fullRing(design, n, w);
  return [...new Set(RING_FRACTIONS.map((part) => step * Math.ceil(full / part / step)))];
}

/** Huang, Gaj and El-Ghazawi's equation (6), with k corrected, and its like for the other designs. */
function predictCycles({ design, rtl }: ModelInfo): number {
  const [n, w, p] = [Number(rtl.N), Number(rtl.W), Number(rtl.P)];
  const e = wordCount(n, w);
  const waiting = (queue: number): number => Math.floor((n - 1) / p) * Math.max(0, queue);
  switch (design) {
    case "tenca-koc":
      return 2 * n + e - 1 + waiting(e + 1 - 2 * p);
    case "harris":
      return n + 2 * e - 1 + waiting(e + 1 - p - p / w);
    case "arch1":
    case "arch1-carry-save":
      return n + e - 1 + waiting(e - p);
    case "arch2-radix4":
      return Math.ceil(n / 2) + e - 1;
    case "mcivor":
      return n + 1;
    default:
      return n + e - 1;
  }
}

export const sweep: FamilySweep = {
  propose(models, { bits, wordSizes, peCounts }) {
    const base = plainModel(models);
    // A design that subtracts nothing runs more iterations than its modulus has bits.
    const N = bits + Number(base.rtl.N) - base.bits;
    return wordSizes.flatMap((W): Proposal[] => {
      if (!("P" in base.rtl)) return [{ base, parameters: { N, W } }];
      const counts = peCounts.length > 0 ? peCounts : usualPeCounts(base.design, N, W);
      return counts.map((P) => ({ base, parameters: { N, W, P }, curve: `${base.design} ${W}` }));
    });
  },
  predictCycles,
  bulkOf({ rtl }) {
    const [n, w] = [Number(rtl.N), Number(rtl.W)];
    return { luts: w * Number(rtl.P ?? wordCount(n, w)), dsps: 1 };
  },
};
