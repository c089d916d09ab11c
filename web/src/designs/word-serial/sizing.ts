import { need } from "../../input/errors.ts";
import type { SizeParameter, SizingFactory } from "../sizing.ts";

/** These keep compiling to seconds, and a run's tables and snapshots to some hundred megabytes. */
const MOST = { bits: 8192, wordBits: 256, words: 520, pes: 520, cycles: 250_000 };

/** The least N for a word size, and why. */
const LEAST_BITS: Record<string, [(w: number) => number, string]> = {
  arch2: [(w) => 2 * w, "2W, for one PE each of the types D, E and F"],
  "arch2-streaming": [(w) => 2 * w, "2W, for one PE each of the types D, E and F"],
  "arch2-radix4": [(w) => w, "W, for a head and a tail PE"],
  mcivor: [(w) => Math.max(w, 2), "W and 2, for two words and two iterations"],
};
const RING_LEAST_BITS = [(w: number) => Math.max(w, 4), "W and 4"] as const;

export const sizingOf: SizingFactory = ({ design, rtl, params }) => {
  const isRing = "P" in rtl;
  const [leastBits, reason] = LEAST_BITS[design] ?? RING_LEAST_BITS;
  const spareBits = design === "arch2-streaming" ? 2 : 0;
  const leastWord = design === "arch2-radix4" ? 4 : 2;
  const divides =
    design === "harris" ? " It is a multiple of W, so that a lap begins at bit 0." : "";
  const pes: SizeParameter = {
    name: "P",
    label: "Processing elements",
    rule: `At most N and ${MOST.pes}.${divides} With fewer than there are words, the rest wait in a queue.`,
    allowed: { least: 1, most: MOST.pes },
  };
  const parameters: SizeParameter[] = [
    {
      name: "N",
      label: spareBits ? "Iterations: the bits of m, plus 2" : "Operand bits",
      rule: `At least ${reason}. At most ${MOST.bits}, in up to ${MOST.words} words.`,
      allowed: { least: 2, most: MOST.bits },
    },
    {
      name: "W",
      label: "Word bits",
      rule: `From ${leastWord} to ${MOST.wordBits}. There are ⌈(N + 1) / W⌉ words.`,
      allowed: { least: leastWord, most: MOST.wordBits },
    },
  ];
  return {
    parameters: isRing ? [...parameters, pes] : parameters,
    describe(size) {
      const [n, w] = [size("N"), size("W")];
      const words = Math.ceil((n + 1) / w);
      const p = isRing ? size("P") : words;
      need(n >= leastBits(w), `N is ${n} and W is ${w}, but N must be at least ${reason}.`);
      need(words <= MOST.words, `That is ${words} words, and the limit is ${MOST.words}. Widen W.`);
      if (isRing) {
        const cycles = Math.ceil(n / p) * words;
        need(p <= n, `P is ${p} and N is ${n}, but each PE must run at least one iteration.`);
        need(!divides || p % w === 0, `P is ${p}, but must be a multiple of W, which is ${w}.`);
        need(
          cycles <= MOST.cycles,
          `That takes ${cycles} cycles, and the limit is ${MOST.cycles}. Add PEs.`,
        );
      }
      return { bits: n - spareBits, params: "pes" in params ? { w, pes: p } : params };
    },
  };
};
