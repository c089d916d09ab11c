// What the RTL produced earlier in a run, for figures that show it beside the present.
import { at, range } from "../../../math/arrays.ts";
import { joinWords } from "../../../math/bits.ts";
import { type Frame, reached } from "../../../scene/frame.ts";
import { type Entry, recordedVector, type Vector } from "../../../scene/vector.ts";
import { loadKey, rowCount, stageKey, type Tap, type WideName } from "./checkpoints.ts";
import {
  cyclesBetween,
  type MemoryName,
  outputIndex,
  PASSES,
  type Pass,
  passesOf,
  type Ticket,
  type Transform,
} from "./hardware.ts";
import { isHandSized, type Sizes } from "./sizes.ts";

/** The butterfly's input is wired to zero for the upper half of the digits. */
const PADDING: Entry = { cycle: -1, actual: 0n, expected: 0n, matches: true };
const MOST_KEPT_FRAMES = 64;

/** By position in the square. */
export function stageVector(sizes: Sizes, pass: Pass, tap: Tap): Vector {
  return (frame, position) => {
    const [row, column] = [Math.floor(position / sizes.radix), position % sizes.radix];
    const [line, index] = pass.byColumn ? [column, row] : [row, column];
    return frame.event(...stageKey(sizes, tap, pass, line, index));
  };
}

function loadedDigits(memory: MemoryName): Vector {
  return recordedVector((position) => loadKey(memory, position));
}

function resolvedDigits({ radix, digitBits }: Sizes, name: WideName): Vector {
  return (frame, position) => {
    const row = frame.event(name, Math.floor(position / radix));
    if (!row) return undefined;
    const digitOf = (digits: bigint): bigint =>
      BigInt.asUintN(digitBits, digits >> BigInt(digitBits * (position % radix)));
    const [actual, expected] = [digitOf(row.actual), digitOf(row.expected)];
    return { cycle: row.cycle, actual, expected, matches: actual === expected };
  };
}

export function inputVector(sizes: Sizes, transform: Transform): Vector {
  const [first] = passesOf(transform);
  if (transform.isInverse) return stageVector(sizes, at(PASSES, first.number - 1), "products");
  const digits =
    { X: loadedDigits("x"), Y: loadedDigits("y"), t: resolvedDigits(sizes, "T") }[
      transform.letter
    ] ?? resolvedDigits(sizes, "u");
  return (frame, position) => (position < sizes.points / 2 ? digits(frame, position) : PADDING);
}

/** The rows of a long number that have come so far. */
export function wideNumber(frame: Frame, sizes: Sizes, name: WideName): bigint | undefined {
  if (frame.eventCount(name) === 0) return undefined;
  const rows = range(rowCount(sizes, name)).map((row) => reached(frame, name, row)?.actual ?? 0n);
  return joinWords(rows, sizes.radix * sizes.digitBits);
}

/** The cycle in which a beat is in a stage, counted from when it reached the multipliers. */
export function cycleOfBeat(
  frame: Frame,
  sizes: Sizes,
  { pass, line, beat }: { pass: Pass; line: number; beat: number },
  ticket: Ticket,
): number | undefined {
  const cycle = frame.eventCycle(
    ...stageKey(sizes, "outputs", pass, line, outputIndex(sizes, beat, 0)),
  );
  if (cycle === undefined) return undefined;
  return Math.max(0, cycle - cyclesBetween(sizes, ticket, "multiply_q"));
}

/** What a window shows: all of a toy's points, or the start of two rows of digits and two of zeros. */
export function windowPositions(sizes: Sizes): number[][] {
  const { radix, half } = sizes;
  const columns = range(isHandSized(sizes) ? radix : 2);
  return [0, 1, half, radix - 1].map((row) => columns.map((column) => radix * row + column));
}

/** Other cycles of a run, kept for a while: hundreds of marks ask for the same few. */
export function replayer(start: Frame): (cycle: number) => Frame {
  const frames = new Map<number, Frame>();
  return (cycle) => {
    const frame = frames.get(cycle) ?? start.at(cycle);
    if (frames.size >= MOST_KEPT_FRAMES) frames.clear();
    frames.set(cycle, frame);
    return frame;
  };
}
