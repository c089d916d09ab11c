import { at } from "../../../math/arrays.ts";
import { reverseBits } from "../../../math/bits.ts";
import { type ButterflyGraph, butterflyDiagram } from "../../../scene/butterflies.ts";
import type { Figure, Inspection } from "../../../scene/figure.ts";
import type { Frame } from "../../../scene/frame.ts";
import type { Tone } from "../../../scene/marks.ts";
import type { Field } from "../field.ts";
import {
  BUTTERFLIES,
  opIn,
  POINTS,
  positionsIn,
  STAGES,
  type Ticket,
  TRANSFORMS,
  type Transform,
} from "./hardware.ts";
import { inputPass, storedValue } from "./passes.ts";
import { powerLabel } from "./story.ts";

const IN_UNIT: { ticket: Ticket; label: string; tone: Tone }[] = [
  { ticket: "write_q", label: "add", tone: "active" },
  { ticket: "reduce_q", label: "reduce", tone: "near" },
  { ticket: "multiply_q", label: "multiply", tone: "near" },
];

/** The unit takes its operands this many cycles before it writes. */
const UNIT_LATENCY = 2;

function inspectButterfly(frame: Frame, of: Transform, stage: number, index: number): Inspection {
  const { a, b, exponent } = at(at(of.schedule, stage), index);
  const title = `Stage ${stage + 1}, positions ${a} and ${b}`;
  const cycle = frame.eventCycle(`${of.id} a`, stage * BUTTERFLIES + index);
  if (cycle === undefined) return { title: `${title}: never ran`, values: [] };
  const entering = frame.at(Math.max(0, cycle - UNIT_LATENCY));
  const leaving = frame.at(cycle);
  const twiddle = powerLabel(exponent);
  return {
    title,
    cycle,
    values: [
      { label: "a", value: entering.read("butterfly.a_i"), role: of.role },
      { label: "b", value: entering.read("butterfly.b_i"), role: of.role },
      { label: twiddle, value: entering.read("butterfly.w_i"), role: "twiddle" },
      { label: `→ a + ${twiddle}b`, value: leaving.read("sum"), role: of.role },
      { label: `a − ${twiddle}b`, value: leaving.read("difference"), role: of.role },
    ],
  };
}

function graphOf(transform: Transform, field: Field): ButterflyGraph {
  const { id, schedule, memory, role } = transform;
  const letter = id === "inverse" ? "z" : id;
  const digits = {
    order: "natural order",
    label: (position: number) => `${id === "inverse" ? "16" : ""}${letter}_{${position}}`,
  };
  const spectrum = {
    order: "bit-reversed",
    label: (position: number) => `${letter.toUpperCase()}_{${reverseBits(position, STAGES)}}`,
  };
  return {
    points: POINTS,
    bits: field.bits,
    role,
    input: id === "inverse" ? spectrum : digits,
    output: id === "inverse" ? digits : spectrum,
    stages: schedule.map((butterflies, stage) => ({
      title: `Stage ${stage + 1}`,
      butterflies: butterflies.map(({ a, b, exponent }) => ({
        positions: [a, b],
        twiddles: ["", powerLabel(exponent)],
      })),
    })),
    value: (frame, column, position) =>
      storedValue(frame, memory, inputPass(transform) + column, position),
    inUnit: (frame, stage, index) => {
      const { a, b } = at(at(schedule, stage), index);
      return IN_UNIT.find(({ ticket }) => {
        const [ticketA, ticketB] = positionsIn(frame, ticket);
        return ticketA === a && ticketB === b && opIn(frame, ticket) === transform.op;
      });
    },
    inspect: (frame, stage, index) => inspectButterfly(frame, transform, stage, index),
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
      "Each crossing is a butterfly: the upper value becomes a + ω^{k}b and the lower a − ω^{k}b, " +
      `with ω = ${field.root} modulo ${field.primeLabel}. One unit does them in turn, three at ` +
      "once in its pipeline. Click one for its values.",
    legend: [
      { role: "x", label: "x" },
      { role: "y", label: "y" },
      { role: "sum", label: "product" },
      { role: "twiddle", label: "twiddle" },
    ],
    parts: {
      label: "Transform",
      choices: Object.values(TRANSFORMS).map(({ id, title }) => ({ id, label: title })),
      initial: presentTransform,
    },
    draw: (part) => butterflyDiagram(graphOf(TRANSFORMS[part as Transform["id"]], field)),
  };
}
