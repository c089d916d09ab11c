/** One value that the RTL produced at a checkpoint. */
export interface RecordedValue {
  cycle: number;
  actual: bigint;
  expected: bigint;
  matches: boolean;
}

/**
 * All that a figure may know: the hardware in one cycle. The engine supplies it. Reading a signal
 * or a checkpoint that the run has no value for ends the reading, at the nearest `ifKnown`.
 */
export interface Frame {
  readonly cycle: number;
  readonly phase: "load" | "compute" | "finish" | "unload" | "end";
  readonly state: string;
  /** What `read` makes of this frame, unless it needs a signal that is absent, X or Z. */
  ifKnown<Value>(read: (frame: Frame) => Value, otherwise: (signal: string) => Value): Value;
  read(signal: string): bigint;
  number(signal: string): number;
  isHigh(signal: string): boolean;
  /** The name of an enum's value. */
  name(signal: string): string;
  width(signal: string): number;
  /** Whether an injected fault strikes the signal in this cycle. */
  isCorrupted(signal: string): boolean;
  event(checkpoint: string, index: number): RecordedValue | undefined;
  eventCycle(checkpoint: string, index: number): number | undefined;
  isWrong(checkpoint: string, index: number): boolean;
  eventCount(checkpoint: string): number;
  /** A constant that the host worked out for this run, from the job's `given`. */
  given(name: string): bigint;
  firstCycleOf(phase: "compute" | "finish"): number;
  firstCycleIn(state: string): number | undefined;
  at(cycle: number): Frame;
}

/** A property that is either fixed or read from the hardware each cycle. */
export type Live<Value> = Value | ((frame: Frame) => Value);

export function valueIn<Value>(live: Live<Value>, frame: Frame): Value {
  return typeof live === "function" ? (live as (frame: Frame) => Value)(frame) : live;
}

/** A checkpoint's value, once the run has reached it. */
export function reached(
  frame: Frame,
  checkpoint: string,
  index: number,
): RecordedValue | undefined {
  const event = frame.event(checkpoint, index);
  return event && event.cycle <= frame.cycle ? event : undefined;
}
