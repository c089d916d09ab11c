import type { Checkpoint } from "../../../engine/checkpoint.ts";
import { at, range } from "../../../math/arrays.ts";
import { type DesignFactory, modulusOf } from "../../design.ts";
import { refuseEvenModulus } from "../../operands.ts";
import { EXAMPLES, hostProgram, powerOfTwoFactor, subtractionCheckpoints } from "../common.ts";
import { traceWordSerial, type WordSerialTrace } from "../reference.ts";
import { sizesOf } from "../sizes.ts";
import { holdsSumSignal, type Pe, peAt } from "./chain.ts";
import { dataflowFigure } from "./dataflow-figure.ts";
import { peFigure } from "./pe-figure.ts";
import { pipelineFigure } from "./pipeline-figure.ts";
import { algorithmLines, narrateCycle, STATES, stepOf } from "./story.ts";

function chainCheckpoints(chain: Pe[], trace: WordSerialTrace): Checkpoint[] {
  const quotients: Checkpoint = {
    id: "quotient",
    label: (i) => `q_{${i}}`,
    strobe: { feed: 1 },
    signals: ["pe_d.q_o"],
    expected: trace.quotients,
  };
  const words = chain.flatMap((pe): Checkpoint[] => [
    {
      id: pe.sums,
      label: (i) => `S^{(${pe.index})}, i = ${i}`,
      strobe: { [holdsSumSignal(pe)]: 1 },
      signals: [pe.signal("word_o")],
      expected: at(trace.sums, pe.index),
    },
    {
      id: pe.carries,
      label: (i) => `C^{(${pe.index + 1})}, i = ${i}`,
      strobe: { [holdsSumSignal(pe)]: 1 },
      signals: [pe.signal("carry_o")],
      expected: at(trace.carries, pe.index),
    },
  ]);
  // A wrong sum of PE 0 spoils q in the same cycle; listed first, it is named as the cause.
  return [...words, quotients];
}

export const createDesign: DesignFactory = (info) => {
  const sizes = sizesOf(info);
  const { n, e } = sizes;
  const chain = range(e).map((index) => peAt(index, e));

  return {
    factor: powerOfTwoFactor(n),
    examples: EXAMPLES,
    refuseModulus: refuseEvenModulus,
    plan: (operands) => {
      const { x, y } = operands;
      const m = modulusOf(operands);
      const trace = traceWordSerial(x, y, m, sizes);
      return {
        ...hostProgram([x, y, m], n),
        checkpoints: [
          ...chainCheckpoints(chain, trace),
          ...subtractionCheckpoints(trace.z, m, sizes),
        ],
        finishStates: ["COLLECT", "SUBTRACT"],
        cycleLimit: 4 * (n + 2 * e),
      };
    },
    states: STATES,
    algorithm: algorithmLines(chain),
    step: stepOf,
    narrate: (frame, show) => narrateCycle(chain, frame, show),
    figures: [pipelineFigure(chain), peFigure(chain, sizes), dataflowFigure(chain, sizes)],
  };
};
