import { candidatesFor } from "../../../designs/fmlm3/parameter-sets.ts";
import type { Cell, Worksheet } from "./worksheet.ts";

/** The ring that FMLM³'s Algorithm 2 needs at each length, up to two past the smallest. */
export const ringSizes: Worksheet<"l"> = {
  fields: { l: [16n, 65_536n] },
  work({ l }) {
    const sets = candidatesFor(Number(l)).map(({ smallest }) => smallest);
    const best = sets.reduce((least, set) => (set.ringBits < least.ringBits ? set : least));
    const rows = sets
      .filter(({ v }) => best.v - 4 <= v && v <= best.v + 2)
      .map((set): Cell[] => [
        set.points,
        set.digitBits,
        set.v + 2 * set.digitBits + 1,
        set.c === 0.5 ? "1/2" : set.c,
        set === best ? { marked: String(set.ringBits) } : set.ringBits,
      ]);
    return {
      columns: ["P", "u", "v + 2u + 1", "c", "K = cP"],
      rows,
      conclusion: `The smallest ring is M = 2^{${best.ringBits}} + 1, at P = ${best.points}.`,
    };
  },
};
