// Some cycles of a trace with all their signals, as a recording for the engine.
import { changeIndexAt } from "../engine/changes.ts";
import type { Circuit } from "../engine/circuit.ts";
import type { Recording, State } from "../engine/recording.ts";
import { type Signal, SignalTable, sizeOf } from "../engine/signals.ts";
import { need } from "../input/errors.ts";
import { busesOf } from "./columns.ts";
import { HAS_MASK, TIME, type Trace, type Variable } from "./reader.ts";

/** Plain data, which can leave the Worker that made it. */
export interface Excerpt {
  name: string;
  timescale: string;
  variables: readonly Variable[];
  /** Its place among the cycles of the whole trace. */
  firstCycle: number;
  /** When each cycle begins. */
  times: number[];
  /** The changes, as the reader gives them but without times; and where each cycle's end. */
  log: Uint32Array;
  ends: number[];
}

const MOST_LOG_WORDS = 64_000_000;
const MOST_SNAPSHOT_BYTES = 32_000_000;
const SPARE_BYTES = 8;

class Log {
  words = new Uint32Array(1 << 16);
  length = 0;

  append(record: Uint32Array): void {
    while (this.length + record.length > this.words.length) {
      need(
        this.length < MOST_LOG_WORDS,
        "Too much changes in this stretch of the trace to hold it. Dump fewer signals.",
      );
      const larger = new Uint32Array(2 * this.words.length);
      larger.set(this.words);
      this.words = larger;
    }
    this.words.set(record, this.length);
    this.length += record.length;
  }
}

/** Each of `times` begins a cycle, and the last cycle ends before `endTime`. */
export function readExcerpt(
  trace: Trace,
  variables: readonly Variable[],
  times: number[],
  endTime: number,
): Omit<Excerpt, "firstCycle"> {
  const log = new Log();
  const ends: number[] = [];
  const initial = new Map<number, Uint32Array>();
  const closeUpTo = (time: number): void => {
    while (ends.length < times.length && time >= (times[ends.length + 1] ?? endTime)) {
      if (ends.length === 0) for (const record of initial.values()) log.append(record);
      ends.push(log.length);
    }
  };
  trace.stream(variables, (words) => {
    for (let at = 0; at < words.length && ends.length < times.length; ) {
      const head = words[at] as number;
      const id = head & ~HAS_MASK;
      const end =
        at + (head === TIME ? 3 : 1 + (head === id ? 1 : 2) * (trace.wordCounts[id] as number));
      if (head === TIME) closeUpTo((words[at + 1] as number) + 2 ** 32 * (words[at + 2] as number));
      else if (ends.length === 0) initial.set(id, words.slice(at, end));
      else log.append(words.subarray(at, end));
      at = end;
    }
    return ends.length < times.length;
  });
  closeUpTo(Number.POSITIVE_INFINITY);
  return {
    name: trace.name.replace(/.*[/\\]|\.\w+$/g, ""),
    timescale: trace.timescale,
    variables,
    times,
    log: log.words.slice(0, log.length),
    ends,
  };
}

/** The signals as the file has them, by their whole paths. */
export function circuitOfTrace(name: string, variables: readonly Variable[]): Circuit {
  const split = busesOf(variables).filter(({ parts }) => parts.length > 1);
  const bits = new Set(split.flatMap(({ parts }) => parts));
  const joined = split.map(({ name, width }) => ({ name, kind: "wire" as const, type: { width } }));
  let size = 0;
  const signals = [...variables.filter((one) => !bits.has(one)), ...joined].map(
    ({ name, kind, type }): Signal => {
      const signal = { name, kind, type, dimensions: [], offset: size, lsb: 0, file: "", line: 0 };
      size += sizeOf(signal);
      return signal;
    },
  );
  return {
    name,
    top: name,
    scopes: [],
    signals: new SignalTable(name, signals),
    fsms: [],
    controller: undefined,
  };
}

