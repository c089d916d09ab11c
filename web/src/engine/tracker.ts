import { NUMBER_BITS, readBigInt, readNumber } from "./bits.ts";
import type { Checkpoint, CheckpointEvent, Divergence } from "./checkpoint.ts";
import { isKnown, type State } from "./recording.ts";
import type { LookUp, Signal } from "./signals.ts";

const NOT_SEEN = -1;
const NO_WORDS = new Uint32Array();

interface Condition {
  signal: Signal;
  value: number;
}

/** Events in consecutive cycles: the place of the first among all, and its cycle. */
interface Burst {
  place: number;
  cycle: number;
}

/** A checkpoint's names as signals of a circuit. */
interface Taps {
  strobe: Condition[];
  index: Signal[];
  values: Signal[];
}

function strobeValue(signal: Signal, wanted: number | string): number | undefined {
  if (typeof wanted === "number") return wanted;
  const entry = Object.entries(signal.type.names ?? {}).find(([, name]) => name === wanted);
  return entry && Number(entry[0]);
}

/** The taps of a checkpoint, or else the first name that the circuit has no match for. */
export function findTaps({ strobe, index, signals }: Checkpoint, lookUp: LookUp): Taps | string {
  const taps: Taps = { strobe: [], index: [], values: [] };
  for (const [name, wanted] of Object.entries(strobe)) {
    const signal = lookUp(name);
    const value = signal && strobeValue(signal, wanted);
    if (!signal || value === undefined) return signal ? `${name} = ${wanted}` : name;
    taps.strobe.push({ signal, value });
  }
  for (const [names, found] of [
    [index?.signals ?? [], taps.index],
    [signals, taps.values],
  ] as const) {
    for (const name of names) {
      const signal = lookUp(name);
      if (!signal) return name;
      found.push(signal);
    }
  }
  return taps;
}

/** How to take a signal out of one 32-bit load, if it lies within one. */
function windowOf({
  offset,
  lsb,
  type,
}: Signal): { offset: number; shift: number; mask: number } | undefined {
  const shift = lsb & 7;
  if (shift + type.width > NUMBER_BITS) return undefined;
  return { offset: offset + (lsb >> 3), shift, mask: (-1 >>> (NUMBER_BITS - type.width)) | 0 };
}

/**
 * Watches one checkpoint through a run. A 4096-bit run has two million events, so the usual one,
 * a right word in the cycle after the last, costs two loads and stores nothing.
 */
export class CheckpointTracker {
  readonly checkpoint: Checkpoint;
  /** What the RTL produced where that differs, by index. Elsewhere it is the expected value. */
  readonly wrong = new Map<number, bigint>();
  seen = 0;
  divergence: Divergence | undefined;
  /** The signal whose X or Z hid an event or its value. From there on, nothing more is compared. */
  lost: string | undefined;
  /** The first of the checkpoint's signals. */
  readonly signal: Signal;

  private readonly strobe: Condition[];
  private readonly indexSignals: Signal[];
  private readonly valueSignals: Signal[];
  /** The indices in the order in which they came, where an index signal decides that. */
  private readonly arrivals: number[] = [];
  private readonly hasArrived: Uint8Array;
  private readonly bursts: Burst[] = [];
  private nextCycle = NOT_SEEN;
  private history: { cycles: Int32Array; order: number[] } | undefined;

  private readonly gateOffset: number = 0;
  private readonly gateMask: number = 0;
  private readonly gateValue: number = 0;
  private readonly restOfStrobe: Condition[];
  /** Empty unless one load gives the strobe, and another the value. */
  private readonly words: Uint32Array | Uint16Array | Uint8Array = NO_WORDS;
  private readonly wordOffset: number = 0;
  private readonly wordShift: number = 0;
  private readonly wordMask: number = 0;

  constructor(checkpoint: Checkpoint, taps: Taps) {
    const { index, decode, expected } = checkpoint;
    this.checkpoint = checkpoint;
    this.hasArrived = new Uint8Array(index ? expected.length : 0);
    this.strobe = taps.strobe;
    this.indexSignals = taps.index;
    this.valueSignals = taps.values;
    this.signal = taps.values[0] as Signal;

    const gate = this.strobe.find(({ signal }) => windowOf(signal));
    const gateWindow = gate && windowOf(gate.signal);
    if (gate && gateWindow) {
      this.gateOffset = gateWindow.offset;
      this.gateMask = gateWindow.mask << gateWindow.shift;
      this.gateValue = gate.value << gateWindow.shift;
    }
    this.restOfStrobe = this.strobe.filter((condition) => condition !== gate);

    const word = windowOf(this.signal);
    const isWords =
      expected instanceof Uint32Array ||
      expected instanceof Uint16Array ||
      expected instanceof Uint8Array;
    if (word && isWords && !index && !decode && this.restOfStrobe.length === 0) {
      this.words = expected;
      this.wordOffset = word.offset;
      this.wordShift = word.shift;
      this.wordMask = word.mask;
    }
  }

