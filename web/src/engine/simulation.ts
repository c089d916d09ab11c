import { InputError } from "../input/errors.ts";
import { readBigInt, readNumber } from "./bits.ts";
import type { Circuit } from "./circuit.ts";
import { type Fault, formatFault, locateFault } from "./faults.ts";
import type { Machine } from "./machine.ts";
import { carriesWord, type Protocol } from "./protocol.ts";
import type { Recording, State } from "./recording.ts";
import type { Signal } from "./signals.ts";

/** A seek replays fewer cycles than this. */
const SNAPSHOT_INTERVAL = 32;

type Runnable = Circuit & { machine: Machine };

/** All that is needed to carry on from a cycle: the machine's state and the driver's. */
interface Snapshot {
  cycle: number;
  doneAt: number | undefined;
  state: Uint8Array;
}

export interface SimulationOptions {
  faults?: readonly Fault[];
  /** Starts from where another run ended, in place of the reset state. */
  after?: State;
}

export function bytesOf({ view }: State): Uint8Array {
  return new Uint8Array(view.buffer, view.byteOffset, view.byteLength);
}

/**
 * Drives a machine by a protocol, from cycle 0. Cycle c is the state after c clock edges, with
 * that cycle's inputs applied.
 */
export class Simulation {
  cycle = 0;
  /** The first cycle with done high, once there has been one. */
  doneAt: number | undefined;
  private readonly machine: Machine;
  private readonly protocol: Protocol;
  private readonly done: Signal | undefined;
  private readonly output: Signal;
  private readonly flips: (Fault & { offset: number })[];

  constructor(model: Runnable, protocol: Protocol, { faults = [], after }: SimulationOptions = {}) {
    const { machine, signals } = model;
    this.machine = machine;
    this.protocol = protocol;
    this.done = protocol.done === undefined ? undefined : signals.get(protocol.done);
    this.output = signals.get(protocol.output);
    this.flips = faults.map((fault) => ({ ...fault, ...locateFault(signals, fault) }));
    machine.restore(after ? bytesOf(after) : machine.resetState);
    machine.drive(protocol.inputs(0, undefined));
    this.enterCycle();
  }

  /** Whether the last word of the result is out, or the cycle limit has come first. */
  get isOver(): boolean {
    const { cycle, doneAt, protocol } = this;
    if (doneAt === undefined) return cycle >= protocol.startAt + protocol.cycleLimit;
    return cycle >= doneAt + protocol.lastWordDelay;
  }

  step(): void {
    this.cycle += 1;
    this.machine.clock(this.protocol.inputs(this.cycle, this.doneAt));
    this.enterCycle();
  }

  runToDone(): void {
    while (this.doneAt === undefined && !this.isOver) this.step();
  }

  /** Steps to the end, keeping nothing but the result. There is none if done never comes. */
  runToEnd(): bigint | undefined {
    const words: bigint[] = [];
    while (!this.isOver) {
      this.step();
      if (carriesWord(this.protocol, this.cycle, this.doneAt)) {
        words.push(readBigInt(this.machine.state, this.output));
      }
    }
    return this.doneAt === undefined ? undefined : this.protocol.decode(words);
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
    const { done, protocol } = this;
    const isWaiting = this.doneAt === undefined && this.cycle >= protocol.doneFrom;
    if (isWaiting && (!done || readNumber(this.machine.state, done) === protocol.doneLevel)) {
      this.doneAt = this.cycle;
      this.machine.drive(this.protocol.inputs(this.cycle, this.doneAt));
    }
  }
}

/** Keeps a few snapshots of a simulation, and replays from the nearest. Runs may share a machine. */
export class SimulatedRecording implements Recording {
  readonly circuit: Runnable;
  readonly faults: readonly Fault[];
  private readonly simulation: Simulation;
  private readonly snapshots: Snapshot[];
  private latest: Snapshot;

  constructor(model: Runnable, protocol: Protocol, options: SimulationOptions = {}) {
    this.circuit = model;
    this.faults = options.faults ?? [];
    this.simulation = new Simulation(model, protocol, options);
    this.latest = this.simulation.save();
    this.snapshots = [this.latest];
  }

  play(observe: (state: State, cycle: number, isLast: boolean) => void): void {
    const { simulation, snapshots } = this;
    const live = { view: this.circuit.machine.state };
    simulation.restore(snapshots[0] as Snapshot);
    while (!simulation.isOver) {
      observe(live, simulation.cycle, false);
      simulation.step();
      const place = simulation.cycle / SNAPSHOT_INTERVAL;
      if (Number.isInteger(place)) snapshots[place] = simulation.save();
    }
    observe(live, simulation.cycle, true);

    const late = this.faults.find(({ cycle }) => cycle > simulation.cycle);
    if (late) {
      throw new InputError(
        `The fault ${formatFault(late)} comes after the run, which ends in cycle ${simulation.cycle}.`,
      );
    }
  }

  stateAt(cycle: number, spare?: State): State {
    const { simulation, latest } = this;
    const snapshot = this.snapshots[Math.floor(cycle / SNAPSHOT_INTERVAL)] as Snapshot;
    simulation.restore(snapshot.cycle < latest.cycle && latest.cycle <= cycle ? latest : snapshot);
    while (simulation.cycle < cycle) simulation.step();
    this.latest = simulation.save(spare && bytesOf(spare));
    return spare ?? { view: new DataView(this.latest.state.buffer) };
  }
}
