// The test itself: many cases one after another, then in a stream, then after an unkind power-on.
import { sort, sum } from "d3-array";
import type { Build } from "../compiler/compile.ts";
import type { Fault } from "../engine/faults.ts";
import { elementsOf } from "../engine/signals.ts";
import { range } from "../math/arrays.ts";
import { type Diagnosis, Pool } from "../math/diagnosis/diagnose.ts";
import { formatCount } from "../math/format-number.ts";
import { allCases, caseCount, cornerCases, type Factors, randomCases } from "../math/hard-cases.ts";
import { seededRandom } from "../math/random.ts";
import { Driver, type Hardware, type Outcome, type Scenario } from "./driver.ts";
import type { Inference } from "./infer.ts";
import { expectedOf } from "./recognise.ts";
import { listed, type Settings } from "./settings.ts";
import { complexityOf, fewest, shrink } from "./shrink.ts";

export interface Failure extends Factors {
  expected: bigint;
  /** Undefined for a time-out. */
  actual: bigint | undefined;
  scenario: Scenario;
}

export interface Results {
  passed: number;
  failed: number;
  /** Every case that there is was tried. */
  isExhaustive: boolean;
  /** Of the products that finished. */
  cycles: { min: number; max: number } | undefined;
  /** The first product after power-on may differ from the others for any operands, and is left out. */
  leaksTiming: boolean;
  failure?: Failure;
  diagnosis?: Diagnosis;
  /** A few varied cases, the right ones first, by which to tell the accumulator. */
  telling: Factors[];
}

export type Progress = (done: number, total: number) => void;

/** The run's length is worked out from these, not timed, so that it is the same on any machine. */
const NANOSECONDS = { cycle: 150, cyclePerCodeByte: 0.04, product: 4000, productPerBit: 100 };
const SECONDS = { least: 2, most: 20, perBit: 0.02 };
const CASES = { least: 300, most: 200_000 };
/** A run may be this much longer, if it then tries every case. */
const EXHAUSTIVE_FACTOR = 2;
const MOST_TIMEOUTS = 10;
/** A failure can need all the cases since power-on, and should be short enough to step through. */
const CASES_PER_POWER_ON = 1000;
const STREAM = { bursts: 50, length: 8 };
const POWER_ONS = 8;
const MOST_GARBAGE_BITS = 4096;
const SHRUNK_FAILURES = 3;

export class Campaign {
  private readonly hardware: Hardware;
  private readonly build: Build;
  private readonly inference: Inference;
  private readonly driver: Driver;
  private readonly affordable: number;
  private readonly count: number;
  private readonly seed: bigint;
  private readonly given: readonly Factors[];
  private readonly isCountGiven: boolean;
  private readonly pool = new Pool();
  private readonly results: Results = {
    passed: 0,
    failed: 0,
    isExhaustive: false,
    cycles: undefined,
    leaksTiming: false,
    telling: [],
  };
  private readonly failures: Scenario[] = [];
  private timeouts = 0;

  constructor(
    hardware: Hardware,
    build: Build,
    inference: Inference,
    { count, seed = 1, cases = [] }: Settings,
  ) {
    const { space, probeCycles, wiring } = inference;
    const perCycle = NANOSECONDS.cycle + NANOSECONDS.cyclePerCodeByte * build.simulator.wasm.length;
    const passes = build.simulator.hasOneEdge && !build.simulator.hasLevels ? 1 : 2;
    const perCase =
      (probeCycles + wiring.gap + 2) * perCycle * passes +
      NANOSECONDS.product +
      NANOSECONDS.productPerBit * space.bits;
    const seconds = Math.min(SECONDS.most, Math.max(SECONDS.least, SECONDS.perBit * space.bits));
    this.hardware = hardware;
    this.build = build;
    this.inference = inference;
    this.driver = new Driver(hardware, wiring);
    this.affordable = Math.round(
      Math.min(CASES.most, Math.max(CASES.least, (1e9 * seconds) / perCase)),
    );
    this.count = count ?? this.affordable;
    this.isCountGiven = count !== undefined;
    this.seed = BigInt(seed);
    this.given = cases;
  }

  run(onProgress: Progress): Results {
    const { results, failures } = this;
    this.runInTurn(onProgress);
    const isSoundInTurn = failures.length === 0;
    if (isSoundInTurn) this.runStreams();
    const unset = failures.length === 0 ? this.runPowerOns() : undefined;
    results.telling = [this.pool.right, this.pool.wrong]
      .flatMap((some) => sort(some as Factors[], (one) => -varietyOf(one)).slice(0, 2))
      .map(({ x, y, m }) => ({ x, y, m }));
    if (failures.length === 0) return results;

    const scenario = isSoundInTurn ? (failures[0] as Scenario) : this.simplestFailure();
    const factors = scenario.cases[scenario.index] as Factors;
    const failure = {
      ...factors,
      expected: this.expectedOf(factors),
      actual: this.play(scenario).actual,
      scenario,
    };
    return {
      ...results,
      isExhaustive: results.isExhaustive && !this.isOver,
      failure,
      diagnosis: unset ?? this.diagnose(scenario),
    };
  }

