// Puts products through a user's design, as its own testbench would.

import type { NetlistMachine } from "../compiler/netlist/machine.ts";
import { readBigInt, readNumber } from "../engine/bits.ts";
import { type Fault, locateFault } from "../engine/faults.ts";
import type { Inputs, Protocol } from "../engine/protocol.ts";
import type { Signal, SignalTable } from "../engine/signals.ts";
import { bitLength } from "../math/bits.ts";
import type { Factors } from "../math/hard-cases.ts";
import { rememberLast } from "../math/memo.ts";
import { mod, modInverse } from "../math/modular.ts";
import type { Connection, Tie } from "./ports.ts";

export interface Hardware {
  machine: NetlistMachine;
  signals: SignalTable;
  top: string;
}

/** A connection, and when each port does what. */
export interface Wiring extends Connection {
  resetLevel: 0 | 1;
  startLevel: 0 | 1;
  doneLevel: 0 | 1;
  /** Start stays up until done. */
  isHeld: boolean;
  resetsEach: boolean;
  /** Idle cycles between two products. */
  gap: number;
  /** Without done and without this, the result is taken once it has settled. */
  latency?: number;
  cycleLimit: number;
  /** A result in [m, 2m) counts as reduced. */
  isUnreduced?: boolean;
}

export interface Outcome {
  /** Undefined after a time-out. */
  actual: bigint | undefined;
  cycles: number;
  /** The output one cycle later. */
  late?: bigint;
}

/** Products from power-on, of which one is looked at. */
export interface Scenario {
  cases: readonly Factors[];
  /** Which; the last, unless they are streamed. */
  index: number;
  /** With a new one in every cycle. */
  isStreamed?: boolean;
  /** What registers held at power-on, where that is not 0. */
  garbage?: readonly Fault[];
}

const NO_CHANGE: Inputs = {};
const RESET_CYCLES = 3;
/** A done that is still up so many cycles after the start is taken at its word. */
const GRACE_CYCLES = 4;
const FIRST_LOOK_FOR_A_HANG = 32;

function tiedValue(tie: Tie, m: bigint, width: number): bigint {
  const [radix, square] = [1n << BigInt(width), 1n << BigInt(2 * bitLength(m))];
  switch (tie) {
    case "-1/m":
      return mod(-modInverse(m, radix), radix);
    case "1/m":
      return modInverse(m, radix);
    case "4^n/m":
      return square / m;
    case "4^n%m":
      return square % m;
    case "before-start":
      return 0n;
    default:
      return tie;
  }
}

export class Driver {
  private readonly hardware: Hardware;
  private readonly machine: NetlistMachine;
  private readonly wiring: Wiring;
  private readonly output: Signal;
  private readonly done: Signal | undefined;
  private readonly tiesFor: (m: bigint) => Inputs;
  private cycle = 0;
  private startAt = 0;
  /** The cycle from which done counts. */
  private armedAt = 0;
  private endedAt = 0;
  /** The most cycles that a product has taken. */
  private longest = 0;
  /** Whether done was down just before the start. */
  private wasIdle = false;
  /** The changes of the inputs by cycle, while a scenario is recorded. */
  private log: Map<number, Inputs> | undefined;

  constructor(hardware: Hardware, wiring: Wiring) {
    const { machine, signals } = hardware;
    const { ports, ties } = wiring;
    this.hardware = hardware;
    this.machine = machine;
    this.wiring = wiring;
    this.output = signals.get(ports.result);
    this.done = ports.done === undefined ? undefined : signals.get(ports.done);
    this.tiesFor = rememberLast((m) => {
      const values = Object.entries(ties).map(([name, tie]) => [
        name,
        tiedValue(tie, m, signals.get(name).type.width),
      ]);
      return { ...Object.fromEntries(values), ...(ports.m && { [ports.m]: m }) };
    });
  }

