import type { Checkpoint } from "../../../engine/checkpoint.ts";
import { at, range } from "../../../math/arrays.ts";
import type { Figure } from "../../../scene/figure.ts";
import { type Lane, occupancyDiagram } from "../../../scene/occupancy.ts";
import type { DesignFactory } from "../../design.ts";
import { plainProgram } from "../../plain-image.ts";
import { montgomeryBasics, productOf, subtractionCheckpoints } from "../common.ts";
import { type Sizes, sizesOf, toWords } from "../words.ts";
import { adderArrayFigure } from "./adder-array-figure.ts";
import { dataflowFigure } from "./dataflow-figure.ts";
import { datapathFigure } from "./datapath-figure.ts";
import { asPair, type FiveToTwoWorking, workOutFiveToTwo } from "./reference.ts";
import { ALGORITHM, narrateCycle, STATES, stepOf } from "./story.ts";

function kernelCheckpoints(working: FiveToTwoWorking, { w, e }: Sizes): Checkpoint[] {
  const strobe = { step: 1 };
  const vectors = (["s1", "s2"] as const).flatMap((vector) =>
    range(e).map(
      (j): Checkpoint => ({
        id: `${vector} ${j}`,
        label: (i) => `${vector.toUpperCase()}^{(${j})}, i = ${i}`,
        strobe,
        signals: [`kernel.${vector}_d[${j}]`],
        expected: at(working[vector], j),
      }),
    ),
  );
  return [
    { id: "x", label: (i) => `x_{${i}}`, strobe, signals: ["kernel.x"], expected: working.xBits },
    {
      id: "quotient",
      label: (i) => `q_{${i}}`,
      strobe,
      signals: ["kernel.q"],
      expected: working.quotients,
    },
    ...vectors,
    {
      id: "binary",
      label: (j) => `Z^{(${j})}`,
      strobe: { convert: 1 },
      signals: ["converter.sum_word"],
      expected: toWords(working.z, w, e),
    },
  ];
}

function lane(label: string, signal: string, work: string, role: "x" | "sum" | "m"): Lane {
  return { label, activity: (frame) => (frame.isHigh(signal) ? { label: work, role } : undefined) };
}

const LANES = [
  lane("X registers", "load", "load", "x"),
  lane("Carry-save adders", "step", "one iteration a cycle", "sum"),
  lane("Converter", "convert", "S1 + S2", "sum"),
  lane("Subtractor", "subtract", "Z − M", "m"),
];

const SCHEDULE: Figure = {
  id: "schedule",
  title: "Schedule",
  caption:
    "The paper counts the load and the n iterations. We also make every result binary and reduce " +
    "it, which a chain with two more iterations in each product could leave to its end.",
  legend: [],
  draw: (_, start) => occupancyDiagram(LANES, start),
};

export const createDesign: DesignFactory = (info) => {
  const sizes = sizesOf(info);
  const { n, e } = sizes;
  return {
    ...montgomeryBasics(n),
    plan: (operands) => {
      const product = productOf(operands);

      const [[x1, x2], [y1, y2]] = [asPair(product.x), asPair(product.y)];
      return {
        ...plainProgram([x1, y1, product.m, x2, y2], n),
        get checkpoints() {
          const working = workOutFiveToTwo(product, sizes);
          return [
            ...kernelCheckpoints(working, sizes),
            ...subtractionCheckpoints(working.z, product.m, sizes),
          ];
        },
        finishStates: ["CONVERT", "SUBTRACT"],
        cycleLimit: 4 * (n + 2 * e),
      };
    },
    units: { name: "PE", isBusy: [(frame) => frame.isHigh("step")] },
    states: STATES,
    algorithm: ALGORITHM,
    step: stepOf,
    narrate: narrateCycle,
    figures: [datapathFigure, adderArrayFigure(sizes), dataflowFigure(sizes), SCHEDULE],
  };
};