  private get isOver(): boolean {
    return this.pool.isFull || this.timeouts >= MOST_TIMEOUTS;
  }

  private expectedOf(factors: Factors): bigint {
    return expectedOf(factors, this.inference.space.r);
  }

  private play(scenario: Scenario): Outcome {
    return this.driver.play(scenario, this.inference.streamLatency);
  }

  private fails(scenario: Scenario): boolean {
    return (
      this.play(scenario).actual !== this.expectedOf(scenario.cases[scenario.index] as Factors)
    );
  }

  /** Whether it is right. */
  private note(factors: Factors, { actual, cycles, late }: Outcome, previous?: bigint): boolean {
    const { results } = this;
    const expected = this.expectedOf(factors);
    results[actual === expected ? "passed" : "failed"] += 1;
    if (actual === undefined) {
      this.timeouts += 1;
      return false;
    }
    const { min = cycles, max = cycles } = results.cycles ?? {};
    results.cycles = { min: Math.min(min, cycles), max: Math.max(max, cycles) };
    this.pool.add({ ...factors, r: this.inference.space.r, expected, actual, previous, late });
    return actual === expected;
  }

  private *cases(): Generator<[Factors, total: number]> {
    const { space } = this.inference;
    const corners = [...this.given, ...cornerCases(space)];
    const all = caseCount(space, this.count * (this.isCountGiven ? 1 : EXHAUSTIVE_FACTOR));
    this.results.isExhaustive = Number.isFinite(all);
    // Even then some come in no order, for what one product leaves to the next.
    const randomCount = this.results.isExhaustive ? CASES.least : this.count;
    const total = corners.length + randomCount + (this.results.isExhaustive ? all : 0);
    const random = randomCases(space, seededRandom(this.seed));
    for (const factors of corners) yield [factors, total];
    for (let count = 0; count < randomCount; count++) yield [random.next().value, total];
    for (const factors of this.results.isExhaustive ? allCases(space) : []) yield [factors, total];
  }

  private runInTurn(onProgress: Progress): void {
    const { driver, results } = this;
    let history: Factors[] = [];
    let previous: bigint | undefined;
    let usualCycles: number | undefined;
    for (const [factors, total] of this.cases()) {
      if (history.length === 0) driver.powerOn(factors);
      history.push(factors);
      const outcome = driver.multiply(factors);
      if (!this.note(factors, outcome, history.length > 1 ? previous : undefined)) {
        this.failures.push({ cases: history, index: history.length - 1 });
      }
      previous = outcome.actual;
      if (history.length > 1 && previous !== undefined) {
        usualCycles ??= outcome.cycles;
        results.leaksTiming ||= outcome.cycles !== usualCycles;
      }
      if (previous === undefined || history.length === CASES_PER_POWER_ON) history = [];
      if (this.isOver) return;
      onProgress(results.passed + results.failed, total);
    }
  }

  private runStreams(): void {
    const { space, streamLatency } = this.inference;
    if (streamLatency === undefined) return;
    const random = seededRandom(this.seed);
    for (let burst = 0; burst < STREAM.bursts; burst++) {
      const source = randomCases(space, random);
      const cases: Factors[] = range(STREAM.length).map(() => source.next().value);
      this.driver.powerOn(cases[0] as Factors);
      const outcomes = this.driver.stream(cases, streamLatency);
      for (const [index, outcome] of outcomes.entries()) {
        const isRight = this.note(cases[index] as Factors, outcome, outcomes[index - 1]?.actual);
        if (!isRight) this.failures.push({ cases, index, isStreamed: true });
      }
    }
  }

