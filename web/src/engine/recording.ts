import { NUMBER_BITS, readBigInt, readNumber, sameBits } from "./bits.ts";
import type { Circuit } from "./circuit.ts";
import type { Fault } from "./faults.ts";
import type { Signal } from "./signals.ts";

/** The bits of all of a circuit's signals in one cycle. */
export interface State {
  /** Readers load 32 bits at a time, so three bytes at least follow the last signal. */
  readonly view: DataView;
  /** Laid out like `view`, with a 1 for each bit that is X or Z. A machine has no such bits. */
  readonly unknown?: DataView;
}

/** The state of a circuit in every cycle, from a machine or from a file. */
export interface Recording {
  readonly circuit: Circuit;
  /** Those that were injected while it was made. */
  readonly faults: readonly Fault[];
  /** Shows each cycle in turn, in a state that is valid only for the call. It comes before any seek. */
  play(observe: (state: State, cycle: number, isLast: boolean) => void): void;
  /** The state stays as it is, unless it is handed back as `spare`, which may be overwritten. */
  stateAt(cycle: number, spare?: State): State;
}

function readAny(view: DataView, signal: Signal): number | bigint {
  return signal.type.width <= NUMBER_BITS ? readNumber(view, signal) : readBigInt(view, signal);
}

/** Whether none of a signal's bits is X or Z. */
export function isKnown({ unknown }: State, signal: Signal): boolean {
  return !unknown || !readAny(unknown, signal);
}

/** A signal's bits, unsigned and as a number if they fit; undefined if any is X or Z. */
export function bitsIn(state: State, signal: Signal): number | bigint | undefined {
  return isKnown(state, signal) ? readAny(state.view, signal) : undefined;
}

export function hasChanged(before: State, after: State, signal: Signal): boolean {
  if (!before.unknown && !after.unknown) return !sameBits(before.view, after.view, signal);
  const maskOf = ({ unknown }: State): bigint => (unknown ? readBigInt(unknown, signal) : 0n);
  const mask = maskOf(before);
  const flipped = readBigInt(before.view, signal) ^ readBigInt(after.view, signal);
  return mask !== maskOf(after) || (flipped & ~mask) !== 0n;
}

/** Ends a reading of a frame that needs a signal which is absent, X or Z. See `Frame.ifKnown`. */
export class Unreadable extends Error {
  readonly signal: string;

  constructor(signal: string) {
    super(`The run has no value for "${signal}".`);
    this.signal = signal;
  }
}

let latest: Unreadable | undefined;

/** An overview asks once a pixel, and a new error each time would cost a stack trace each time. */
export function unreadable(signal: string): Unreadable {
  if (latest?.signal !== signal) latest = new Unreadable(signal);
  return latest;
}
