import type { Timeline } from "../../../engine/timeline.ts";
import { allOnes } from "../../../math/bits.ts";
import { type DesignFactory, modulusOf } from "../../design.ts";
import { refuseCommonFactor } from "../moduli.ts";
import { sizesOf } from "../sizes.ts";
import { totalCycles } from "../timing.ts";
import { butterflyFigure } from "./butterfly-figure.ts";
import { productCheckpoints } from "./checkpoints.ts";
import { dataflowFigure } from "./dataflow-figure.ts";
import { datapathFigure } from "./datapath/figure.ts";
import { examplesFor } from "./examples.ts";
import { type Hardware, isMultiplying, TICKETS } from "./hardware.ts";
import { hostProgram } from "./host.ts";
import { memoryFigure } from "./memory-figure.ts";
import { Reference } from "./reference.ts";
import { scheduleFigure } from "./schedule-figure.ts";
import { programOf, STATES } from "./steps.ts";
import { algorithmOf, narrateCycle, stepOf } from "./story.ts";

/** The steps that take cycles of their own. Step 9 hides behind 8; 11 and 13 are pipeline stages. */
const STEP_STATES = {
  step1: ["MUL_X"],
  step2: ["ICT_G"],
  step3: ["FOLD_G"],
  step4: ["CT_Z0"],
  step5: ["MUL_Y"],
  step6: ["ICT_Z1"],
  step7: ["FOLD_M", "WRAP_M"],
  step8: ["NCT_M"],
  step10: ["MUL_ADD"],
  step12: ["INCT_Z4"],
  step14: ["FOLD_S", "FIX_S"],
  step15: ["NEGATE", "HALVE"],
  step16: ["ADD_Q"],
  step17: ["SUB_N"],
  step18: ["CT_T"],
  step19: ["NCT_T"],
};

/** `transform` is one forward cyclic transform. */
function cyclesByStep(timeline: Timeline): Record<string, number> {
  const steps = timeline.cyclesByGroup(STEP_STATES);
  return { transform: steps.step18 ?? 0, ...steps };
}

export const createDesign: DesignFactory = (info) => {
  const sizes = sizesOf(info);
  const hardware: Hardware = { ...sizes, ...programOf(sizes) };
  const reference = new Reference(sizes);
  return {
    factor: {
      value: allOnes(info.bits),
      label: `2^{${info.bits}} − 1`,
      origin: "The factor is not a power of two here: R =",
    },
    examples: examplesFor(info),
    refuseModulus: (m) => refuseCommonFactor(m, info.bits),
    plan: (operands) => {
      const { x, y } = operands;
      const n = modulusOf(operands);
      const spectra = { x: reference.spectraOf(x), y: reference.spectraOf(y) };
      const lowBits = (x & 1n) | ((y & 1n) << 1n) | ((n & 1n) << 2n);
      return {
        ...hostProgram(sizes, spectra, reference.constants(n), lowBits),
        get checkpoints() {
          return productCheckpoints(hardware, reference.workOut(x, y, n));
        },
        finishStates: [],
        cycleLimit: 2 * totalCycles(sizes),
      };
    },
    extraCycles: cyclesByStep,
    units: {
      name: "units",
      isBusy: [(frame) => frame.isHigh(`${TICKETS.entering}.valid`), isMultiplying],
    },
    states: STATES,
    algorithm: algorithmOf(sizes),
    step: (frame) => stepOf(hardware, frame),
    narrate: (frame, show) => narrateCycle(hardware, frame, show),
    figures: [
      dataflowFigure(hardware),
      butterflyFigure(hardware),
      datapathFigure(hardware),
      memoryFigure(hardware),
      scheduleFigure(hardware),
    ],
  };
};
