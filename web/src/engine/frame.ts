import { readBigInt, readNumber } from "./bits.ts";
import type { CheckpointEvent } from "./checkpoint.ts";
import type { Run } from "./run.ts";
import type { Signal } from "./signals.ts";
import type { Phase } from "./timeline.ts";

/** An enum's name for a value; a faulty register may hold one without a name. */
export function enumName({ type }: Signal, value: number): string {
  return type.names?.[value] ?? String(value);
}

/** The hardware in one cycle of a run. It never changes, whatever is simulated later. */
export class Frame {
  readonly run: Run;
  readonly cycle: number;
  readonly bytes: Uint8Array;
  readonly view: DataView;

  constructor(run: Run, cycle: number, bytes: Uint8Array) {
    this.run = run;
    this.cycle = cycle;
    this.bytes = bytes;
    this.view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  }

  get phase(): Phase | "end" {
    return this.run.timeline.at(this.cycle)?.phase ?? "end";
  }

  /** The main controller's state. */
  get state(): string {
    return this.name(this.run.model.controller.register);
  }

  /** The value of a signal of any width, negative if its type is signed. */
  read(name: string): bigint {
    const signal = this.signal(name);
    const bits = readBigInt(this.view, signal);
    return signal.type.signed ? BigInt.asIntN(signal.type.width, bits) : bits;
  }

  number(name: string): number {
    return readNumber(this.view, this.signal(name));
  }

  isHigh(name: string): boolean {
    return this.number(name) !== 0;
  }

  name(name: string): string {
    return enumName(this.signal(name), this.number(name));
  }

  width(name: string): number {
    return this.signal(name).type.width;
  }

  isCorrupted(name: string): boolean {
    const { offset, lsb, type } = this.signal(name);
    return this.run.faults.some((fault) => {
      const struck = this.signal(fault.signal);
      const bit = struck.lsb + fault.bit - lsb;
      return fault.cycle === this.cycle && struck.offset === offset && bit >= 0 && bit < type.width;
    });
  }

  /** A checkpoint's value as the RTL produced it, in this cycle or any other of the run. */
  event(checkpoint: string, index: number): CheckpointEvent | undefined {
    return this.run.ledger.tracker(checkpoint).event(index);
  }

  /** The same event's cycle alone, cheap enough for every pixel of an overview. */
  eventCycle(checkpoint: string, index: number): number | undefined {
    const cycle = this.run.ledger.tracker(checkpoint).cycles[index] ?? -1;
    return cycle < 0 ? undefined : cycle;
  }

  isWrong(checkpoint: string, index: number): boolean {
    return this.run.ledger.tracker(checkpoint).wrong.has(index);
  }

  /** How many of a checkpoint's values have come so far, this cycle's included. */
  eventCount(checkpoint: string): number {
    return this.run.ledger.tracker(checkpoint).countBy(this.cycle);
  }

  given(name: string): bigint {
    const value = this.run.job.given?.[name];
    if (value === undefined) throw new Error(`The host was given no constant "${name}".`);
    return value;
  }

  firstCycleOf(phase: Phase): number {
    return this.run.timeline.startOf(phase);
  }

  firstCycleIn(state: string): number | undefined {
    return this.run.timeline.segments.find((segment) => segment.state === state)?.from;
  }

  /** Another cycle of the same run. */
  at(cycle: number): Frame {
    return this.run.frame(cycle);
  }

  private signal(name: string): Signal {
    return this.run.model.signals.get(name);
  }
}
