// Reads products off sampled signals, for one way of wiring them. It knows nothing of arithmetic.
import { pairs } from "d3-array";
import { changeIndexAt } from "../engine/changes.ts";
import { range } from "../math/arrays.ts";
import { joinWords } from "../math/bits.ts";
import { isActiveLow, type Ports } from "../tester/ports.ts";
import type { Sampled, Span, Value } from "./columns.ts";
import type { HANDSHAKES, Memory, Words } from "./mapping.ts";

/** With whole paths for names. */
export interface Reading {
  ports: Ports;
  widths: Record<string, number>;
  /**
   * A product begins where start rises, or in each cycle in which it is up, or where an operand
   * changes if there is no start. Without done it ends after `latency`, or when the next begins.
   */
  handshake: (typeof HANDSHAKES)[number];
  latency?: number;
  words?: Words;
  memory?: Memory;
}

export interface Transfer {
  /** For our host port: where loading begins, and where done comes. */
  firstCycle?: number;
  doneCycle?: number;
  /** And the design's mode that its command asks for, and whether others run at the same time. */
  mode?: string;
  isOverlapped?: boolean;
  startCycle: number;
  /** Of the result's last word; undefined if none came. */
  cycle: number | undefined;
  /** Where it was given up, if no result came. */
  endCycle: number;
  x: Value;
  y: Value;
  m: Value;
  actual: Value;
  /** The result's signal one cycle later. */
  late?: Value;
}

/** The cycles that carry a product's operands, and its result. */
type Timing = [starts: number[], ends: number[], endCycle?: number];

function activeSpans(sampled: Sampled, name: string): Span[] {
  return sampled.spansAt(name, isActiveLow(name) || /busy[^.]*$/i.test(name) ? 0n : 1n);
}

function* cyclesIn(spans: readonly Span[]): Generator<number> {
  for (const [from, to] of spans) for (let cycle = from; cycle < to; cycle++) yield cycle;
}

/** Its name, its last value and the level that it holds for less time each have a vote. */
export function resetSpans(sampled: Sampled, name: string | undefined): Span[] {
  if (name === undefined) return [];
  const timeAt = (level: bigint): number =>
    sampled.spansAt(name, level).reduce((sum, [from, to]) => sum + to - from, 0);
  const signsOfLow = [
    isActiveLow(name),
    sampled.at(name, sampled.lastCycle) === 1n,
    timeAt(0n) < timeAt(1n),
  ];
  return sampled.spansAt(name, signsOfLow.filter(Boolean).length >= 2 ? 0n : 1n);
}

/** The first `count` cycles of the spans, or of those after each span's start if there is a delay. */
export function* bursts(
  spans: readonly Span[],
  count: number,
  delay: number | undefined,
): Generator<number[]> {
  if (delay !== undefined) {
    for (const [from] of spans) yield range(count).map((word) => from + delay + word);
    return;
  }
  let burst: number[] = [];
  for (const cycle of cyclesIn(spans)) {
    if (burst.push(cycle) < count) continue;
    yield burst;
    burst = [];
  }
}

export class TransferReader {
  private readonly sampled: Sampled;
  private readonly reading: Reading;
  private readonly resets: Span[];
  private readonly resetStarts: number[];

  constructor(sampled: Sampled, reading: Reading) {
    this.sampled = sampled;
    this.reading = reading;
    this.resets = resetSpans(sampled, reading.ports.reset);
    this.resetStarts = this.resets.map(([from]) => from);
  }

  *transfers(): Generator<Transfer> {
    const { sampled, reading } = this;
    for (const [starts, ends, endCycle = sampled.lastCycle] of this.timings()) {
      const [startCycle = 0, last] = [starts[0], ends.at(-1)];
      const cycle = last !== undefined && last <= sampled.lastCycle ? last : undefined;
      if (this.isBeforeOrInReset(startCycle)) continue;
      const resetAt = this.resetAfter(startCycle);
      const isOver = cycle !== undefined && cycle < resetAt;
      const end = isOver ? cycle : Math.min(endCycle, resetAt);
      const numbers = reading.memory
        ? this.fromMemory(startCycle, end, reading.memory)
        : this.fromPorts(starts, ends);
      const late =
        isOver && !reading.words ? sampled.at(reading.ports.result, cycle + 1) : undefined;
      yield { ...numbers, startCycle, cycle: isOver ? cycle : undefined, endCycle: end, late };
    }
  }

  /** What comes before a reset near the beginning is only the power-on state. */
  private isBeforeOrInReset(cycle: number): boolean {
    const place = changeIndexAt(this.resetStarts, cycle);
    if (place < 0)
      return this.reading.ports.start === undefined && (this.resetStarts[0] ?? Number.NaN) < 10;
    return cycle < (this.resets[place] as Span)[1];
  }

  private resetAfter(cycle: number): number {
    return this.resetStarts[changeIndexAt(this.resetStarts, cycle) + 1] ?? Number.POSITIVE_INFINITY;
  }

  private spansOf(role: "start" | "done"): Span[] {
    return activeSpans(this.sampled, this.reading.ports[role] as string);
  }

  private timings(): Iterable<Timing> {
    const { ports, handshake, words } = this.reading;
    if (!ports.done) return this.withoutDone();
    return (words || handshake === "stream") && ports.start ? this.inOrder() : this.byDone();
  }

  /** A design without a start also begins when its reset ends. */
  private operandChanges(): number[] {
    const { x, y, m = x } = this.reading.ports;
    const changes = [x, y, m].flatMap((name) => this.sampled.changes(name));
    return [...new Set([...changes, ...this.resets.map(([, to]) => to)])].sort((a, b) => a - b);
  }

