import type { DesignFactory } from "../../design.ts";
import { cyclesByStep, examples, hostProgram, NO_FACTOR, operandsIn } from "../common.ts";
import { dataflowFigure } from "../dataflow-figure.ts";
import { fieldOf } from "../field.ts";
import { butterflyFigure } from "./butterfly-figure.ts";
import { productCheckpoints } from "./checkpoints.ts";
import { datapathFigure } from "./datapath-figure.ts";
import { isMultiplying } from "./hardware.ts";
import { DATAFLOW } from "./passes.ts";
import { workOutProduct } from "./reference.ts";
import { ALGORITHM, narrateCycle, STATES, stepOf } from "./story.ts";

export const createDesign: DesignFactory = (info) => {
  const field = fieldOf(info);
  return {
    factor: NO_FACTOR,
    examples: examples(field),
    operandsIn: (image) => operandsIn(image, field),
    plan: (operands) => ({
      ...hostProgram(operands, field),
      get checkpoints() {
        return productCheckpoints(workOutProduct(operands.x, operands.y, field));
      },
      finishStates: ["CARRY"],
      cycleLimit: 600,
    }),
    extraCycles: cyclesByStep,
    units: { name: "butterfly", isBusy: [isMultiplying] },
    states: STATES,
    algorithm: ALGORITHM,
    step: stepOf,
    narrate: narrateCycle,
    figures: [
      butterflyFigure(field),
      datapathFigure(field),
      dataflowFigure(field, DATAFLOW, {
        transform: "butterfly",
        multiply: "butterfly",
        carry: "carries",
      }),
    ],
  };
};
