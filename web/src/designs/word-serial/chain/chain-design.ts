import { at } from "../../../math/arrays.ts";
import type { Frame } from "../../../scene/frame.ts";
import type { Design } from "../../design.ts";
import { plainProgram } from "../../plain-image.ts";
import { montgomeryBasics, productOf, subtractionCheckpoints } from "../common.ts";
import { asUnits } from "../pe.ts";
import { type TaskCaptions, taskFigures } from "../task-figures.ts";
import { type Chain, chainMapping } from "./chain.ts";
import { chainCheckpoints, workOutChain } from "./checkpoints.ts";
import { chainPeFigure } from "./pe-figure.ts";
import { pipelineFigure } from "./pipeline-figure.ts";
import { algorithmLines, narrateCycle, statesOf, stepOf } from "./story.ts";

export interface ChainCaptions extends TaskCaptions {
  datapath: string;
  pe: string;
}

export function chainDesign(chain: Chain, captions: ChainCaptions): Design {
  const { sizes } = chain;
  const productsIn = (start: Frame): number =>
    chain.isStreaming ? Number(start.given("products")) : 1;
  return {
    ...montgomeryBasics(sizes.n, chain.iterations * chain.digitBits),
    plan: (operands) => {
      const product = productOf(operands);

      return {
        ...plainProgram([product.x, product.y, product.m], sizes.n),
        get checkpoints() {
          const working = workOutChain([product], chain);
          return [
            ...chainCheckpoints(chain, working),
            ...subtractionCheckpoints(at(working.zs, 0), product.m, sizes),
          ];
        },
        finishStates: ["COLLECT", "SUBTRACT"],
        cycleLimit: 4 * (sizes.n + 2 * sizes.e),
      };
    },
    units: asUnits(chain.pes),
    states: statesOf(chain),
    algorithm: algorithmLines(chain),
    step: stepOf,
    narrate: (frame, show) => narrateCycle(chain, frame, show),
    figures: [
      pipelineFigure(chain, captions.datapath),
      chainPeFigure(chain, captions.pe),
      ...taskFigures((start) => chainMapping(chain, productsIn(start)), captions),
    ],
  };
}
