// Holds a follower against its algorithm in one product, step by step.
import { greatest, least } from "d3-array";
import type { Divergence } from "../engine/checkpoint.ts";
import type { DueValue } from "../engine/run.ts";
import { range } from "../math/arrays.ts";
import { bitLength } from "../math/bits.ts";
import { exponentOf } from "../math/diagnosis/algorithms.ts";
import { mention } from "../math/format-number.ts";
import { algorithmsFor } from "../math/partial-sums.ts";
import {
  type Follower,
  type Lane,
  match,
  type Shape,
  type Stretch,
  sequenceOf,
  UNKNOWN_VALUE,
  valuesOf,
} from "./follower.ts";

export interface WrongStep extends Divergence {
  /** From 0. */
  iteration: number;
  /** Those in which the two values differ. */
  bits: number[];
  text: string;
}

interface Step {
  lane: Lane;
  iteration: number;
  cycle: number;
  expected: bigint;
  actual: bigint;
}

const MOST_BITS_NAMED = 4;
/** A product may begin a little sooner or later than the one from which the timing is known. */
const SLACK = [0, -1, 1, -2, 2, -3, 3];

/** Up to the first wrong one where only the values tell the time, and else all. */
function stepsOf(lane: Lane, stretch: Stretch, sums: readonly bigint[]): Step[] {
  const [values, wanted] = [valuesOf(lane, stretch), sequenceOf(lane, sums)];
  const matched = match(values, wanted);
  const { first = 0, stride = 0 } = lane.timing ?? {};
  const timed = SLACK.map((slack) => wanted.map((_, index) => first + slack + stride * index));
  const rightSoFar = (places: number[]): number =>
    [...wanted, undefined].findIndex(
      (value, index) => values[places[index] ?? -1] !== value || value === undefined,
    );
  const onTime = lane.timing && greatest(timed, rightSoFar);
  const last = matched.at(-1) ?? 0;
  const nextChange = values.findIndex((value, place) => place > last && value !== values[last]);
  const byValue =
    matched.length < wanted.length ? [...matched, Math.max(nextChange, last + 1)] : matched;
  // A design may skip what it need not do, and so leave the usual timing with every sum right.
  const places =
    onTime && (matched.length < wanted.length || rightSoFar(onTime) === wanted.length)
      ? onTime
      : byValue;
  return places.map((wantedPlace, index) => {
    const place = Math.max(0, Math.min(wantedPlace, values.length - 1));
    const iteration = Math.floor(index / (lane.words?.length ?? 1));
    return {
      lane,
      iteration,
      cycle: stretch.from + place,
      expected: wanted[index] as bigint,
      actual: values[place] as bigint,
    };
  });
}

function allSteps(follower: Follower, stretch: Stretch, { bits, r }: Shape): Step[] {
  const sums = algorithmsFor(bits, r)[follower.algorithm]?.sums(stretch.factors) ?? [];
  return follower.lanes.flatMap((lane) => stepsOf(lane, stretch, sums));
}

function describe(
  { lane, iteration, expected, actual }: Step,
  name: string,
  bits: readonly number[],
): string {
  if (actual === UNKNOWN_VALUE)
    return `Iteration ${iteration} left X or Z in ${name}, not ${mention(expected)}.`;
  const lost = expected > actual ? exponentOf(expected - actual) : undefined;
  const cause =
    bitLength(expected) > lane.width ? `: the sum needs ${bitLength(expected)} bits` : "";
  if (lost !== undefined) return `Iteration ${iteration} lost bit ${lost} of ${name}${cause}.`;
  const which =
    bits.length > MOST_BITS_NAMED
      ? `${bits.length} bits differ, from bit ${bits[0]} to ${bits.at(-1)}`
      : `they differ in bit${bits.length > 1 ? "s" : ""} ${bits.join(", ")}`;
  return `Iteration ${iteration} left ${mention(actual)} in ${name}, not ${mention(expected)}${cause}; ${which}.`;
}

/** Undefined if every iteration is right. */
export function firstWrongStep(
  follower: Follower,
  stretch: Stretch,
  shape: Shape,
): WrongStep | undefined {
  const wrong = allSteps(follower, stretch, shape).filter(
    ({ expected, actual }) => expected !== actual,
  );
  const step = least(wrong, (a, b) => a.iteration - b.iteration || a.cycle - b.cycle);
  if (!step) return undefined;
  const { lane, iteration, cycle, expected, actual } = step;
  const flipped = actual === UNKNOWN_VALUE ? 0n : expected ^ actual;
  const bits = range(bitLength(flipped)).filter((bit) => (flipped >> BigInt(bit)) & 1n);
  const signal = lane.terms[0]?.name ?? "";
  const text = describe(step, lane.terms.length > 1 ? follower.label : signal, bits);
  return {
    kind: "value",
    cycle,
    signal,
    label: `the sum of iteration ${iteration}`,
    expected,
    actual,
    iteration,
    bits,
    text,
  };
}

/** What a signal should hold, if it is one of the follower's and holds a lane alone. */
export function dueSums(
  follower: Follower,
  stretch: Stretch,
  shape: Shape,
  signal: string,
): DueValue[] {
  const lanes = follower.lanes.filter(
    ({ terms }) => terms.length === 1 && terms[0]?.name === signal,
  );
  const steps = lanes.length > 0 ? allSteps({ ...follower, lanes }, stretch, shape) : [];
  return steps.map(({ cycle, expected, actual }) => ({
    cycle,
    value: expected,
    matches: expected === actual,
  }));
}

/** Says what follows which algorithm, and where it stops. `when` tells the step's time. */
export function stepText(
  follower: Follower | undefined,
  step: WrongStep | undefined,
  when: string,
): string {
  if (!follower)
    return "No register follows a known algorithm, so the first wrong step cannot be named.";
  const ending = step
    ? `${step.text} That is ${when}.`
    : "Every iteration is right, so the mistake lies after them.";
  return `${follower.label} follows ${follower.name}. ${ending}`;
}
