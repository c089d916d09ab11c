import type { Figure } from "../../../scene/figure.ts";
import { recordedVector } from "../../../scene/vector.ts";
import { DIVIDING_STEP, dataflowFigure, INVERSE_STEP } from "../dataflow-figure.ts";
import type { Field } from "../field.ts";
import { STAGES } from "./hardware.ts";
import { vectorAfter } from "./passes.ts";

export function radix2Dataflow(field: Field): Figure {
  const unscaled = vectorAfter("y", 2 * STAGES + 1);
  const coefficients = vectorAfter("y", 2 * STAGES + 2);
  return dataflowFigure(field, {
    x: [vectorAfter("x", 0), vectorAfter("x", STAGES)],
    y: [vectorAfter("y", 0), vectorAfter("y", STAGES)],
    products: vectorAfter("y", STAGES + 1),
    middle: [
      { title: "16z", note: "", role: "sum", vector: unscaled, step: INVERSE_STEP },
      { title: "z", note: "coefficients", role: "sum", vector: coefficients, step: DIVIDING_STEP },
    ],
    coefficients,
    carries: recordedVector((position) => ["carry", position]),
    digits: recordedVector((position) => ["digit", position]),
  });
}