function writeBits(
  bytes: Uint8Array,
  { offset, lsb, type: { width } }: Signal,
  words: Uint32Array,
  start: number | undefined,
): void {
  const bitsAt = (bit: number): number =>
    start === undefined ? 0 : (words[start + (bit >> 5)] as number) >>> (bit & 31);
  const wholeBytes = lsb % 8 === 0 ? width >> 3 : 0;
  for (let byte = 0; byte < wholeBytes; byte++)
    bytes[offset + (lsb >> 3) + byte] = bitsAt(8 * byte);
  for (let bit = 8 * wholeBytes; bit < width; bit++) {
    const [byte, mask] = [offset + ((lsb + bit) >> 3), 1 << ((lsb + bit) & 7)];
    bytes[byte] = ((bytes[byte] as number) & ~mask) | (bitsAt(bit) & 1 ? mask : 0);
  }
}

/** What the file has no value for is X. `place` says where in the circuit a variable belongs, if anywhere. */
export class ExcerptRecording implements Recording {
  readonly circuit: Circuit;
  readonly faults = [];
  private readonly excerpt: Excerpt;
  private readonly places: Signal[][] = [];
  private readonly wordCounts: number[] = [];
  private readonly size: number;
  /** A state holds the values, and then the mask. */
  private readonly snapshots = { cycles: [] as number[], states: [] as Uint8Array[] };
  private readonly latest: { cycle: number; bytes: Uint8Array };

  constructor(
    excerpt: Excerpt,
    circuit: Circuit,
    place: (variable: Variable) => Signal | undefined,
  ) {
    this.excerpt = excerpt;
    this.circuit = circuit;
    for (const variable of excerpt.variables) {
      const [known = [], signal] = [this.places[variable.id], place(variable)];
      this.places[variable.id] = signal ? [...known, signal] : known;
      this.wordCounts[variable.id] = Math.ceil(variable.type.width / 32);
    }
    const { variables } = circuit.signals;
    this.size =
      variables.reduce((size, signal) => Math.max(size, signal.offset + sizeOf(signal)), 0) +
      SPARE_BYTES;
    this.latest = { cycle: -1, bytes: new Uint8Array(2 * this.size) };
    this.latest.bytes.fill(0xff, this.size);
  }

  play(observe: (state: State, cycle: number, isLast: boolean) => void): void {
    const { ends } = this.excerpt;
    const interval = Math.max(16, Math.ceil((2 * this.size * ends.length) / MOST_SNAPSHOT_BYTES));
    const state = this.stateOf(this.latest.bytes);
    for (const cycle of ends.keys()) {
      this.advance(cycle);
      if (cycle % interval === 0) {
        this.snapshots.cycles.push(cycle);
        this.snapshots.states.push(this.latest.bytes.slice());
      }
      observe(state, cycle, cycle === ends.length - 1);
    }
  }

  stateAt(cycle: number, spare?: State): State {
    const { cycles, states } = this.snapshots;
    const nearest = changeIndexAt(cycles, cycle);
    if (this.latest.cycle > cycle || this.latest.cycle < (cycles[nearest] as number)) {
      this.latest.cycle = cycles[nearest] as number;
      this.latest.bytes.set(states[nearest] as Uint8Array);
    }
    this.advance(cycle);
    const bytes = new Uint8Array(spare?.view.buffer ?? new ArrayBuffer(2 * this.size));
    bytes.set(this.latest.bytes);
    return this.stateOf(bytes);
  }

  private stateOf({ buffer }: Uint8Array): State {
    return { view: new DataView(buffer, 0, this.size), unknown: new DataView(buffer, this.size) };
  }

  private advance(cycle: number): void {
    const { log, ends } = this.excerpt;
    const [values, masks] = [this.latest.bytes, this.latest.bytes.subarray(this.size)];
    for (let at = ends[this.latest.cycle] ?? 0; at < (ends[cycle] as number); ) {
      const head = log[at++] as number;
      const id = head & ~HAS_MASK;
      const count = this.wordCounts[id] as number;
      for (const signal of this.places[id] as Signal[]) {
        writeBits(values, signal, log, at);
        writeBits(masks, signal, log, head === id ? undefined : at + count);
      }
      at += head === id ? count : 2 * count;
    }
    this.latest.cycle = cycle;
  }
}
