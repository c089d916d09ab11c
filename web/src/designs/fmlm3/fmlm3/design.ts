import type { ModelInfo } from "../../../engine/manifest.ts";
import type { Timeline } from "../../../engine/timeline.ts";
import { allOnes } from "../../../math/bits.ts";
import type { Mode, Preset } from "../../design.ts";
import { type DesignFactory, modulusOf } from "../../design.ts";
import { refuseCommonFactor } from "../moduli.ts";
import { type Sizes, sizesOf } from "../sizes.ts";
import { totalCycles } from "../timing.ts";
import { butterflyFigure } from "./butterfly-figure.ts";
import { productCheckpoints } from "./checkpoints.ts";
import { dataflowFigure } from "./dataflow-figure.ts";
import { datapathFigure } from "./datapath/figure.ts";
import { hardwareOf, isMultiplying, TICKETS } from "./hardware.ts";
import { hostProgram, operandsIn, REUSE } from "./host.ts";
import { memoryFigure } from "./memory-figure.ts";
import { Reference } from "./reference.ts";
import { scheduleFigure } from "./schedule-figure.ts";
import { STATES, type State, statesOf } from "./steps.ts";
import { algorithmOf, narrateCycle, stepOf } from "./story.ts";

/** The steps that take cycles of their own. Step 9 hides behind 8; 11 and 13 are pipeline stages. */
const STEP_STATES: Record<string, [State, ...State[]]> = {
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

const STEP_NAMES = Object.fromEntries(
  Object.entries(STEP_STATES).map(([key, [first]]) => [key, STATES[first]]),
);

/** `transform` is one forward cyclic transform. */
function cyclesByStep(timeline: Timeline): Record<string, number> {
  const steps = timeline.cyclesByGroup(STEP_STATES);
  return { transform: steps.step18 ?? 0, ...steps };
}

function example(label: string, x: bigint, y: bigint, m: bigint): Preset {
  return { label, operands: { x, y, m } };
}

/** Each of these takes a path that a careless reading of the paper gets wrong. */
const SIXTEEN_BITS = [
  example("12345 × 54321 mod 65521", 12345n, 54321n, 65521n),
  example("S = 2^16, one bit more than its digits hold", 119n, 1n, 65521n),
  example("S = 0, which step 15 must leave alone", 0n, 5n, 65521n),
  example("A negative z₄", 33728n, 16384n, 53248n),
  example("Step 7 gives R in place of 0", 3n, 21845n, 65521n),
  example("An even modulus", 1n, 1n, 65534n),
];

const N_160 = 2n ** 160n - 47n;

function examplesFor({ bits }: ModelInfo): Preset[] {
  if (bits === 16) return SIXTEEN_BITS;
  if (bits === 24) return [example("12345 × 54321 mod 2^24 − 3", 12345n, 54321n, 2n ** 24n - 3n)];
  if (bits === 160) {
    return [
      example("Coefficients beyond M/2 that are not negative", N_160 - 1n, N_160 - 1n, N_160),
    ];
  }
  return [];
}

/** Section 3.1. */
function reuseMode({ algorithm }: Sizes): Mode {
  const saving =
    algorithm === 2 ? "steps 1 to 4, with two of the seven transforms" : "the product of step 1";
  return {
    id: REUSE,
    title: "Reusing x·N′",
    note: `An earlier product with the same x has left the spectrum of x·N′, which saves ${saving}.`,
    fits: ({ factors, sameX }) => factors === "xy" && sameX === true,
  };
}

export const createDesign: DesignFactory = (info) => {
  const sizes = sizesOf(info);
  const hardware = hardwareOf(sizes);
  const reference = new Reference(sizes);
  return {
    factor: {
      value: allOnes(info.bits),
      label: `2^{${info.bits}} − 1`,
      origin: "The factor is not a power of two here: R =",
    },
    examples: examplesFor(info),
    refuseModulus: (m) => refuseCommonFactor(m, info.bits),
    modes: [reuseMode(sizes)],
    operandsIn: (image) => operandsIn(image, sizes, reference),
    plan: (operands) => {
      const { x, y } = operands;
      const n = modulusOf(operands);
      const reuses = operands.mode === REUSE;
      const program = hostProgram(sizes, {
        x: reference.spectraOf(x),
        y: reference.spectraOf(y),
        constants: reference.constants(n),
        lowBits: (x & 1n) | ((y & 1n) << 1n) | ((n & 1n) << 2n),
        z0Cyclic: reuses ? reference.z0Spectrum(x, n) : [],
      });
      return {
        ...program,
        command: reuses ? { factors: "xy", sameX: true } : undefined,
        given: { reuses: BigInt(reuses) },
        get checkpoints() {
          return productCheckpoints(hardwareOf(sizes, reuses), reference.workOut(x, y, n, reuses));
        },
        finishStates: [],
        cycleLimit: 2 * totalCycles(sizes),
      };
    },
    extraCycles: cyclesByStep,
    countNames: STEP_NAMES,
    units: {
      name: "units",
      isBusy: [(frame) => frame.isHigh(`${TICKETS.entering}.valid`), isMultiplying],
    },
    states: statesOf(sizes),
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
