/** A series of values that the RTL must produce, each announced by an event in the RTL. */
export interface Checkpoint {
  id: string;
  /** Names one value for people. */
  label(index: number): string;
  /** An event is a cycle in which all these signals have these values or enum names. */
  strobe: Readonly<Record<string, number | string>>;
  /** Says which value an event carries. Without it, the values come in order. */
  index?: { signals: readonly string[]; decode?(values: number[]): number };
  /** The first one is named in a divergence. */
  signals: readonly string[];
  /** For a carry-save, signed or split value. Without it, the first signal is the value. */
  decode?(values: bigint[]): bigint;
  /** From the reference. Exactly these events must happen, once each. */
  expected: ArrayLike<bigint | number>;
}

/** Where the RTL first leaves the reference. */
export interface Divergence {
  cycle: number;
  signal: string;
  expected: bigint;
  actual: bigint;
  /** For a missing or surplus event, the signal is the strobe and the values count events. */
  kind: "value" | "missing" | "surplus";
  label: string;
}

/** One value that the RTL produced, beside the reference's. */
export interface CheckpointEvent {
  checkpoint: string;
  index: number;
  label: string;
  cycle: number;
  signal: string;
  actual: bigint;
  expected: bigint;
  matches: boolean;
}

/** Something that could not be compared, and the absent or unknown signal that is to blame. */
export interface Unchecked {
  /** A checkpoint's id, or "the result". */
  what: string;
  signal: string;
}
