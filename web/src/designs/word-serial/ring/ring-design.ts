import type { Figure } from "../../../scene/figure.ts";
import type { Frame } from "../../../scene/frame.ts";
import type { AlgorithmLine, Design } from "../../design.ts";
import { plainProgram } from "../../plain-image.ts";
import { montgomeryBasics, productOf, subtractionCheckpoints } from "../common.ts";
import { type Mapping, recorded, type TaskValue } from "../mapping.ts";
import { asUnits } from "../pe.ts";
import type { Product } from "../reference.ts";
import { type TaskCaptions, taskFigures } from "../task-figures.ts";
import type { RingWorking } from "./checkpoints.ts";
import { queueFill, type Ring, SUBTRACTOR } from "./ring.ts";
import { type RingStyle, ringFigure } from "./ring-figure.ts";
import { narrateCycle, type Remark, STATES, stepOf } from "./story.ts";

/** What one design adds to the ring. */
export interface RingVariant extends Pick<Mapping, "edges" | "values"> {
  workOut(product: Product): RingWorking;
  /** The paper's names for the task on word 0, and for the others. */
  letters: readonly [string, string];
  algorithm: AlgorithmLine[];
  remark?: Remark;
  style: RingStyle;
  peFigure: Figure;
  captions: TaskCaptions & { datapath: string };
}

/** The two halves of a task's checkpoint, for the arrows of the graph. */
export function recordedSums({ place, sizes }: Ring): Record<"word" | "carry", TaskValue> {
  return {
    word: recorded(place, "sums", (sum) => BigInt.asUintN(sizes.w, sum)),
    carry: recorded(place, "sums", (sum) => sum >> BigInt(sizes.w)),
  };
}

export function ringDesign(ring: Ring, variant: RingVariant): Design {
  const { sizes, words, pes, place, queueDepth } = ring;
  const { edges, values, letters, captions } = variant;
  const mapping: Mapping = {
    pes,
    iterations: sizes.n,
    words,
    cut: "iteration",
    place,
    letter: ({ word }) => letters[word === 0 ? 0 : 1],
    edges,
    values,
  };
  const queue = { depth: queueDepth, fill: (frame: Frame) => queueFill(frame, ring) };
  const laps = Math.ceil(sizes.n / sizes.p);

  return {
    ...montgomeryBasics(sizes.n),
    plan: (operands) => {
      const product = productOf(operands);

      return {
        ...plainProgram([product.x, product.y, product.m], sizes.n),
        get checkpoints() {
          const { checkpoints, z } = variant.workOut(product);
          return [...checkpoints, ...subtractionCheckpoints(z, product.m, sizes, SUBTRACTOR)];
        },
        finishStates: ["COLLECT", "SUBTRACT"],
        cycleLimit: 2 * (2 * sizes.n + laps * queueDepth + 2 * words),
      };
    },
    units: asUnits(pes),
    states: STATES,
    algorithm: variant.algorithm,
    step: stepOf,
    narrate: (frame, show) => narrateCycle(ring, frame, show, variant.remark),
    figures: [
      ringFigure(ring, variant.style, captions.datapath),
      variant.peFigure,
      ...taskFigures(() => mapping, captions, queueDepth > 0 ? queue : undefined),
    ],
  };
}
