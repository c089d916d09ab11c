import { range } from "../../../math/arrays.ts";
import { butterflyDiagram } from "../../../scene/butterflies/diagram.ts";
import type { ButterflyGraph } from "../../../scene/butterflies/graph.ts";
import type { Figure } from "../../../scene/figure.ts";
import type { Frame } from "../../../scene/frame.ts";
import { TRANSFORM_LEGEND } from "../common.ts";
import type { Field } from "../field.ts";
import { radix2Graph } from "../radix2-graph.ts";
import {
  BUTTERFLIES,
  butterflyNumber,
  opIn,
  positionsIn,
  STAGES,
  TRANSFORMS,
  type Transform,
} from "./hardware.ts";
import { inputPass, vectorAfter } from "./passes.ts";

const PIPELINE = [
  { ticket: "multiply_q", label: "multiply" },
  { ticket: "reduce_q", label: "reduce" },
  { ticket: "write_q", label: "add" },
] as const;

function graphOf(transform: Transform, field: Field): ButterflyGraph {
  const { memory, op } = transform;
  return radix2Graph(field, {
    ...transform,
    isUnscaled: true,
    stageTitle: (stage) => `Stage ${stage + 1}`,
    instanceOf: () => "butterfly",
    columns: range(STAGES + 1).map((column) => vectorAfter(memory, inputPass(transform) + column)),
    pipeline: (frame) =>
      PIPELINE.filter(({ ticket }) => opIn(frame, ticket) === op).map(({ ticket, label }) => {
        const [a, b] = positionsIn(frame, ticket);
        return { stage: Math.floor(butterflyNumber(transform, a, b) / BUTTERFLIES), row: a, label };
      }),
  });
}

function presentTransform({ state }: Frame): Transform["id"] {
  if (state === "IDLE" || state === "NTT_X") return "x";
  return state === "NTT_Y" ? "y" : "inverse";
}

export function butterflyFigure(field: Field): Figure {
  return {
    id: "butterflies",
    title: "Butterflies",
    caption:
      "Each crossing is a butterfly: the upper value becomes a + ω^{k}b and the lower a − ω^{k}b. " +
      "One unit does them in turn, three at once in its pipeline. Click one for its values.",
    legend: TRANSFORM_LEGEND,
    parts: {
      label: "Transform",
      choices: Object.values(TRANSFORMS).map(({ id, title }) => ({ id, label: title })),
      initial: presentTransform,
    },
    draw: (part, start) =>
      butterflyDiagram(graphOf(TRANSFORMS[part as Transform["id"]], field), start),
  };
}
