// The vectors that a run goes through, for figures that show earlier values beside present ones.
import type { Inspection } from "./figure.ts";
import { type Frame, reached } from "./frame.ts";
import type { Role, Tone } from "./marks.ts";
import { toneAround } from "./tones.ts";

/** The checkpoint value that one pass over a vector makes for a position. */
export type Pass = (position: number) => [checkpoint: string, index: number];

/** A value, and whether it is the reference's. */
export interface CheckedValue {
  value: bigint;
  matches: boolean;
}

export interface Vector {
  eventOf: Pass;
  /** The RTL's value; undefined until it is made. */
  value(frame: Frame, position: number): CheckedValue | undefined;
}

/** A vector that only ever passes through the datapath. */
export function recordedVector(eventOf: Pass): Vector {
  return {
    eventOf,
    value: (frame, position) => {
      const event = reached(frame, ...eventOf(position));
      return event && { value: event.actual, matches: event.matches };
    },
  };
}

/** Read from the memory until the `next` pass overwrites it, so that a fault there shows. */
export function storedVector(
  eventOf: Pass,
  next: Pass | undefined,
  wordOf: (position: number) => string,
): Vector {
  return {
    eventOf,
    value: (frame, position) => {
      const written = reached(frame, ...eventOf(position));
      if (!written) return undefined;
      const overwrittenAt = next && frame.eventCycle(...next(position));
      const isInMemory = written.cycle < frame.cycle && frame.cycle <= (overwrittenAt ?? Infinity);
      const value = isInMemory ? frame.read(wordOf(position)) : written.actual;
      return { value, matches: value === written.expected };
    },
  };
}

/** Whether the hardware has made a value, or makes it now. */
export function progressOf({ eventOf }: Vector, frame: Frame, position: number): Tone {
  return toneAround(frame, frame.eventCycle(...eventOf(position)));
}

export function toneOf(vector: Vector, frame: Frame, position: number): Tone {
  const isWrong = vector.value(frame, position)?.matches === false;
  return isWrong ? "wrong" : progressOf(vector, frame, position);
}

export function inspectValue(
  { eventOf }: Vector,
  frame: Frame,
  position: number,
  { title, role }: { title: string; role: Role },
): Inspection {
  const event = frame.event(...eventOf(position));
  return {
    title: `${title}, position ${position}`,
    cycle: event?.cycle,
    values: [
      { label: "RTL", value: event?.actual, role },
      { label: "BigInt", value: event?.expected },
    ],
  };
}
