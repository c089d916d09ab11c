import type { DesignFactory } from "../../design.ts";
import { type ChainKind, chainOf } from "../chain/chain.ts";
import { type ChainCaptions, chainDesign } from "../chain/chain-design.ts";
import { sizesOf } from "../words.ts";

const RADIX_4: ChainKind = {
  digitBits: 2,
  headUnit: "pe[0].core",
  head: "pe[0].core",
  quotientUnit: "quotient",
  knownBits: "known",
};

const CAPTIONS: ChainCaptions = {
  datapath:
    "The chain of Architecture 2, two bits at a time: x and q are digits from 0 to 3, and each " +
    "PE stores four guesses for its two missing bits. Click a PE to open it.",
  pe:
    "Dividing S by 4 needs two bits from the next PE, so there are four answers to store. " +
    "Radix 8 would need eight, which is why the paper stops here.",
  dataflow:
    "A PE per word, and half as many iterations as at radix 2. A dashed arrow joins two tasks " +
    "of the same cycle t, so its two bits come too late and are guessed.",
  schedule:
    "A band is one word, a circle one iteration. Each PE is a cycle behind the one above. With " +
    "half as many iterations, filling and draining weigh twice as much as at radix 2.",
  shifted: "guessed bits",
};

export const createDesign: DesignFactory = (info) =>
  chainDesign(chainOf(sizesOf(info), RADIX_4), CAPTIONS);