  /** `first` is the first product, whose modulus is there from the beginning. */
  powerOn({ m }: Factors, garbage: readonly Fault[] = []): void {
    const { machine, hardware } = this;
    const inputs = {
      ...this.operands({ x: 0n, y: 0n, m }),
      ...this.starting(false),
      ...this.resetting(true),
    };
    this.cycle = 0;
    this.endedAt = 0;
    this.log?.set(0, inputs);
    machine.restore(machine.resetState);
    machine.drive(inputs);
    for (const fault of garbage) {
      const { offset, bit } = locateFault(hardware.signals, fault);
      machine.flip(offset, bit, fault.value);
    }
    if (!this.wiring.ports.clock) return;
    this.idle(RESET_CYCLES - 1);
    this.step(this.resetting(false));
  }

  multiply(factors: Factors): Outcome {
    this.begin(factors);
    const outcome = this.done ? this.awaitDone(this.done) : this.awaitValue();
    const { ports, gap } = this.wiring;
    if (outcome.actual !== undefined) outcome.actual = this.reduced(outcome.actual, factors.m);
    if (!ports.start && !ports.done) return outcome;
    this.endedAt = this.cycle;
    this.step(this.starting(false));
    outcome.late = this.read();
    this.idle(gap - 1);
    return outcome;
  }

  /** One product in every cycle, all with one modulus. The results come `latency` cycles later. */
  stream(cases: readonly Factors[], latency: number): Outcome[] {
    const outcomes: Outcome[] = [];
    for (let index = 0; index < cases.length + latency; index++) {
      const factors = cases[index];
      this.step(
        factors ? { ...this.operands(factors), ...this.starting(true) } : this.starting(false),
      );
      if (index === 0) this.startAt = this.cycle;
      if (index < latency) continue;
      const isAnnounced = !this.done || this.isDone(this.done);
      outcomes.push({
        actual: isAnnounced ? this.reduced(this.read(), cases[0]?.m) : undefined,
        cycles: latency,
      });
    }
    return outcomes;
  }

  play({ cases, index, isStreamed, garbage }: Scenario, latency = 0): Outcome {
    this.powerOn(cases[0] as Factors, garbage);
    const outcomes = isStreamed
      ? this.stream(cases, latency)
      : cases.map((factors) => this.multiply(factors));
    return outcomes[index] as Outcome;
  }

  /** The same scenario for the engine, which can then step through it. Its garbage is for faults. */
  protocolOf(scenario: Scenario, latency = 0): Protocol {
    const { ports, doneLevel, cycleLimit } = this.wiring;
    const log = new Map<number, Inputs>();
    this.log = log;
    const { cycles } = this.play(scenario, latency);
    this.log = undefined;
    const startAt = this.startAt + (scenario.isStreamed ? scenario.index : 0);
    // A fault may delay done, and start must then stay as it is.
    if (this.endedAt > startAt) log.delete(this.endedAt + 1);
    const waitsForDone = this.done !== undefined && !scenario.isStreamed;
    return {
      clock: ports.clock ?? "",
      startAt,
      cycleLimit: Math.min(cycleLimit, Math.max(cycles, FIRST_LOOK_FOR_A_HANG) * 4),
      done: waitsForDone ? ports.done : undefined,
      doneLevel,
      doneFrom: waitsForDone ? this.armedAt : startAt + cycles,
      output: ports.result,
      firstWordDelay: 0,
      lastWordDelay: 0,
      inputs: (cycle) => log.get(cycle) ?? NO_CHANGE,
      decode: ([word = 0n]) => this.reduced(this.withSign(word), scenario.cases[scenario.index]?.m),
    };
  }

  private operands({ x, y, m = 1n }: Factors): Inputs {
    const { ports } = this.wiring;
    return { ...this.tiesFor(m), [ports.x]: x, [ports.y]: y };
  }

  private starting(isOn: boolean): Inputs {
    const { ports, startLevel } = this.wiring;
    return ports.start ? { [ports.start]: isOn ? startLevel : 1 - startLevel } : NO_CHANGE;
  }

  private resetting(isOn: boolean): Inputs {
    const { ports, resetLevel } = this.wiring;
    return ports.reset ? { [ports.reset]: isOn ? resetLevel : 1 - resetLevel } : NO_CHANGE;
  }

  private step(inputs: Inputs): void {
    this.cycle += 1;
    if (inputs !== NO_CHANGE) this.log?.set(this.cycle, inputs);
    this.machine.clock(inputs);
  }