  private *withoutDone(): Generator<Timing> {
    const { ports, handshake, latency } = this.reading;
    const spans = ports.start ? this.spansOf("start") : undefined;
    const strobed = handshake === "stream" ? cyclesIn(spans ?? []) : spans?.map(([from]) => from);
    const starts = spans ? [...(strobed ?? [])] : this.operandChanges();
    for (const [start, next] of pairs([...starts, this.sampled.lastCycle + 1])) {
      yield [[start], [latency === undefined ? next - 1 : start + latency]];
    }
  }

  /** The first result belongs to the first operands, and so on, until a reset empties the pipeline. */
  private *inOrder(): Generator<Timing> {
    const { operand = 1, result = 1, startDelay, doneDelay, sequence } = this.reading.words ?? {};
    const inputs = bursts(this.spansOf("start"), operand * (sequence?.length ?? 1), startDelay);
    const outputs = bursts(this.spansOf("done"), result, doneDelay);
    let ends: number[] | undefined = outputs.next().value;
    for (const starts of inputs) {
      const [start = 0] = starts;
      if (this.isBeforeOrInReset(start)) continue;
      while (ends && (ends[0] as number) < start) ends = outputs.next().value;
      const isAnswered = ends && (ends[0] as number) < this.resetAfter(start);
      yield [starts, isAnswered ? (ends as number[]) : []];
      if (isAnswered) ends = outputs.next().value;
    }
  }

  /** Each rise of done ends the product that began last. A start that is held begins one too. */
  private *byDone(): Generator<Timing> {
    const { ports, latency, handshake } = this.reading;
    const dones = this.spansOf("done");
    const starts = ports.start ? this.spansOf("start") : [];
    let [next, before] = [0, -1];
    for (const done of handshake === "stream" ? cyclesIn(dones) : dones.map(([from]) => from)) {
      const begun: number[] = [];
      // A start in the cycle of done is for the next product, unless done never takes a cycle.
      while ((starts[next]?.[0] ?? done) < done || (starts[next]?.[0] === done && !ports.clock))
        begun.push((starts[next++] as Span)[0]);
      for (const [start, restart] of pairs(begun)) yield [[start], [], restart];
      const isHeld = (starts[next - 1]?.[1] ?? 0) >= done - 1 && before >= 0;
      if (begun.length > 0) yield [begun.slice(-1), [done]];
      else if (latency !== undefined && !ports.start) yield [[done - latency], [done]];
      else if (isHeld || !ports.start) yield [[this.lastChangeBefore(done, before)], [done]];
      before = done;
    }
    const left = starts.slice(next).map(([from]) => from);
    for (const [start, restart] of pairs([...left, this.sampled.lastCycle]))
      yield [[start], [], restart];
  }

  private lastChangeBefore(cycle: number, earliest: number): number {
    const { x, y, m = x } = this.reading.ports;
    const lists = [
      ...[x, y, m].map((name) => this.sampled.changes(name)),
      this.resets.map(([, to]) => to),
    ];
    return Math.max(earliest, 0, ...lists.map((list) => list[changeIndexAt(list, cycle - 1)] ?? 0));
  }

  private joined(words: readonly Value[], name: string): Value {
    const { order } = this.reading.memory ?? this.reading.words ?? {};
    if (words.length === 0 || words.includes(undefined)) return undefined;
    const known = words as bigint[];
    return joinWords(
      order === "high-first" ? known.toReversed() : known,
      this.reading.widths[name] as number,
    );
  }

  private fromPorts(starts: number[], ends: number[]): Pick<Transfer, "x" | "y" | "m" | "actual"> {
    const { ports, widths, words } = this.reading;
    const read = (name: string, cycles: readonly number[]): Value =>
      this.joined(
        cycles.map((cycle) => this.sampled.at(name, cycle)),
        name,
      );
    const narrowest = Math.min(...[ports.x, ports.y].map((name) => widths[name] as number));
    const [x, y, m] = (["x", "y", "m"] as const).map((role) => {
      const name = ports[role];
      if (name === undefined) return undefined;
      const { operand = 1, sequence = [] } = words ?? {};
      const first = operand * Math.max(0, sequence.indexOf(role));
      const count = Math.max(1, Math.round((operand * narrowest) / (widths[name] as number)));
      return read(name, starts.slice(first, first + Math.min(count, operand)));
    });
    return { x, y, m, actual: read(ports.result, ends) };
  }

  /** Each word as it was last seen. The operands have as many as the result. */
  private fromMemory(
    from: number,
    to: number,
    { addresses, write, readDelay }: Memory,
  ): Pick<Transfer, "x" | "y" | "m" | "actual"> {
    const { sampled } = this;
    const { ports } = this.reading;
    const stored: Value[] = [];
    for (let cycle = from; cycle <= to; cycle++) {
      if (sampled.at(write, cycle) !== 1n) continue;
      stored[Number(sampled.at(addresses.result as string, cycle))] = sampled.at(
        ports.result,
        cycle,
      );
    }
    const [x, y, m] = (["x", "y", "m"] as const).map((role) => {
      const [name, address] = [ports[role], addresses[role]];
      if (name === undefined || address === undefined)
        return name === undefined ? name : sampled.at(name, from);
      const words: Value[] = [];
      for (let cycle = from; cycle + readDelay <= to; cycle++) {
        const place = Number(sampled.at(address, cycle));
        if (place < stored.length) words[place] = sampled.at(name, cycle + readDelay);
      }
      return this.joined(
        Array.from(stored, (_, place) => words[place]),
        name,
      );
    });
    return { x, y, m, actual: this.joined(Array.from(stored), ports.result) };
  }
}
