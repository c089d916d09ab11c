import { readBigInt, readNumber } from "./bits.ts";
import type { Frame } from "./frame.ts";
import { isKnown, type State } from "./recording.ts";
import type { LookUp, Signal } from "./signals.ts";

/** The values of a circuit's input ports in one cycle, by their names. */
export type Inputs = Readonly<Record<string, number | bigint>>;

/** How one product's operands get into a circuit, and its result out. */
export interface Protocol {
  /** The clock's port. Instances that take the clock are expected to call it the same. */
  readonly clock: string;
  /** The cycle that starts the work, and the last one of loading. */
  readonly startAt: number;
  /** A simulation that is not done this many cycles after the start is stopped. */
  readonly cycleLimit: number;
  /** The signal that ends the work, when it first has its level. Without it, `doneFrom` does. */
  readonly done: string | undefined;
  readonly doneLevel: 0 | 1;
  /** The first cycle in which the work may end. */
  readonly doneFrom: number;
  /** The signal that carries the result, a word a cycle. */
  readonly output: string;
  /** How many cycles after done the first word and the last are there. */
  readonly firstWordDelay: number;
  readonly lastWordDelay: number;
  /** `doneAt` is the cycle in which done came, once it has. */
  inputs(cycle: number, doneAt: number | undefined): Inputs;
  /** Makes the result of the words. */
  decode(words: bigint[]): bigint;
  /** How to say that the result has come, such as "The host has read the result". */
  readonly arrival?: string;
  /** One sentence on what it does in a cycle, if it does anything. */
  narrate?(frame: Frame, show: (value: bigint) => string): string | undefined;
}

/** Whether a word of the result is on the output in this cycle. */
export function carriesWord(protocol: Protocol, cycle: number, doneAt?: number): boolean {
  if (doneAt === undefined) return false;
  return cycle >= doneAt + protocol.firstWordDelay && cycle <= doneAt + protocol.lastWordDelay;
}

/** Reads done and the result off a recording, cycle by cycle, without driving anything. */
export class PortWatcher {
  doneAt: number | undefined;
  private readonly protocol: Protocol;
  private readonly done: Signal | undefined;
  private readonly output: Signal | undefined;
  private readonly words: bigint[] = [];
  private isDoneLost = false;

  constructor(protocol: Protocol, lookUp: LookUp) {
    this.protocol = protocol;
    this.done = protocol.done === undefined ? undefined : lookUp(protocol.done);
    this.output = lookUp(protocol.output);
  }

  observe(state: State, cycle: number): void {
    const { protocol, done, output } = this;
    if (this.doneAt === undefined && cycle >= protocol.doneFrom && !this.isDoneLost) {
      if (protocol.done === undefined) this.doneAt = cycle;
      else if (!done || !isKnown(state, done)) this.isDoneLost = true;
      else if (readNumber(state.view, done) === protocol.doneLevel) this.doneAt = cycle;
    }
    if (carriesWord(protocol, cycle, this.doneAt) && output && isKnown(state, output)) {
      this.words.push(readBigInt(state.view, output));
    }
  }

  /** The signal that was absent or unknown when it was needed, or that the recording cuts off. */
  get lacks(): string | undefined {
    const { done, output, firstWordDelay, lastWordDelay } = this.protocol;
    if (this.doneAt === undefined) return this.isDoneLost ? done : undefined;
    return this.words.length <= lastWordDelay - firstWordDelay ? output : undefined;
  }

  get result(): bigint | undefined {
    return this.doneAt === undefined || this.lacks ? undefined : this.protocol.decode(this.words);
  }
}