  private idle(cycles: number): void {
    this.cycle += this.machine.idle(cycles);
  }

  private withSign(bits: bigint): bigint {
    const { signed, width } = this.output.type;
    return signed ? BigInt.asIntN(width, bits) : bits;
  }

  private read(): bigint {
    return this.withSign(readBigInt(this.machine.state, this.output));
  }

  private reduced(value: bigint, m: bigint | undefined): bigint {
    return this.wiring.isUnreduced && m && value >= m && value < 2n * m ? value - m : value;
  }

  private isDone(done: Signal): boolean {
    return readNumber(this.machine.state, done) === this.wiring.doneLevel;
  }

  /** Up to the cycle that starts the work. The operands then stay until the next product. */
  private begin(factors: Factors): void {
    const { ports, ties, resetsEach } = this.wiring;
    this.step(
      resetsEach ? { ...this.operands(factors), ...this.resetting(true) } : this.operands(factors),
    );
    if (resetsEach) {
      this.idle(1);
      this.step(this.resetting(false));
    }
    for (const name in ties) {
      if (ties[name] !== "before-start") continue;
      this.step({ [name]: 1 });
      this.step({ [name]: 0 });
    }
    this.wasIdle = this.done !== undefined && !this.isDone(this.done);
    if (ports.start) this.step(this.starting(true));
    this.startAt = this.cycle;
  }

  /**
   * Steps until `isOver`, which is not asked while `done` is down. False at the limit, and when
   * nothing changes any more.
   */
  private run(isOver: () => boolean, done?: Signal): boolean {
    const { machine, startAt } = this;
    const { cycleLimit, isHeld, doneLevel } = this.wiring;
    this.step(isHeld ? NO_CHANGE : this.starting(false));
    for (let look = Math.max(FIRST_LOOK_FOR_A_HANG, 2 * this.longest); !isOver(); ) {
      const elapsed = this.cycle - startAt;
      if (elapsed >= cycleLimit) return false;
      if (elapsed < look) {
        const isWaiting = done?.type.width === 1 && !this.isDone(done);
        this.cycle += machine.idle(
          isWaiting ? Math.min(look, cycleLimit) - elapsed : 1,
          done,
          doneLevel,
        );
        continue;
      }
      const before = machine.save();
      this.idle(1);
      look *= 2;
      if (machine.save().every((byte, index) => byte === before[index])) return isOver();
    }
    this.longest = Math.max(this.longest, this.cycle - startAt);
    return true;
  }

  /** Done may still be up from the product before, or be a ready that is up while idle. */
  private awaitDone(done: Signal): Outcome {
    const { startAt } = this;
    const { ports, resetsEach } = this.wiring;
    // A design that runs by itself may be halfway through the operands before.
    let toSkip = ports.start || resetsEach ? 0 : 1;
    this.armedAt = this.wasIdle ? startAt : startAt + GRACE_CYCLES;
    const hasCome = this.run(() => {
      if (!this.isDone(done)) {
        this.armedAt = Math.min(this.armedAt, this.cycle);
        return false;
      }
      if (this.cycle < this.armedAt) return false;
      if (toSkip-- === 0) return true;
      this.armedAt = this.cycle + GRACE_CYCLES;
      return false;
    }, done);
    return { actual: hasCome ? this.read() : undefined, cycles: this.cycle - startAt };
  }

  private awaitValue(): Outcome {
    const { startAt } = this;
    const { latency, ports, cycleLimit } = this.wiring;
    if (!ports.clock || latency === 0) return { actual: this.read(), cycles: 0 };
    if (latency !== undefined) {
      this.step(this.wiring.isHeld ? NO_CHANGE : this.starting(false));
      this.idle(latency - 1);
      return { actual: this.read(), cycles: latency };
    }
    let [value, cycles] = [this.read(), 0];
    this.run(() => {
      const now = this.read();
      if (now !== value) [value, cycles] = [now, this.cycle - startAt];
      return false;
    });
    return { actual: 2 * cycles < cycleLimit ? value : undefined, cycles };
  }
}
