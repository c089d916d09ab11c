// A few signals of a trace, as lists of their changes, and those sampled on a clock.
import { type Changes, changeIndexAt } from "../engine/changes.ts";
import { rememberAll } from "../math/memo.ts";
import { HAS_MASK, TIME, type Trace, type Variable } from "./reader.ts";

/** Undefined where a bit is X or Z. */
export type Value = bigint | undefined;

interface Column {
  times: number[];
  values: Value[];
}

/** A signal, or the bits of a bus that the file declares one by one. */
export interface Bus {
  name: string;
  width: number;
  /** Lowest first. */
  parts: Variable[];
}

/** Every signal, with the split buses put together. */
export function busesOf(variables: readonly Variable[]): Bus[] {
  const buses = variables.map((one) => ({ name: one.name, width: one.type.width, parts: [one] }));
  const split = new Map<string, Variable[]>();
  for (const variable of variables) {
    const [, name = "", index] = /^(.*)\[(\d+)\]$/.exec(variable.name) ?? [];
    if (variable.type.width !== 1 || index === undefined) continue;
    split.set(name, Object.assign(split.get(name) ?? [], { [index]: variable }));
  }
  const whole = [...split].filter(
    ([, parts]) => parts.length > 1 && Object.keys(parts).length === parts.length,
  );
  return [...buses, ...whole.map(([name, parts]) => ({ name, width: parts.length, parts }))];
}

function readValue(words: Uint32Array, start: number, count: number): bigint {
  if (count === 1) return BigInt(words[start] as number);
  let hex = "0x";
  for (let at = start + count - 1; at >= start; at--)
    hex += (words[at] as number).toString(16).padStart(8, "0");
  return BigInt(hex);
}

export class Columns {
  /** The file has more than was read. */
  isPartial = false;
  private readonly byId: Column[] = [];

  /** It stops once some signal, as a rule the clock, has changed `mostChanges` times. */
  constructor(trace: Trace, buses: readonly Bus[], mostChanges = Number.POSITIVE_INFINITY) {
    const variables = buses.flatMap(({ parts }) => parts);
    for (const { id } of variables) this.byId[id] = { times: [], values: [] };
    trace.stream(variables, (words) => {
      this.take(words, trace.wordCounts);
      this.isPartial = variables.some(({ id }) => this.column(id).times.length > mostChanges);
      return !this.isPartial;
    });
  }

  of({ parts }: Bus): Column {
    const columns = parts.map(({ id }) => this.column(id));
    if (columns.length === 1) return columns[0] as Column;
    const times = this.timesOf(parts);
    const join = (time: number): Value => {
      const bits = columns.map((column) => column.values[changeIndexAt(column.times, time)]);
      return bits.includes(undefined) ? undefined : BigInt(`0b${bits.reverse().join("")}`);
    };
    return { times, values: times.map(join) };
  }

  /** When any of them changes. */
  timesOf(variables: readonly Variable[]): number[] {
    return [...new Set(variables.flatMap(({ id }) => this.column(id).times))].sort((a, b) => a - b);
  }

  private column(id: number): Column {
    return this.byId[id] as Column;
  }

  private take(words: Uint32Array, wordCounts: readonly number[]): void {
    let time = 0;
    for (let at = 0; at < words.length; ) {
      const head = words[at++] as number;
      if (head === TIME) {
        time = (words[at++] as number) + 2 ** 32 * (words[at++] as number);
        continue;
      }
      const id = head & ~HAS_MASK;
      const count = wordCounts[id] as number;
      const isUnknown = head !== id && words.subarray(at + count, at + 2 * count).some(Boolean);
      const { times, values } = this.column(id);
      // Of several changes at one time, the last holds.
      const place = times.at(-1) === time ? times.length - 1 : times.length;
      times[place] = time;
      values[place] = isUnknown ? undefined : readValue(words, at, count);
      at += head === id ? count : 2 * count;
    }
  }
}

/** From `from` up to, but not including, `to`. */
export type Span = [from: number, to: number];

/**
 * Signals by cycle. Cycle c begins with edge c − 1, and has the values that edge c meets. Without a
 * clock, every time at which one of `buses` changes begins a cycle.
 */
export class Sampled {
  readonly edges: readonly number[];
  private readonly changesOf: (name: string) => Changes;
  private readonly spans = new Map<string, Span[]>();

  constructor(columns: Columns, buses: readonly Bus[], clock: string | undefined) {
    const byName = new Map(buses.map((bus) => [bus.name, bus]));
    const columnOf = (name: string): Column => columns.of(byName.get(name) as Bus);
    const { times, values } = clock === undefined ? { times: [], values: [] } : columnOf(clock);
    this.edges =
      clock === undefined
        ? columns.timesOf(buses.flatMap(({ parts }) => parts))
        : times.filter((_, at) => values[at] === 1n && values[at - 1] === 0n);
    this.changesOf = rememberAll((name) => this.onEdges(columnOf(name)));
  }

  get lastCycle(): number {
    return this.edges.length;
  }

  timeOf(cycle: number): number {
    return this.edges[cycle - 1] ?? 0;
  }

  at(name: string, cycle: number): Value {
    const { cycles, values } = this.changesOf(name);
    return values[changeIndexAt(cycles, cycle)] as Value;
  }

  /** The cycles in which it takes another value. */
  changes(name: string): readonly number[] {
    return this.changesOf(name).cycles;
  }

  spansAt(name: string, level: bigint): Span[] {
    const { cycles, values } = this.changesOf(name);
    const key = `${level} ${name}`;
    const spans =
      this.spans.get(key) ??
      cycles.flatMap((cycle, at): Span[] =>
        values[at] === level ? [[cycle, cycles[at + 1] ?? this.lastCycle + 1]] : [],
      );
    this.spans.set(key, spans);
    return spans;
  }

  private onEdges({ times, values }: Column): Changes {
    const changes: Changes = { cycles: [], values: [] };
    const cycleAt = (at: number): number => changeIndexAt(this.edges, times[at] ?? Number.NaN) + 1;
    for (const [at, value] of values.entries()) {
      const cycle = cycleAt(at);
      const isOvertaken =
        (times[at + 1] ?? Number.POSITIVE_INFINITY) < (this.edges[cycle] ?? Number.MAX_VALUE);
      if (isOvertaken || value === changes.values.at(-1)) continue;
      changes.cycles.push(cycle);
      changes.values.push(value);
    }
    return changes;
  }
}
