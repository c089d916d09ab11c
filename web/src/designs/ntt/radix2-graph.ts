// The graph of Algorithm 2, for the two designs that are built of `radix2_butterfly.sv`.
import { reverseBits } from "../../math/bits.ts";
import type { ButterflyGraph } from "../../scene/butterflies.ts";
import type { Inspection } from "../../scene/figure.ts";
import type { Frame } from "../../scene/frame.ts";
import type { Role } from "../../scene/marks.ts";
import type { Field } from "./field.ts";
import type { Radix2Butterfly, Schedule } from "./ntt16-radix2/reference.ts";
import { powerLabel, rootNote, twiddleFactor } from "./twiddles.ts";

/** A butterfly takes its operands this many cycles before it gives its results. */
const LATENCY = 2;

interface Wording {
  stageTitle(stage: number): string;
  /** Whether the inverse leaves the coefficients multiplied by the number of points. */
  isUnscaled: boolean;
}

/** All of the graph but what is read from the hardware. */
export function radix2Graph(
  field: Field,
  { id, role, schedule }: { id: string; role: Role; schedule: Schedule },
  { stageTitle, isUnscaled }: Wording,
): Omit<ButterflyGraph, "value" | "inUnit" | "inspect"> {
  const isInverse = id === "inverse";
  const letter = isInverse ? "z" : id;
  const multiple = isInverse && isUnscaled ? field.points : "";
  const divisor = isInverse && !isUnscaled ? `, ÷ ${field.points}` : "";
  const digits = {
    order: "natural order",
    label: (position: number) => `${multiple}${letter}_{${position}}`,
  };
  const spectrum = {
    order: `bit-reversed${divisor}`,
    label: (position: number) =>
      `${letter.toUpperCase()}_{${reverseBits(position, schedule.length)}}`,
  };
  return {
    points: field.points,
    bits: field.bits,
    role,
    layout: { rowPitch: 26, stagePitch: 186, valueWidth: 62 },
    note: rootNote(field, "this design multiplies by both"),
    input: isInverse ? spectrum : digits,
    output: isInverse ? digits : spectrum,
    stages: schedule.map((butterflies, stage) => ({
      title: stageTitle(stage),
      butterflies: butterflies.map(({ a, b, exponent }) => ({
        positions: [a, b],
        inputFactors: [undefined, twiddleFactor(field, exponent)],
        subtracts: [false, true],
      })),
    })),
  };
}

interface Inspected extends Radix2Butterfly {
  stage: number;
  role: Role;
  /** The butterfly module that did it, and the cycle in which it finished. */
  path: string;
  cycle: number | undefined;
}

export function inspectRadix2(frame: Frame, inspected: Inspected): Inspection {
  const { a, b, exponent, stage, role, path, cycle } = inspected;
  const title = `Stage ${stage + 1}, positions ${a} and ${b}`;
  if (cycle === undefined) return { title: `${title}: never ran`, values: [] };
  const entering = frame.at(Math.max(0, cycle - LATENCY));
  const leaving = frame.at(cycle);
  const twiddle = powerLabel(exponent);
  return {
    title,
    cycle,
    values: [
      { label: "a", value: entering.read(`${path}.a_i`), role },
      { label: "b", value: entering.read(`${path}.b_i`), role },
      { label: twiddle, value: entering.read(`${path}.w_i`), role: "twiddle" },
      { label: `→ a + ${twiddle}b`, value: leaving.read(`${path}.sum_o`), role },
      { label: `a − ${twiddle}b`, value: leaving.read(`${path}.difference_o`), role },
    ],
  };
}
