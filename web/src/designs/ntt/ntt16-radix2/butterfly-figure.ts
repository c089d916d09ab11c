import { at } from "../../../math/arrays.ts";
import { type ButterflyGraph, butterflyDiagram } from "../../../scene/butterflies.ts";
import type { Figure } from "../../../scene/figure.ts";
import type { Frame } from "../../../scene/frame.ts";
import type { Tone } from "../../../scene/marks.ts";
import { TRANSFORM_LEGEND } from "../common.ts";
import type { Field } from "../field.ts";
import { inspectRadix2, radix2Graph } from "../radix2-graph.ts";
import {
  BUTTERFLIES,
  opIn,
  positionsIn,
  type Ticket,
  TRANSFORMS,
  type Transform,
} from "./hardware.ts";
import { inputPass, vectorAfter } from "./passes.ts";

const IN_UNIT: { ticket: Ticket; label: string; tone: Tone }[] = [
  { ticket: "write_q", label: "add", tone: "active" },
  { ticket: "reduce_q", label: "reduce", tone: "near" },
  { ticket: "multiply_q", label: "multiply", tone: "near" },
];

function graphOf(transform: Transform, field: Field): ButterflyGraph {
  const { id, schedule, memory, role } = transform;
  const wording = { stageTitle: (stage: number) => `Stage ${stage + 1}`, isUnscaled: true };
  return {
    ...radix2Graph(field, transform, wording),
    value: (frame, column, position) =>
      vectorAfter(memory, inputPass(transform) + column).value(frame, position),
    inUnit: (frame, stage, index) => {
      const { a, b } = at(at(schedule, stage), index);
      return IN_UNIT.find(({ ticket }) => {
        const [ticketA, ticketB] = positionsIn(frame, ticket);
        return ticketA === a && ticketB === b && opIn(frame, ticket) === transform.op;
      });
    },
    inspect: (frame, stage, index) => {
      const cycle = frame.eventCycle(`${id} a`, stage * BUTTERFLIES + index);
      const butterfly = at(at(schedule, stage), index);
      return inspectRadix2(frame, { ...butterfly, stage, role, path: "butterfly", cycle });
    },
  };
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
    draw: (part) => butterflyDiagram(graphOf(TRANSFORMS[part as Transform["id"]], field)),
  };
}
