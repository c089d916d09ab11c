import type { DesignFactory } from "../../design.ts";
import { chainOf, RADIX_2 } from "../chain/chain.ts";
import { type ChainCaptions, chainDesign } from "../chain/chain-design.ts";
import { sizesOf } from "../words.ts";

const CAPTIONS: ChainCaptions = {
  datapath:
    "Each processing element (PE) keeps one word of Y, M and the sum S. The bits x and q and " +
    "the carry move one PE to the right each cycle; a select bit comes back. Click a PE to open it.",
  pe:
    "Halving S needs a bit from the next PE, which is not ready yet. So the PE adds for both " +
    "values and stores both answers; a cycle later the true bit picks one.",
  dataflow:
    "The graph is cut into rows: a PE per word. A dashed arrow joins two tasks of the same " +
    "cycle t, so its bit comes too late and is guessed. Click a task for its values.",
  schedule:
    "A band is one word, a circle one iteration. Each PE is a cycle behind the one above, so the " +
    "dashed bit is made in the cycle that needs it. PEs idle while the chain fills and drains.",
  shifted: "guessed bit",
};

export const createDesign: DesignFactory = (info) =>
  chainDesign(chainOf(sizesOf(info), RADIX_2), CAPTIONS);
