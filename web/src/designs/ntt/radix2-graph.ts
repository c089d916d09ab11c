// The graph of Algorithm 2, for the two designs that are built of `radix2_butterfly.sv`.
import { reverseBits } from "../../math/bits.ts";
import type { Butterfly, ButterflyGraph } from "../../scene/butterflies/graph.ts";
import type { Role } from "../../scene/marks.ts";
import type { Vector } from "../../scene/vector.ts";
import type { Field } from "./field.ts";
import type { Radix2Butterfly, Schedule } from "./ntt16-radix2/reference.ts";
import { rootNote, twiddleFactor } from "./twiddles.ts";

/** A butterfly takes its operands this many cycles before it gives its results. */
const LATENCY = 2;

interface Radix2Transform extends Pick<ButterflyGraph, "pipeline"> {
  /** The input, and the output of each stage. */
  columns: readonly Vector[];
  id: string;
  role: Role;
  schedule: Schedule;
  stageTitle(stage: number): string;
  /** The module that does the butterfly whose upper position is `a`. */
  instanceOf(stage: number, a: number): string;
  /** Whether the inverse leaves the coefficients multiplied by the number of points. */
  isUnscaled: boolean;
}

function butterflyOf(
  field: Field,
  transform: Radix2Transform,
  stage: number,
  { a, b, exponent }: Radix2Butterfly,
): Butterfly {
  const { role } = transform;
  const instance = transform.instanceOf(stage, a);
  const twiddle = twiddleFactor(field, exponent);
  return {
    title: `Stage ${stage + 1}, positions ${a} and ${b}`,
    instance,
    inputs: [a, b],
    inputFactors: [undefined, twiddle],
    values: (leaving) => {
      const entering = leaving.at(Math.max(0, leaving.cycle - LATENCY));
      return [
        { label: "a", value: entering.read(`${instance}.a_i`), role },
        { label: "b", value: entering.read(`${instance}.b_i`), role },
        { label: twiddle.label, value: entering.read(`${instance}.w_i`), role: "twiddle" },
        { label: `→ a + ${twiddle.label}b`, value: leaving.read(`${instance}.sum_o`), role },
        { label: `a − ${twiddle.label}b`, value: leaving.read(`${instance}.difference_o`), role },
      ];
    },
  };
}

export function radix2Graph(field: Field, transform: Radix2Transform): ButterflyGraph {
  const { id, role, schedule, columns, pipeline, isUnscaled } = transform;
  const isInverse = id === "inverse";
  const letter = isInverse ? "z" : id;
  const multiple = isInverse && isUnscaled ? field.points : "";
  const divisor = isInverse && !isUnscaled ? `, ÷ ${field.points}` : "";
  const digits = {
    caption: "natural order",
    label: (position: number) => `${multiple}${letter}_{${position}}`,
  };
  const spectrum = {
    caption: `bit-reversed${divisor}`,
    label: (position: number) =>
      `${letter.toUpperCase()}_{${reverseBits(position, schedule.length)}}`,
  };
  return {
    rows: field.points,
    bits: field.bits,
    role,
    columns: columns.map((vector) => ({ vector })),
    pipeline,
    note: rootNote(field),
    input: isInverse ? spectrum : digits,
    output: isInverse ? digits : spectrum,
    stages: schedule.map((butterflies, stage) => ({
      titles: [transform.stageTitle(stage)],
      shape: "crossing",
      butterflies: butterflies.map((butterfly) => butterflyOf(field, transform, stage, butterfly)),
    })),
  };
}
