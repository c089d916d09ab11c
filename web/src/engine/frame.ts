import { readBigInt, readNumber } from "./bits.ts";
import type { CheckpointEvent } from "./checkpoint.ts";
import { isKnown, type State, Unreadable, unreadable } from "./recording.ts";
import type { Run } from "./run.ts";
import type { Signal } from "./signals.ts";
import type { Phase } from "./timeline.ts";

/** An enum's name for a value; a faulty register may hold one without a name. */
export function enumName({ type }: Signal, value: number): string {
  return type.names?.[value] ?? String(value);
}

/**
 * The hardware in one cycle of a run. It never changes, whatever is simulated later. Names are a
 * design's, and a reading that may meet an absent or unknown signal belongs inside `ifKnown`.
 */
export class Frame implements State {
  readonly run: Run;
  readonly cycle: number;
  readonly view: DataView;
  readonly unknown: DataView | undefined;

  constructor(run: Run, cycle: number, { view, unknown }: State) {
    this.run = run;
    this.cycle = cycle;
    this.view = view;
    this.unknown = unknown;
  }

  get phase(): Phase | "end" {
    return this.run.timeline.at(this.cycle)?.phase ?? "end";
  }

  /** The main controller's state; empty for a circuit without one. */
  get state(): string {
    const { controller } = this.run;
    return controller ? this.name(controller.register) : "";
  }

  /** What `read` makes of this frame, unless it needs a signal that has no value. */
  ifKnown<Value>(read: (frame: Frame) => Value, otherwise: (signal: string) => Value): Value {
    try {
      return read(this);
    } catch (error) {
      if (error instanceof Unreadable) return otherwise(error.signal);
      throw error;
    }
  }

  /** The value of a signal of any width, negative if its type is signed. */
  read(name: string): bigint {
    return this.readSignal(this.signal(name));
  }

  /** The same for a signal of the circuit, whatever a design calls it. */
  readSignal(signal: Signal): bigint {
    const bits = readBigInt(this.view, this.known(signal));
    return signal.type.signed ? BigInt.asIntN(signal.type.width, bits) : bits;
  }

  number(name: string): number {
    return readNumber(this.view, this.known(this.signal(name)));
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
      const struck = this.run.circuit.signals.get(fault.signal);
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
    const value = this.run.expectation.given?.[name];
    if (value === undefined) throw new Error(`The host was given no constant "${name}".`);
    return value;
  }

  firstCycleOf(phase: Phase): number {
    return this.run.timeline.startOf(phase);
  }

  firstCycleIn(state: string): number | undefined {
    const { timeline, controller } = this.run;
    const first = timeline.segments.find((segment) => [state, ""].includes(segment.state));
    // The state may have been entered unseen.
    if (first?.state === "" && controller) throw unreadable(controller.register);
    return first?.state === state ? first.from : undefined;
  }

  /** Another cycle of the same run. */
  at(cycle: number): Frame {
    return this.run.frame(cycle);
  }

  private signal(name: string): Signal {
    const signal = this.run.lookUp(name);
    if (!signal) throw unreadable(name);
    return signal;
  }

  private known(signal: Signal): Signal {
    if (!isKnown(this, signal)) throw unreadable(signal.name);
    return signal;
  }
}
