// Finds the signals that follow an algorithm's partial sums, by their values and not by their timing.
import { cross, greatest, group, sum } from "d3-array";
import { changeIndexAt, changesOf } from "../engine/changes.ts";
import type { Run } from "../engine/run.ts";
import { elementsOf, type Signal } from "../engine/signals.ts";
import { range } from "../math/arrays.ts";
import { bitLength } from "../math/bits.ts";
import type { CaseSpace, Factors } from "../math/hard-cases.ts";
import { algorithmsFor } from "../math/partial-sums.ts";

/** The cycles of a run in which one product is computed. */
export interface Stretch {
  run: Run;
  factors: Factors;
  from: number;
  to: number;
}

/** A value that goes through a sequence which the algorithm foretells. */
export interface Lane {
  /** The sum of signals, each times its weight: one alone, words, or a carry-save pair. */
  terms: { name: string; weight: bigint }[];
  width: number;
  /** If it holds only these words of each sum, one after another. */
  words?: number[];
  /** Where the steps are evenly spaced: the first one's cycle in the stretch, and the distance. */
  timing?: { first: number; stride: number };
}

/** Plain data. Words that are out of step, as in a systolic array, have a lane each. */
export interface Follower {
  lanes: Lane[];
  /** What to call the signals, and the algorithm; and that one's place in `algorithmsFor`. */
  label: string;
  name: string;
  algorithm: number;
}

type Candidate = Pick<Follower, "lanes" | "label">;
export type Shape = Pick<CaseSpace, "bits" | "r">;

/** In place of a value with X or Z. */
export const UNKNOWN_VALUE = -1n;

const MOST_CYCLES = 200_000;
const MOST_VALUES = 20_000_000;
const MOST_SIGNALS = 3000;
const MOST_PAIRED = 10;
const LEAST_WORD_BITS = 4;
/** The bits of distinct values that must match. A word has fewer, and may be met by chance. */
const CONVINCING_BITS = { whole: 24, word: 48 };
const WIRE_NAME = /(_d|_n|next|nxt|new|tmp|temp)(\[\d+\])?$/i;

export function valuesOf({ terms }: Lane, { run, from, to }: Stretch): bigint[] {
  const values = new Array<bigint>(Math.min(to, from + MOST_CYCLES) - from + 1).fill(0n);
  const lists = changesOf(
    run,
    terms.map(({ name }) => run.circuit.signals.get(name)),
  );
  for (const [term, { cycles, values: changed }] of lists.entries()) {
    const weight = terms[term]?.weight ?? 1n;
    let [next, present]: [number, bigint | undefined] = [0, undefined];
    for (const [at, before] of values.entries()) {
      for (; (cycles[next] ?? Number.MAX_VALUE) <= from + at; next++) {
        const value = changed[next];
        present = value === undefined ? value : weight * BigInt(value);
      }
      values[at] =
        present === undefined || before < 0n ? UNKNOWN_VALUE : term ? before + present : present;
    }
  }
  return values;
}

export function sequenceOf({ words, width }: Lane, sums: readonly bigint[]): readonly bigint[] {
  if (!words) return sums;
  return sums.flatMap((one) =>
    words.map((word) => BigInt.asUintN(width, one >> BigInt(word * width))),
  );
}

/** Where the wanted values come, one after another, for as long as they do. */
export function match(values: readonly bigint[], wanted: readonly bigint[]): number[] {
  const places: number[] = [];
  for (const value of wanted) {
    const place = values.indexOf(value, (places.at(-1) ?? 0) + 1);
    if (place < 0) break;
    places.push(place);
  }
  return places;
}

/** A register may hold a sum for some cycles, and only some of those are the same in every iteration. */
function timingOf(values: readonly bigint[], wanted: readonly bigint[]): Lane["timing"] {
  const places = match(values, wanted);
  const [start = 0, end = 0] = [places[0], places.at(-1)];
  const usual = Math.round((end - start) / (places.length - 1));
  const timings = cross(
    [usual, usual + 1, usual - 1],
    range(2 * (usual || 0) + 8),
    (stride, offset) => ({ stride, first: start + offset }),
  );
  return timings.find(
    ({ first, stride }) =>
      stride > 0 && places.every((_, index) => values[first + stride * index] === wanted[index]),
  );
}

function laneOf(signals: readonly Signal[], size = 0): Lane {
  const terms = signals.map(({ name }, place) => ({ name, weight: 1n << BigInt(place * size) }));
  return { terms, width: size * (signals.length - 1) + (signals.at(-1)?.type.width ?? 0) };
}

