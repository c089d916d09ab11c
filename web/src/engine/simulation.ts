import { readNumber } from "./bits.ts";
import { type Fault, locateFault } from "./faults.ts";
import type { HostProgram, HostWrite } from "./host.ts";
import type { HostInputs, Machine } from "./machine.ts";
import type { Model } from "./model.ts";
import type { Signal } from "./signals.ts";

const QUIET: HostInputs = { write: false, address: 0, data: 0, start: false };
const START: HostInputs = { ...QUIET, start: true };

/** All that is needed to carry on from a cycle: the design's state and the driver's. */
export interface Snapshot {
  cycle: number;
  doneAt: number | undefined;
  state: Uint8Array;
}

/**
 * The one driver of all designs. It writes the image, pulses start, waits for done and reads
 * the result. Cycle c is the state after c clock edges, with that cycle's inputs applied.
 */
export class Simulation {
  cycle = 0;
  /** The first cycle with done high, once there has been one. */
  doneAt: number | undefined;
  /** The cycle in which start is high. */
  readonly startAt: number;
  private readonly machine: Machine;
  private readonly program: HostProgram;
  private readonly done: Signal;
  private readonly readData: Signal;
  private readonly flips: (Fault & { offset: number })[];

  constructor(model: Model, program: HostProgram, faults: readonly Fault[] = []) {
    this.machine = model.machine;
    this.program = program;
    this.startAt = program.writes.length;
    this.done = model.signals.get("done_o");
    this.readData = model.signals.get("host_rdata_o");
    this.flips = faults.map((fault) => ({ ...fault, ...locateFault(model.signals, fault) }));
  }

  /** Enters cycle 0 from the reset state, or from whatever an earlier run left. */
  begin(state = this.machine.resetState): void {
    this.restore({ cycle: 0, doneAt: undefined, state });
    this.machine.drive(this.inputs());
    this.enterCycle();
  }

  step(): void {
    this.cycle += 1;
    this.machine.clock(this.inputs());
    this.enterCycle();
  }

  /**
   * Steps until the result is read and returns its words, or nothing if done has not come
   * `cycleLimit` cycles after start. `observe` sees every cycle, the first and last included.
   */
  runToEnd(cycleLimit: number, observe?: (isLast: boolean) => void): bigint[] | undefined {
    const deadline = this.startAt + cycleLimit;
    while (this.doneAt === undefined) {
      observe?.(this.cycle >= deadline);
      if (this.cycle >= deadline) return undefined;
      this.step();
    }
    const words: bigint[] = [];
    while (!this.isFinished) {
      observe?.(false);
      this.step();
      words.push(BigInt(readNumber(this.machine.state, this.readData)));
    }
    observe?.(true);
    return words;
  }

  /** Whether the last word of the result is on the port. */
  get isFinished(): boolean {
    return this.doneAt !== undefined && this.cycle >= this.doneAt + this.program.reads.length;
  }

  inputs(): HostInputs {
    if (this.cycle < this.startAt) {
      const { address, data } = this.program.writes[this.cycle] as HostWrite;
      return { write: true, address, data, start: false };
    }
    if (this.cycle === this.startAt) return START;
    if (this.doneAt === undefined) return QUIET;
    const address = this.program.reads[this.cycle - this.doneAt] ?? 0;
    return { write: false, address, data: 0, start: false };
  }

  save(into?: Uint8Array): Snapshot {
    return { cycle: this.cycle, doneAt: this.doneAt, state: this.machine.save(into) };
  }

  restore({ cycle, doneAt, state }: Snapshot): void {
    this.cycle = cycle;
    this.doneAt = doneAt;
    this.machine.restore(state);
  }

  private injectFaults(): void {
    for (const { cycle, offset, bit, value } of this.flips) {
      if (cycle === this.cycle) this.machine.flip(offset, bit, value);
    }
  }

  private enterCycle(): void {
    if (this.flips.length > 0) this.injectFaults();
    const isWaiting = this.doneAt === undefined && this.cycle > this.startAt;
    if (isWaiting && readNumber(this.machine.state, this.done)) {
      this.doneAt = this.cycle;
      this.machine.drive(this.inputs());
    }
  }
}
