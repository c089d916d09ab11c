import type { Checkpoint } from "../../../engine/checkpoint.ts";
import type { Job } from "../../../engine/host.ts";
import { at } from "../../../math/arrays.ts";
import { type DesignFactory, modulusOf, type Operands, type Preset } from "../../design.ts";
import { overlapMode, streamOf } from "../../overlap.ts";
import { plainProgram } from "../../plain-image.ts";
import { type Chain, chainOf, RADIX_2 } from "../chain/chain.ts";
import { type ChainCaptions, chainDesign } from "../chain/chain-design.ts";
import { chainCheckpoints, workOutChain } from "../chain/checkpoints.ts";
import { sizesOf } from "../words.ts";

const CAPTIONS: ChainCaptions = {
  datapath:
    "The chain of Architecture 2 with no subtractor. Two more iterations keep Z below 2M, even " +
    "for operands that large, so Z can be the next X or Y as it is.",
  pe:
    "The PE of Architecture 2. In a product's first iteration it takes S as 0 and has a new word " +
    "of Y, so it can go from one product to the next with no pause.",
  dataflow:
    "A PE per word, as in Architecture 2, with two more iterations. With Overlap, primes mark the " +
    "second and the third product. No arrow joins two products.",
  schedule:
    "Choose Overlap to run x·x, y·y and x·y back to back. A product fills the chain while the one " +
    "before drains, so one starts every n cycles.",
  shifted: "guessed bit",
};

const ABOVE_M: Preset = {
  label: "50 × 55 mod 29: operands above m",
  operands: { x: 50n, y: 55n, m: 29n },
};

function planStream(chain: Chain, operands: Operands): Job {
  const { n, e } = chain.sizes;
  const m = modulusOf(operands);
  const { products, starts } = streamOf(operands, n);
  return {
    ...plainProgram([operands.x, operands.y, m], n),
    ...starts,
    given: { products: BigInt(products.length) },
    get checkpoints() {
      const working = workOutChain(
        products.map(({ x, y }) => ({ x, y, m })),
        chain,
      );
      const z: Checkpoint = {
        id: "z",
        label: (index) => `Z of ${at(products, index).name}`,
        strobe: { is_whole: 1 },
        signals: ["z"],
        expected: working.zs,
      };
      return [...chainCheckpoints(chain, working), z];
    },
    finishStates: ["COLLECT"],
    cycleLimit: 4 * (products.length * n + e),
  };
}

export const createDesign: DesignFactory = (info) => {
  const chain = chainOf(sizesOf(info), { ...RADIX_2, isStreaming: true });
  const design = chainDesign(chain, CAPTIONS);
  const examples = design.examples.map(({ label, operands }) => ({
    // What a label says of the subtraction does not hold here.
    label: label.replace(/:.*/, ""),
    operands,
  }));
  return {
    ...design,
    isUnreduced: true,
    canOverlap: true,
    examples: [ABOVE_M, ...examples],
    modes: [overlapMode("n cycles")],
    plan: (operands) => planStream(chain, operands),
  };
};