  /** Comes before the rest in a cycle that may have unknown bits. */
  screen(state: State): void {
    const isRuledOut = ({ signal, value }: Condition): boolean =>
      isKnown(state, signal) && readNumber(state.view, signal) !== value;
    if (this.strobe.some(isRuledOut)) return;
    const strobe = this.strobe.map(({ signal }) => signal);
    const signals = [...strobe, ...this.indexSignals, ...this.valueSignals];
    this.lost = signals.find((signal) => !isKnown(state, signal))?.name;
  }

  /** Deals with a cycle that has no event or the usual one. If not, it is for `record`. */
  skims(state: DataView, cycle: number): boolean {
    if ((state.getInt32(this.gateOffset, true) & this.gateMask) !== this.gateValue) return true;
    const { words, seen } = this;
    if (cycle !== this.nextCycle || seen >= words.length) return false;
    const word = (state.getInt32(this.wordOffset, true) >> this.wordShift) & this.wordMask;
    if (word !== ((words[seen] as number) | 0)) return false;
    this.seen = seen + 1;
    this.nextCycle = cycle + 1;
    return true;
  }

  record(state: DataView, cycle: number): void {
    if (!this.holdsRestOfStrobe(state)) return;
    const { expected, decode, index: indexing } = this.checkpoint;
    const index = this.readIndex(state);
    const wanted = expected[index];
    if (wanted === undefined || (indexing && this.hasArrived[index])) {
      this.divergence ??= this.miscount("surplus", cycle, index);
      return;
    }
    if (indexing) {
      this.arrivals.push(index);
      this.hasArrived[index] = 1;
    }
    if (cycle !== this.nextCycle) this.bursts.push({ place: this.seen, cycle });
    this.nextCycle = cycle + 1;
    this.seen += 1;

    const actual = decode
      ? decode(this.valueSignals.map((signal) => readBigInt(state, signal)))
      : readBigInt(state, this.signal);
    if (actual === BigInt(wanted)) return;
    this.wrong.set(index, actual);
    this.divergence ??= { ...this.describe(index, cycle), kind: "value" };
  }

  /** Ends the run: any value still awaited is now missing. */
  close(dueAt: (index: number) => number): void {
    if (this.lost || this.seen === this.checkpoint.expected.length) return;
    const index = this.cycles.indexOf(NOT_SEEN);
    this.divergence ??= this.miscount("missing", dueAt(index), index);
  }

  /** The cycle of each value's event, or −1. For use once the run has ended. */
  get cycles(): Int32Array {
    return this.readHistory().cycles;
  }

  event(index: number): CheckpointEvent | undefined {
    const cycle = this.cycles[index] ?? NOT_SEEN;
    return cycle === NOT_SEEN ? undefined : this.describe(index, cycle);
  }

  /** Which value came in the given place. */
  indexOfArrival(place: number): number {
    return this.readHistory().order[place] ?? place;
  }

  /** Which value came last by the end of `cycle`; −1 if none had. */
  latestBy(cycle: number): number {
    return this.indexOfArrival(this.countBy(cycle) - 1);
  }

  /** How many values had come by the end of `cycle`. */
  countBy(cycle: number): number {
    const { bursts } = this;
    let low = 0;
    let high = bursts.length;
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((bursts[middle] as Burst).cycle <= cycle) low = middle + 1;
      else high = middle;
    }
    if (low === 0) return 0;
    const latest = bursts[low - 1] as Burst;
    return Math.min(latest.place + cycle - latest.cycle + 1, bursts[low]?.place ?? this.seen);
  }

  private holdsRestOfStrobe(state: DataView): boolean {
    for (const { signal, value } of this.restOfStrobe) {
      if (readNumber(state, signal) !== value) return false;
    }
    return true;
  }

  private readIndex(state: DataView): number {
    const { index } = this.checkpoint;
    if (!index) return this.seen;
    const values = this.indexSignals.map((signal) => readNumber(state, signal));
    return index.decode?.(values) ?? values[0] ?? 0;
  }

  private readHistory(): { cycles: Int32Array; order: number[] } {
    if (this.history) return this.history;
    const order = this.arrivals;
    const cycles = new Int32Array(this.checkpoint.expected.length).fill(NOT_SEEN);
    for (const [number, { place: first, cycle }] of this.bursts.entries()) {
      const end = this.bursts[number + 1]?.place ?? this.seen;
      for (let place = first; place < end; place++) {
        cycles[order.length > 0 ? (order[place] as number) : place] = cycle + place - first;
      }
    }
    this.history = { cycles, order };
    return this.history;
  }

  private describe(index: number, cycle: number): CheckpointEvent {
    const expected = BigInt(this.checkpoint.expected[index] ?? 0);
    return {
      checkpoint: this.checkpoint.id,
      index,
      label: this.checkpoint.label(index),
      cycle,
      signal: this.signal.name,
      actual: this.wrong.get(index) ?? expected,
      expected,
      matches: !this.wrong.has(index),
    };
  }

  private miscount(kind: "missing" | "surplus", cycle: number, index: number): Divergence {
    const isExpected = this.checkpoint.expected[index] !== undefined;
    return {
      cycle,
      signal: this.strobe[0]?.signal.name ?? this.signal.name,
      expected: kind === "missing" ? 1n : 0n,
      actual: kind === "missing" ? 0n : 1n,
      kind,
      label: isExpected ? this.checkpoint.label(index) : this.checkpoint.id,
    };
  }
}
