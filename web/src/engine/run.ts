import { InputError } from "../input/errors.ts";
import { readNumber } from "./bits.ts";
import type { Checkpoint, Divergence } from "./checkpoint.ts";
import { type Fault, formatFault } from "./faults.ts";
import { enumName, Frame } from "./frame.ts";
import type { HostProgram } from "./host.ts";
import { Ledger } from "./ledger.ts";
import type { Model } from "./model.ts";
import { Simulation, type Snapshot } from "./simulation.ts";
import { type Phase, Timeline } from "./timeline.ts";

/** A seek replays fewer cycles than this. */
const SNAPSHOT_INTERVAL = 32;

/** One product, as a design describes it to the engine. */
export interface Job extends HostProgram {
  /** Makes the result of the words that were read. */
  decode(words: bigint[]): bigint;
  expected: bigint;
  /** Constants that figures need and no register holds. Never a value that the RTL computes. */
  given?: Readonly<Record<string, bigint>>;
  checkpoints: readonly Checkpoint[];
  /** The controller's states that the paper's count leaves out. */
  finishStates: readonly string[];
  /** A run that is not done this many cycles after start is stopped. */
  cycleLimit: number;
}

export interface RunOptions {
  faults?: readonly Fault[];
  /** Starts from where another run ended, in place of the reset state. */
  after?: Frame;
}

/** A product simulated from reset to result, with every cycle open to inspection. */
export class Run {
  readonly model: Model;
  readonly job: Job;
  readonly faults: readonly Fault[];
  readonly timeline = new Timeline();
  readonly ledger: Ledger;
  readonly lastCycle: number;
  /** Undefined if the cycle limit came first. */
  readonly result: bigint | undefined;
  readonly divergence: Divergence | undefined;

  private readonly simulation: Simulation;
  private readonly snapshots: Snapshot[] = [];
  private latest: Snapshot;

  constructor(model: Model, job: Job, { faults = [], after }: RunOptions = {}) {
    this.model = model;
    this.job = job;
    this.faults = faults;
    this.ledger = new Ledger(job.checkpoints, model.signals);
    this.simulation = new Simulation(model, job, faults);
    this.simulation.begin(after?.bytes);

    const words = this.record();
    this.latest = this.simulation.save();
    this.lastCycle = this.simulation.cycle;
    this.result = words && job.decode(words);
    this.ledger.close(this.simulation.doneAt ?? this.lastCycle);
    this.divergence = this.ledger.firstDivergence() ?? this.divergenceAtPort();

    const late = faults.find(({ cycle }) => cycle > this.lastCycle);
    if (late) {
      throw new InputError(
        `The fault ${formatFault(late)} comes after the run, which ends in cycle ${this.lastCycle}.`,
      );
    }
  }

  get matches(): boolean {
    return this.result === this.job.expected;
  }

  /** Seeks, in either direction: restores the nearest earlier snapshot and replays. */
  frame(cycle: number): Frame {
    const snapshot = this.snapshots[Math.floor(cycle / SNAPSHOT_INTERVAL)];
    if (!snapshot || !Number.isInteger(cycle) || cycle > this.lastCycle) {
      throw new RangeError(`This run has cycles 0 to ${this.lastCycle}, not ${cycle}.`);
    }
    const latestIsNearer = snapshot.cycle < this.latest.cycle && this.latest.cycle <= cycle;
    this.simulation.restore(latestIsNearer ? this.latest : snapshot);
    while (this.simulation.cycle < cycle) this.simulation.step();
    this.latest = this.simulation.save();
    return new Frame(this, cycle, this.latest.state);
  }

  *frames(): Generator<Frame> {
    for (let cycle = 0; cycle <= this.lastCycle; cycle++) yield this.frame(cycle);
  }

  /** Like `frames`, but it reuses two buffers, so only a frame and the one before it are valid. */
  *scan(): Generator<Frame> {
    const first = this.frame(0);
    const buffers = [first.bytes.slice(), first.bytes.slice()];
    let snapshot = this.latest;
    yield first;
    for (let cycle = 1; cycle <= this.lastCycle; cycle++) {
      // The caller may have used the machine since the last turn.
      this.simulation.restore(snapshot);
      this.simulation.step();
      snapshot = this.simulation.save(buffers[cycle % 2]);
      yield new Frame(this, cycle, snapshot.state);
    }
  }

  /** Runs to the end and returns the words that the host read. */
  private record(): bigint[] | undefined {
    const { simulation, ledger, model } = this;
    const { state } = model.machine;
    const stateRegister = model.signals.get(model.controller.register);

    return simulation.runToEnd(this.job.cycleLimit, (isLast) => {
      const { cycle } = simulation;
      if (cycle % SNAPSHOT_INTERVAL === 0) this.snapshots.push(simulation.save());
      ledger.observe(state, cycle);
      if (isLast) return;
      const stateName = enumName(stateRegister, readNumber(state, stateRegister));
      this.timeline.append(this.presentPhase(stateName), stateName);
    });
  }

  private presentPhase(state: string): Phase {
    const { cycle, startAt, doneAt } = this.simulation;
    if (cycle <= startAt) return "load";
    if (doneAt !== undefined) return "unload";
    return this.job.finishStates.includes(state) ? "finish" : "compute";
  }

  /** What can still go wrong after the last checkpoint. */
  private divergenceAtPort(): Divergence | undefined {
    const { lastCycle: cycle, result, job } = this;
    if (result === undefined) {
      return { cycle, signal: "done_o", expected: 1n, actual: 0n, kind: "missing", label: "done" };
    }
    if (this.matches) return undefined;
    const values = { expected: job.expected, actual: result };
    return { cycle, signal: "host_rdata_o", ...values, kind: "value", label: "the result" };
  }
}
