import { NUMBER_BITS, readBigInt, readNumber } from "./bits.ts";
import type { Signal, SignalTable } from "./signals.ts";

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
  expected: ArrayLike<bigint> | ArrayLike<number>;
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

const NOT_SEEN = -1;

function strobeValue(signal: Signal, wanted: number | string): number {
  if (typeof wanted === "number") return wanted;
  const entry = Object.entries(signal.type.names ?? {}).find(([, name]) => name === wanted);
  if (!entry) throw new Error(`${signal.name} has no enum value ${wanted}.`);
  return Number(entry[0]);
}

/** Watches one checkpoint through a run, and keeps what the RTL produced. */
export class CheckpointTracker {
  readonly checkpoint: Checkpoint;
  /** The cycle of each value's event. */
  readonly cycles: Int32Array;
  /** The indices of the values that differ. */
  readonly wrong = new Set<number>();
  seen = 0;
  divergence: Divergence | undefined;

  /** The indices of the values in the order in which they came, if that can differ. */
  private readonly arrivals: Int32Array | undefined;
  private readonly strobe: { signal: Signal; value: number }[];
  private readonly gateOffset: number = 0;
  private readonly gateMask: number = 0;
  private readonly gateValue: number = 0;
  private readonly restOfStrobe: { signal: Signal; value: number }[];
  private readonly indexSignals: Signal[];
  private readonly valueSignals: Signal[];
  private readonly signal: Signal;
  /** Words stay numbers: a 4096-bit run has two million of them. */
  private readonly actual: Uint32Array | bigint[];

  constructor(checkpoint: Checkpoint, signals: SignalTable) {
    const count = checkpoint.expected.length;
    this.checkpoint = checkpoint;
    this.cycles = new Int32Array(count).fill(NOT_SEEN);
    this.arrivals = checkpoint.index && new Int32Array(count);
    this.strobe = Object.entries(checkpoint.strobe).map(([name, wanted]) => {
      const signal = signals.get(name);
      return { signal, value: strobeValue(signal, wanted) };
    });
    const gate = this.strobe.find(({ signal }) => (signal.lsb & 7) + signal.type.width <= 8);
    if (gate) {
      const { offset, lsb, type } = gate.signal;
      this.gateOffset = offset + (lsb >> 3);
      this.gateMask = ((1 << type.width) - 1) << (lsb & 7);
      this.gateValue = gate.value << (lsb & 7);
    }
    this.restOfStrobe = this.strobe.filter((condition) => condition !== gate);
    this.indexSignals = checkpoint.index?.signals.map((name) => signals.get(name)) ?? [];
    this.valueSignals = checkpoint.signals.map((name) => signals.get(name));
    this.signal = signals.get(checkpoint.signals[0] ?? "");
    const isWord = !checkpoint.decode && this.signal.type.width <= NUMBER_BITS;
    this.actual = isWord ? new Uint32Array(count) : new Array<bigint>(count);
  }

  /** Called for every checkpoint in every cycle, so it first tests one byte and nothing else. */
  observe(state: DataView, cycle: number): void {
    if ((state.getUint8(this.gateOffset) & this.gateMask) !== this.gateValue) return;
    for (const { signal, value } of this.restOfStrobe) {
      if (readNumber(state, signal) !== value) return;
    }
    const index = this.readIndex(state);
    if (this.cycles[index] !== NOT_SEEN) {
      this.divergence ??= this.miscount("surplus", cycle, index);
      return;
    }
    this.cycles[index] = cycle;
    if (this.arrivals) this.arrivals[this.seen] = index;
    this.seen += 1;
    if (this.storeValue(state, index)) return;
    this.wrong.add(index);
    const { signal, expected, actual, label } = this.describe(index);
    this.divergence ??= { cycle, signal, expected, actual, kind: "value", label };
  }

  /** Ends the run: any value still awaited is now missing. */
  close(cycle: number): void {
    const awaited = this.cycles.indexOf(NOT_SEEN);
    if (awaited >= 0) this.divergence ??= this.miscount("missing", cycle, awaited);
  }

  event(index: number): CheckpointEvent | undefined {
    return (this.cycles[index] ?? NOT_SEEN) === NOT_SEEN ? undefined : this.describe(index);
  }

  /** Which value came in the given place. */
  indexOfArrival(place: number): number {
    return this.arrivals?.[place] ?? place;
  }

  /** How many values had come by the end of `cycle`. */
  countBy(cycle: number): number {
    let low = 0;
    let high = this.seen;
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((this.cycles[this.indexOfArrival(middle)] ?? 0) <= cycle) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  private readIndex(state: DataView): number {
    const { index } = this.checkpoint;
    if (!index) return this.seen;
    const values = this.indexSignals.map((signal) => readNumber(state, signal));
    return index.decode?.(values) ?? values[0] ?? 0;
  }

  /** Returns whether the value is the expected one. */
  private storeValue(state: DataView, index: number): boolean {
    const { decode, expected } = this.checkpoint;
    if (this.actual instanceof Uint32Array) {
      this.actual[index] = readNumber(state, this.signal);
      return this.actual[index] === Number(expected[index]);
    }
    const values = this.valueSignals.map((signal) => readBigInt(state, signal));
    this.actual[index] = decode?.(values) ?? values[0] ?? 0n;
    return this.actual[index] === BigInt(expected[index] ?? 0);
  }

  private describe(index: number): CheckpointEvent {
    return {
      checkpoint: this.checkpoint.id,
      index,
      label: this.checkpoint.label(index),
      cycle: this.cycles[index] ?? NOT_SEEN,
      signal: this.signal.name,
      actual: BigInt(this.actual[index] ?? 0),
      expected: BigInt(this.checkpoint.expected[index] ?? 0),
      matches: !this.wrong.has(index),
    };
  }

  private miscount(kind: "missing" | "surplus", cycle: number, index: number): Divergence {
    const isKnown = index >= 0 && index < this.cycles.length;
    return {
      cycle,
      signal: this.strobe[0]?.signal.name ?? this.signal.name,
      expected: kind === "missing" ? 1n : 0n,
      actual: kind === "missing" ? 0n : 1n,
      kind,
      label: isKnown ? this.checkpoint.label(index) : this.checkpoint.id,
    };
  }
}
