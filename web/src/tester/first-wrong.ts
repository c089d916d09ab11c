// Finds the register that follows an algorithm's partial sums, and the iteration in which it stops.
import { readBigInt } from "../engine/bits.ts";
import type { Divergence } from "../engine/checkpoint.ts";
import type { Run } from "../engine/run.ts";
import { elementsOf, type Signal } from "../engine/signals.ts";
import { range } from "../math/arrays.ts";
import { bitLength, joinWords } from "../math/bits.ts";
import { mention } from "../math/format-number.ts";
import type { CaseSpace, Factors } from "../math/hard-cases.ts";
import { algorithmsFor } from "../math/partial-sums.ts";

/** The sum of some variables, each times its weight: one alone, or a carry-save pair. */
type Terms = { name: string; weight: bigint }[];

export interface Follower {
  terms: Terms;
  /** Its place in `algorithmsFor`, and its name. */
  algorithm: number;
  name: string;
  /** Where the iterations are evenly spaced: the first one's cycle after the start, and the step. */
  timing?: { first: number; stride: number };
}

export interface WrongStep extends Divergence {
  iteration: number;
  text: string;
}

const LEAST_MATCHED = 4;
const MOST_PAIRED = 10;
const MOST_CYCLES = 200_000;

/** Each variable's value in every cycle after the start. The words of an array are one number. */
function historiesOf(run: Run, variables: readonly Signal[]): Map<string, bigint[]> {
  const columns = variables.map((variable) => ({
    variable,
    words: elementsOf(variable),
    values: [] as bigint[],
  }));
  const { startAt } = run.expectation.protocol;
  for (const frame of run.scan()) {
    if (frame.cycle > startAt + MOST_CYCLES) break;
    for (const { variable, words, values } of frame.cycle < startAt ? [] : columns) {
      values.push(
        joinWords(
          words.map((word) => readBigInt(frame.view, word)),
          variable.type.width,
        ),
      );
    }
  }
  return new Map(columns.map(({ variable, values }) => [variable.name, values]));
}

function valuesOf(terms: Terms, histories: Map<string, bigint[]>): bigint[] {
  const [first = []] = terms.map(({ name }) => histories.get(name) ?? []);
  return first.map((_, at) =>
    terms.reduce((sum, { name, weight }) => sum + weight * (histories.get(name)?.[at] ?? 0n), 0n),
  );
}

/** Where the sums come, one after another, for as long as they do. */
function match(values: readonly bigint[], sums: readonly bigint[]): number[] {
  const places: number[] = [];
  for (const sum of sums) {
    const place = values.indexOf(sum, (places.at(-1) ?? 0) + 1);
    if (place < 0) break;
    places.push(place);
  }
  return places;
}

/** A register may hold a sum for some cycles, and only some of those are the same in every iteration. */
function timingOf(values: readonly bigint[], sums: readonly bigint[]): Follower["timing"] {
  const places = match(values, sums);
  const [start = 0, end = 0] = [places[0], places.at(-1)];
  const stride = Math.round((end - start) / (places.length - 1));
  const isOnTime = (first: number): boolean =>
    places.every((_, index) => values[first + stride * index] === sums[index]);
  const firsts = range(2 * stride + 1).map((offset) => start + offset);
  const first = stride > 0 ? firsts.find(isOnTime) : undefined;
  return first === undefined ? undefined : { first, stride };
}

export function findFollower(
  run: Run,
  factors: Factors,
  { bits, r }: CaseSpace,
): Follower | undefined {
  const sizeOf = ({ type, dimensions }: Signal): number =>
    dimensions.reduce((size, { count }) => size * count, type.width);
  const registers = run.circuit.signals.variables.filter(
    (variable) =>
      variable.kind !== "wire" && sizeOf(variable) >= bits - 2 && sizeOf(variable) <= 4 * bits + 64,
  );
  const histories = historiesOf(run, registers);
  const algorithms = algorithmsFor(bits, r).map(({ name, sums }) => ({
    name,
    sums: sums(factors),
  }));
  const names = registers.map(({ name }) => name);
  const paired = names.slice(0, MOST_PAIRED);
  const pairs = paired.flatMap((a) =>
    paired.flatMap((b) =>
      a === b
        ? []
        : [1n, 2n].map((weight) => [
            { name: a, weight: 1n },
            { name: b, weight },
          ]),
    ),
  );

  for (const candidates of [names.map((name) => [{ name, weight: 1n }]), pairs]) {
    const found = candidates.flatMap((terms) => {
      const values = valuesOf(terms, histories);
      return algorithms.map(({ name, sums }, algorithm) => {
        const places = match(values, sums);
        const distinct = new Set(sums.slice(0, places.length)).size;
        return {
          follower: {
            terms,
            algorithm,
            name,
            timing: distinct < LEAST_MATCHED ? undefined : timingOf(values, sums),
          },
          distinct,
        };
      });
    });
    const [best] = found.sort((a, b) => b.distinct - a.distinct);
    if (best && best.distinct >= LEAST_MATCHED) return best.follower;
  }
  return undefined;
}

function describe(
  iteration: number,
  signal: string,
  expected: bigint,
  actual: bigint,
  width: number,
): string {
  const lost = expected ^ actual;
  const isOneBit = (lost & (lost - 1n)) === 0n && (expected & lost) !== 0n;
  const cause = bitLength(expected) > width ? `: the sum needs ${bitLength(expected)} bits` : "";
  if (isOneBit)
    return `Iteration ${iteration} lost bit ${bitLength(lost) - 1} of ${signal}${cause}.`;
  return `Iteration ${iteration} left ${mention(actual)} in ${signal}, not ${mention(expected)}${cause}.`;
}

/** Undefined if every iteration is right. */
export function firstWrongStep(
  run: Run,
  factors: Factors,
  { bits, r }: CaseSpace,
  follower: Follower,
): WrongStep | undefined {
  const { terms, timing } = follower;
  const variables = terms.map(({ name }) => run.circuit.signals.find(name) as Signal);
  const values = valuesOf(terms, historiesOf(run, variables));
  const sums = algorithmsFor(bits, r)[follower.algorithm]?.sums(factors) ?? [];
  const matched = match(values, sums);
  const placeOf = (index: number): number =>
    Math.min(
      values.length - 1,
      timing ? timing.first + timing.stride * index : (matched[index] ?? (matched.at(-1) ?? 0) + 1),
    );
  const iteration = sums.findIndex((sum, index) => values[placeOf(index)] !== sum);
  // A design may skip what it need not do, and so leave the usual timing with every sum right.
  if (iteration < 0 || matched.length === sums.length) return undefined;

  const [expected, actual] = [sums[iteration] as bigint, values[placeOf(iteration)] as bigint];
  const words = elementsOf(variables[0] as Signal);
  const width =
    terms.length > 1 ? Number.POSITIVE_INFINITY : words.length * (words[0] as Signal).type.width;
  return {
    kind: "value",
    cycle: run.expectation.protocol.startAt + placeOf(iteration),
    signal: (words[0] as Signal).name,
    label: `the sum of iteration ${iteration}`,
    expected,
    actual,
    iteration,
    text: describe(iteration, terms.map(({ name }) => name).join(" + "), expected, actual, width),
  };
}
