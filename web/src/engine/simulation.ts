import { readNumber } from "./bits.ts";
import { type Fault, locateFault } from "./faults.ts";
import type { HostProgram } from "./host.ts";
import type { HostInputs, Machine } from "./machine.ts";
import type { Model } from "./model.ts";
import type { Signal } from "./signals.ts";

const QUIET: HostInputs = { write: false, address: 0, data: 0, start: false };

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
  private readonly flips: (Fault & { offset: number })[];

  constructor(model: Model, program: HostProgram, faults: readonly Fault[] = []) {
    this.machine = model.machine;
    this.program = program;
    this.startAt = program.writes.length;
    this.done = model.signals.get("done_o");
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

  /** Whether the last word of the result is on the port. */
  get isFinished(): boolean {
    return this.doneAt !== undefined && this.cycle >= this.doneAt + this.program.reads.length;
  }

  inputs(): HostInputs {
    const write = this.program.writes[this.cycle];
    if (write) return { write: true, address: write.address, data: write.data, start: false };
    if (this.cycle === this.startAt) return { ...QUIET, start: true };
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

  private enterCycle(): void {
    for (const { cycle, offset, bit, value } of this.flips) {
      if (cycle === this.cycle) this.machine.flip(offset, bit, value);
    }
    const isWaiting = this.doneAt === undefined && this.cycle > this.startAt;
    if (isWaiting && readNumber(this.machine.state, this.done)) {
      this.doneAt = this.cycle;
      this.machine.drive(this.inputs());
    }
  }
}