/** By kind, the simplest first. Words are told by a number in their names: `s[2]`, `s2`, `pe[2].s`. */
function candidatesAmong(
  signals: readonly Signal[],
  moving: readonly Signal[],
  bits: number,
): Candidate[][] {
  const isWide = ({ width }: Lane): boolean => width >= bits - 2 && width <= 4 * bits + 64;
  const alone = (lane: Lane, label = lane.terms[0]?.name ?? ""): Candidate => ({
    lanes: [lane],
    label,
  });
  const numberOf = ({ name }: Signal): number => Number(/(\d+)\D*$/.exec(name)?.[1]);
  const groups = [...group(signals, ({ name }) => name.replace(/\d+(?=\D*$)/, "*"))]
    .map(([label, members]) => ({
      label,
      members: members.toSorted((a, b) => numberOf(a) - numberOf(b)),
      size: members[0]?.type.width ?? 0,
    }))
    .filter(
      ({ members, size }) =>
        members.some((one) => moving.includes(one)) &&
        members.length > 1 &&
        size < bits - 2 &&
        isWide(laneOf(members, size)),
    );

  const whole = moving
    .map((signal) => alone(laneOf([signal])))
    .filter(({ lanes }) => lanes.every(isWide));
  const joined = groups.flatMap(({ label, members, size }) =>
    [members, members.toReversed()].map((order) => alone(laneOf(order, size), label)),
  );
  const halves = [...whole, ...joined].slice(0, MOST_PAIRED);
  const pairs = cross(halves, halves).flatMap(([a, b]) =>
    (a === b ? [] : [1n, 2n]).map((factor) => {
      const carries = (b.lanes[0]?.terms ?? []).map(({ name, weight }) => ({
        name,
        weight: factor * weight,
      }));
      const terms = [...(a.lanes[0]?.terms ?? []), ...carries];
      return alone(
        { terms, width: Number.MAX_SAFE_INTEGER },
        `${a.label} + ${factor > 1n ? "2·" : ""}${b.label}`,
      );
    }),
  );
  const skewed = groups
    .filter(({ size }) => size >= LEAST_WORD_BITS)
    .map(({ label, members, size }) => ({
      label,
      lanes: members.map((member, word) => ({ ...laneOf([member]), width: size, words: [word] })),
    }));
  const serial = moving
    .filter(({ type: { width } }) => width >= 2 * LEAST_WORD_BITS && 2 * width <= bits)
    .flatMap((signal) =>
      [0, 1].map((extra) =>
        alone({ ...laneOf([signal]), words: range(Math.ceil(bits / signal.type.width) + extra) }),
      ),
    );
  return [[...whole, ...joined], pairs, skewed, serial];
}

/** An operand that is held is none of them. One replay of each run serves all later readings. */
function movingAmong(signals: readonly Signal[], stretches: readonly Stretch[]): Signal[] {
  const moves = stretches.map(({ run, from, to }) =>
    changesOf(run, signals).map(
      ({ cycles }) => changeIndexAt(cycles, to) - changeIndexAt(cycles, from) > 2,
    ),
  );
  return signals.filter((_, index) => moves.some((list) => list[index]));
}

/** An operand, or one shifted, is in many a register that follows nothing. */
function evidenceOf(matched: readonly bigint[], { x, y, m = 0n }: Factors): number {
  const isPlain = (value: bigint): boolean =>
    [x, y, m].some((operand) => operand << BigInt(bitLength(value) - bitLength(operand)) === value);
  return sum(new Set(matched), (value) => (isPlain(value) ? 0 : bitLength(value)));
}

export function findFollower(
  stretches: readonly Stretch[],
  variables: readonly Signal[],
  { bits, r }: Shape,
): Follower | undefined {
  const algorithms = algorithmsFor(bits, r).map(({ name, sums }) => ({
    name,
    sums: stretches.map(({ factors }) => sums(factors)),
  }));
  const cycles = sum(stretches, ({ from, to }) => Math.min(to - from, MOST_CYCLES) + 1);
  const isRegister = ({ name }: Lane["terms"][number]): boolean =>
    stretches[0]?.run.circuit.signals.get(name).kind !== "wire";

  const bestFor = ({
    lanes,
    label,
  }: Candidate): { follower: Follower; score: number } | undefined => {
    const histories = lanes.map((lane) => stretches.map((stretch) => valuesOf(lane, stretch)));
    const trials = algorithms.map(({ name, sums }, algorithm) => {
      const found = lanes.map((lane, index) => {
        const tried = stretches.map(({ factors }, at) => {
          const [values = [], wanted] = [histories[index]?.[at], sequenceOf(lane, sums[at] ?? [])];
          return {
            values,
            wanted,
            evidence: evidenceOf(wanted.slice(0, match(values, wanted).length), factors),
          };
        });
        return {
          lane,
          best: greatest(tried, ({ evidence }) => evidence),
          evidence: sum(tried, ({ evidence }) => evidence),
        };
      });
      return { name, algorithm, found, evidence: sum(found, ({ evidence }) => evidence) };
    });
    const {
      name = "",
      algorithm = 0,
      found = [],
      evidence = 0,
    } = greatest(trials, (trial) => trial.evidence) ?? {};
    const isInWords = lanes[0]?.words !== undefined;
    if (
      evidence <
      lanes.length * CONVINCING_BITS[isInWords ? "word" : "whole"] * Math.min(1, bits / 16)
    )
      return undefined;
    const timed = found.map(({ lane, best }) => ({
      ...lane,
      timing: best && timingOf(best.values, best.wanted),
    }));
    if (lanes.length > 1 && 2 * timed.filter(({ timing }) => timing).length <= lanes.length)
      return undefined;
    // The logic before a register has the same values a cycle sooner.
    const bonus = (lanes[0]?.terms.every(isRegister) ? 0.2 : 0) - (WIRE_NAME.test(label) ? 0.1 : 0);
    return {
      follower: { lanes: timed, label, name, algorithm },
      score: evidence * (1 + bonus + (isInWords && timed[0]?.timing ? 0.2 : 0)),
    };
  };

  const signals = variables
    .flatMap(elementsOf)
    .filter(({ type }) => type.width > 1)
    .slice(0, MOST_SIGNALS);
  for (const candidates of candidatesAmong(signals, movingAmong(signals, stretches), bits)) {
    let budget = MOST_VALUES;
    const affordable = candidates.filter(({ lanes }) => {
      budget -= cycles * sum(lanes, ({ terms }) => terms.length);
      return budget > 0;
    });
    const best = greatest(
      affordable.flatMap((candidate) => bestFor(candidate) ?? []),
      ({ score }) => score,
    );
    if (best) return best.follower;
  }
  return undefined;
}