  /** Hardware does not start at 0. The registers that nothing sets start at ones, or at random. */
  private runPowerOns(): Diagnosis | undefined {
    const { signals } = this.hardware;
    const random = seededRandom(this.seed);
    const bits = this.build.unset.flatMap((name) => {
      const variable = signals.find(name);
      const own = (variable ? elementsOf(variable) : []).flatMap(({ name: signal, type }) =>
        range(type.width).map((bit): Fault => ({ signal, bit, cycle: 0, value: 1 })),
      );
      return own.slice(0, MOST_GARBAGE_BITS);
    });
    const source = randomCases(this.inference.space, random);
    for (let round = 0; round < POWER_ONS && bits.length > 0; round++) {
      const factors: Factors = range(STREAM.length + 3)
        .map(() => source.next().value)
        .reduce((a, b) => (complexityOf(b) > complexityOf(a) ? b : a));
      const withGarbage = (garbage: readonly Fault[]): Scenario => ({
        cases: [factors],
        index: 0,
        garbage,
      });
      const garbage = bits.filter(() => round === 0 || random(1));
      if (!this.fails(withGarbage(garbage))) continue;

      const needed = fewest(garbage, (kept) => this.fails(withGarbage(kept)));
      this.results.failed += 1;
      this.failures.push(withGarbage(needed));
      if (needed.length === 0) return undefined;
      const names = [...new Set(needed.map(({ signal }) => signal))];
      const text =
        `${listed(names)} ${names.length > 1 ? "are" : "is"} read before anything sets ${names.length > 1 ? "them" : "it"}. ` +
        "All is right if registers start at 0, but hardware need not: add a reset, or an initial value for an FPGA.";
      return { kind: "uninitialised", text };
    }
    return undefined;
  }

  /** With as few products before it as it needs. */
  private isolate({ cases, index }: Scenario): Scenario {
    const endingIn = (count: number): Scenario => {
      const kept = cases.slice(Math.max(0, index + 1 - count), index + 1);
      return { cases: kept, index: kept.length - 1 };
    };
    return (
      [1, 2, 3, 8, 64].map(endingIn).find((scenario) => this.fails(scenario)) ?? endingIn(index + 1)
    );
  }

  private simplestFailure(): Scenario {
    const complexity = ({ cases, index }: Scenario): number =>
      complexityOf(cases[index] as Factors);
    const budget = Math.min(1500, Math.max(150, this.affordable / 2 / SHRUNK_FAILURES));
    const starts = this.failures
      .toSorted((a, b) => complexity(a) - complexity(b))
      .slice(0, SHRUNK_FAILURES);
    const shrunk = starts.map((failure) => {
      let scenario = this.isolate(failure);
      const isTimeout = this.play(scenario).actual === undefined;
      // Only a short scenario is worth it, and a time-out takes long to tell.
      const places = scenario.cases.length > 3 ? [] : [...scenario.cases.keys()].reverse();
      for (const place of places) {
        const present = scenario;
        const withCase = (factors: Factors): Scenario => ({
          ...present,
          cases: present.cases.with(place, factors),
        });
        const own = present.cases[place] as Factors;
        scenario = withCase(
          shrink(own, this.inference.space, isTimeout ? budget / 10 : budget, (factors) =>
            this.fails(withCase(factors)),
          ),
        );
      }
      return scenario;
    });
    return shrunk.reduce((a, b) =>
      (b.cases.length - a.cases.length || complexity(b) - complexity(a)) < 0 ? b : a,
    );
  }

  private diagnose(scenario: Scenario): Diagnosis {
    const { pool, timeouts, inference, hardware } = this;
    const { wiring, space } = inference;
    const widths = {
      operands: space.bits,
      result: hardware.signals.get(wiring.ports.result).type.width,
    };
    const found = pool.wrong.length > 0 ? pool.diagnose(widths) : undefined;
    // A design that works only once after a reset also shows a stale result.
    if (found && !["unknown", "stale-result"].includes(found.kind)) return found;

    const tried = [scenario, ...this.failures.slice(0, MOST_TIMEOUTS)];
    const wrongAlone = tried.filter(({ cases, index }) =>
      this.fails({ cases: cases.slice(index, index + 1), index: 0 }),
    );
    if (wrongAlone.length < tried.length / 2) {
      const products = wrongAlone.length > 0 ? "Most of these products are" : "Each product is";
      const text = scenario.isStreamed
        ? `${products} right alone, but not when the next follows in the next cycle: a stage of the pipeline is out of step.`
        : `${products} right after a reset, but not after another product: something is left over. If a reset before each is meant, say --reset-each.`;
      return { kind: "needs-reset", text };
    }
    if (found) return found;
    const { done = wiring.ports.result } = wiring.ports;
    const text = `${done} never came in ${timeouts} of the cases: the design stands still, or takes over ${formatCount(wiring.cycleLimit)} cycles, which --max-cycles raises.`;
    return { kind: "timeout", text };
  }
}

/** With many runs of ones, partial sums differ from each other and from any other register. */
function varietyOf({ x, y, m = 0n }: Factors): number {
  return sum([x, y, m, x ^ m, y ^ m], (value) => value.toString(2).split(/0+/).length);
}
