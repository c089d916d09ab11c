// What exercises read from a run, and how they write it. All of it is the RTL's, never the reference's.

import type { CheckpointEvent } from "../engine/checkpoint.ts";
import type { Frame } from "../engine/frame.ts";
import type { Run } from "../engine/run.ts";
import { range } from "../math/arrays.ts";
import { joinWords } from "../math/bits.ts";
import { signed } from "../math/format-number.ts";

export function eventOf(run: Run, checkpoint: string, index = 0): CheckpointEvent {
  const event = run.ledger.tracker(checkpoint).event(index);
  if (!event) throw new Error(`The run has no value ${index} of the checkpoint "${checkpoint}".`);
  return event;
}

export function produced(run: Run, checkpoint: string, index = 0): bigint {
  return eventOf(run, checkpoint, index).actual;
}

/** A number that came as `count` words of a checkpoint, lowest first. */
export function producedWords(
  run: Run,
  checkpoint: string,
  { first = 0, count, bits }: { first?: number; count: number; bits: number },
): bigint {
  const words = range(count).map((word) => produced(run, checkpoint, first + word));
  return joinWords(words, bits);
}

export function resultOf({ result }: Run): bigint {
  if (result === undefined) throw new Error("The run timed out.");
  return result;
}

/** The first `count` elements of an array signal. */
export function elements(frame: Frame, signal: string, count: number): bigint[] {
  return range(count).map((index) => frame.read(`${signal}[${index}]`));
}

export function listed(values: readonly (bigint | number)[]): string {
  return values.map(signed).join(", ");
}

export function binary(value: bigint, width: number): string {
  return `0b${value.toString(2).padStart(width, "0")}`;
}

export function hex(value: bigint): string {
  return `0x${value.toString(16)}`;
}

/** A factor of a product: in brackets if it is negative. */
export function factor(value: bigint): string {
  return value < 0n ? `(${signed(value)})` : String(value);
}

export function total(values: readonly bigint[]): bigint {
  return values.reduce((sum, value) => sum + value, 0n);
}
