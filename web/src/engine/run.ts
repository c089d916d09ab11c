import { readNumber } from "./bits.ts";
import type { Checkpoint, Divergence, Unchecked } from "./checkpoint.ts";
import type { Circuit } from "./circuit.ts";
import type { Fault } from "./faults.ts";
import { enumName, Frame } from "./frame.ts";
import { Ledger } from "./ledger.ts";
import type { Fsm } from "./manifest.ts";
import { PortWatcher, type Protocol } from "./protocol.ts";
import { isKnown, type Recording, type State } from "./recording.ts";
import type { LookUp, Signal } from "./signals.ts";
import { type Phase, Timeline } from "./timeline.ts";

export interface DueValue {
  cycle: number;
  value: bigint;
  matches: boolean;
}

/** What a recording is held against. All after the result comes from a design, if there is one. */
export interface Expectation {
  protocol: Protocol;
  expected: bigint;
  checkpoints: readonly Checkpoint[];
  /** Constants that figures need and no register holds. Never a value that the RTL computes. */
  given?: Readonly<Record<string, bigint>>;
  /** The controller's states that the paper's count leaves out. */
  finishStates?: readonly string[];
  /** For a design without checkpoints: where the run first went wrong. Null says that it did not. */
  locate?(run: Run): Divergence | null | undefined;
  /** For the same: what a signal should hold, and when. */
  due?(run: Run, signal: string): DueValue[];
  /** For a run with faults: the same without them, which tells when a missing value was due. */
  sound?(): Run;
}

/** Ties the names that an expectation and a design use to the signals of a circuit. */
export interface Binding {
  lookUp: LookUp;
  controller: Fsm | undefined;
}

function byOwnNames({ signals, controller }: Circuit): Binding {
  return { lookUp: (name) => signals.lookUp(name), controller };
}

/** One product in a recording, checked in a single pass, with every cycle open to inspection. */
export class Run {
  readonly circuit: Circuit;
  readonly controller: Fsm | undefined;
  readonly faults: readonly Fault[];
  readonly expectation: Expectation;
  readonly timeline = new Timeline();
  readonly ledger: Ledger;
  /** The names that were looked up in vain. */
  readonly absent = new Set<string>();
  readonly lastCycle: number;
  /** Undefined if done never came, or if the result cannot be read. */
  readonly result: bigint | undefined;
  /** The signal, absent or unknown, without which the result cannot be read. */
  readonly resultLacks: string | undefined;
  readonly divergence: Divergence | undefined;

  private readonly recording: Recording;
  private readonly binding: Binding;

  constructor(
    recording: Recording,
    expectation: Expectation,
    binding = byOwnNames(recording.circuit),
  ) {
    this.recording = recording;
    this.binding = binding;
    this.circuit = recording.circuit;
    this.controller = binding.controller;
    this.faults = recording.faults;
    this.expectation = expectation;
    this.ledger = new Ledger(expectation.checkpoints, (name) => this.lookUp(name));

    const port = new PortWatcher(expectation.protocol, (name) => this.lookUp(name));
    this.lastCycle = this.check(port);
    this.result = port.result;
    this.resultLacks = port.lacks;
    let sound: Run | undefined;
    const soundRun = (): Run | undefined => {
      sound ??= expectation.sound?.();
      return sound;
    };
    const endedAt = port.doneAt ?? this.lastCycle;
    this.ledger.close((id, index) => {
      const { cycle = endedAt, signal = "" } = soundRun()?.ledger.tracker(id).event(index) ?? {};
      // A value on a wire is lost at the edge that should have stored it.
      return Math.min(endedAt, cycle + Number(this.lookUp(signal)?.kind === "wire"));
    });
    this.divergence = this.ledger.firstDivergence() ?? this.divergenceAtPort(soundRun);
  }

  get expected(): bigint {
    return this.expectation.expected;
  }

  get matches(): boolean {
    return this.result === this.expected;
  }

  /** What could not be compared, for want of a signal. */
  get unchecked(): Unchecked[] {
    const result = this.resultLacks ? [{ what: "the result", signal: this.resultLacks }] : [];
    return [...this.ledger.unchecked(), ...result];
  }

  /** A run without a divergence has passed only if all of it was compared. */
  get verdict(): "passed" | "failed" | "not checked" {
    if (this.divergence) return "failed";
    return this.unchecked.length > 0 ? "not checked" : "passed";
  }

  /** The signal that a design means by a name, if the circuit has it. */
  lookUp(name: string): Signal | undefined {
    const signal = this.binding.lookUp(name);
    if (!signal) this.absent.add(name);
    return signal;
  }

  frame(cycle: number): Frame {
    if (!Number.isInteger(cycle) || cycle < 0 || cycle > this.lastCycle) {
      throw new RangeError(`This run has cycles 0 to ${this.lastCycle}, not ${cycle}.`);
    }
    return new Frame(this, cycle, this.recording.stateAt(cycle));
  }

  *frames(): Generator<Frame> {
    for (let cycle = 0; cycle <= this.lastCycle; cycle++) yield this.frame(cycle);
  }

  /** Like `frames`, but it reuses two buffers, so only a frame and the one before it are valid. */
  *scan(): Generator<Frame> {
    const states: State[] = [];
    for (let cycle = 0; cycle <= this.lastCycle; cycle++) {
      const state = this.recording.stateAt(cycle, states[cycle % 2]);
      states[cycle % 2] = state;
      yield new Frame(this, cycle, state);
    }
  }

  /** The one pass over the recording. It returns the last cycle. */
  private check(port: PortWatcher): number {
    const { ledger, timeline, controller } = this;
    const { protocol, finishStates = [] } = this.expectation;
    const register = controller && this.lookUp(controller.register);
    const phaseOf = (cycle: number, stateName: string): Phase => {
      if (cycle <= protocol.startAt) return "load";
      if (port.doneAt !== undefined) return "unload";
      return finishStates.includes(stateName) ? "finish" : "compute";
    };

    let lastCycle = 0;
    this.recording.play((state, cycle, isLast) => {
      lastCycle = cycle;
      ledger.observe(state, cycle);
      port.observe(state, cycle);
      if (isLast) return;
      const isReadable = register && isKnown(state, register);
      const stateName = isReadable ? enumName(register, readNumber(state.view, register)) : "";
      timeline.append(phaseOf(cycle, stateName), stateName);
    });
    return lastCycle;
  }

  /** What can still go wrong after the last checkpoint. */
  private divergenceAtPort(soundRun: () => Run | undefined): Divergence | undefined {
    const { lastCycle: cycle, result: actual, expected } = this;
    const { output, done = output, doneLevel, lastWordDelay } = this.expectation.protocol;
    const located = this.matches ? null : this.expectation.locate?.(this);
    if (located !== undefined || this.resultLacks) return located ?? undefined;
    if (actual === undefined) {
      const due = Math.min(
        cycle,
        (soundRun()?.lastCycle ?? Number.POSITIVE_INFINITY) - lastWordDelay,
      );
      const levels = { expected: BigInt(doneLevel), actual: BigInt(1 - doneLevel) };
      return { cycle: due, signal: done, ...levels, kind: "missing", label: "done" };
    }
    return { cycle, signal: output, expected, actual, kind: "value", label: "the result" };
  }
}
