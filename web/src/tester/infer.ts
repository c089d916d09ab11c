// Finds by experiment how a design is to be driven, and what it computes.
import { parameterValue } from "../designs/sizing.ts";
import { need } from "../input/errors.ts";
import { bitLength } from "../math/bits.ts";
import { mention } from "../math/format-number.ts";
import { type CaseSpace, type Factors, randomCases } from "../math/hard-cases.ts";
import { randomBelow, seededRandom } from "../math/random.ts";
import { Driver, type Hardware, type Wiring } from "./driver.ts";
import { type Connection, isActiveLow, type PortInfo, rankOf } from "./ports.ts";
import {
  type Computes,
  expectedOf,
  factorOf,
  type Probe,
  probeModuli,
  type Recognition,
  recogniseModular,
  recogniseUnaided,
  type Shape,
} from "./recognise.ts";
import { ask, listed, type Operation, type Settings } from "./settings.ts";

export interface Inference {
  wiring: Wiring;
  computes: Computes;
  space: CaseSpace;
  /** The latency at which it takes a product in every cycle, if it does. */
  streamLatency?: number;
  /** The most cycles that a probe took. */
  probeCycles: number;
  /** No result bears `computes` out: it goes by the names. */
  isPresumed: boolean;
}

interface Trial {
  wiring: Wiring;
  shape: Shape;
  recognition?: Recognition;
  /** Of the probes that finished. */
  cycles: number[];
  example?: Factors & { actual: bigint };
  /** Not all of its results were the same. */
  responds?: boolean;
  /** A probe was still at work when its time was up. */
  isSlow: boolean;
}

const GAPS = [2, 12];
const MOST_CYCLES = 4_000_000;
/** For all trials with the long limit together. */
const MOST_SLOW_TRIALS = 4;
const BURST = 8;

function* take<Item>(items: Iterator<Item>, count: number): Generator<Item> {
  for (let taken = 0; taken < count; taken++) yield items.next().value;
}

export class Inquiry {
  private readonly hardware: Hardware;
  private readonly ports: readonly PortInfo[];
  private readonly settings: Settings;
  private readonly constants: readonly bigint[];
  private readonly m: bigint | undefined;

  constructor(
    hardware: Hardware,
    ports: readonly PortInfo[],
    settings: Settings,
    constants: readonly bigint[],
  ) {
    this.hardware = hardware;
    this.ports = ports;
    this.settings = settings;
    this.constants = constants;
    this.m = settings.m === undefined ? undefined : parameterValue("--m", settings.m);
    need(this.m === undefined || this.m > 1n, "--m must be at least 2.");
    need(this.m === undefined || settings.op !== "mul", "A plain product, --op mul, has no --m.");
    need(
      !settings.rbits || (settings.op ?? "montmul") === "montmul",
      "Only --op montmul has --rbits.",
    );
  }

  infer(connections: readonly Connection[]): Inference {
    const wirings = connections.flatMap((connection) => this.timingsOf(connection));
    const trial = this.bestTrial(wirings);
    this.refuseRivalTies(trial, wirings);
    const computes = this.settleFunction(trial);
    const cycles = Math.max(0, ...trial.cycles);
    const { latency = trial.wiring.ports.done ? undefined : cycles, maxCycles } = this.settings;
    const patient =
      trial.cycles.length > 0 ? Math.max(10_000, 64 * cycles) : trial.wiring.cycleLimit;
    const timed = {
      ...trial.wiring,
      latency,
      cycleLimit: maxCycles ?? Math.min(MOST_CYCLES, patient),
    };
    const space = this.spaceOf(timed, computes, trial.shape);
    const wiring = this.withLeastGap(timed, space);
    return {
      wiring,
      computes,
      space,
      probeCycles: cycles,
      isPresumed: !trial.recognition && !this.settings.op && !this.settings.rbits,
      streamLatency: this.streamLatency(wiring, space, trial),
    };
  }

  private widthOf(name: string | undefined): number {
    const port = this.ports.find((one) => one.name === name);
    // Negative operands are not tried.
    return port ? port.width - Number(port.isSigned && port.isInput) : Number.POSITIVE_INFINITY;
  }

  private shapeOf({ ports }: Connection): Shape {
    const { m, settings } = this;
    const [xBits, yBits, mBits] = [ports.x, ports.y, ports.m].map((name) => this.widthOf(name)) as [
      number,
      number,
      number,
    ];
    const room = ports.m || m ? Math.min(xBits, yBits, mBits) : xBits;
    const bits = m ? bitLength(m) : (settings.bits ?? room);
    need(
      bits <= room,
      `${m ? "--m has" : "--bits is"} ${bits}${m ? " bits" : ""}, but the ports take only ${room}.`,
    );
    need(bits >= (ports.m ? 2 : 1), "--bits must be at least 2.");
    return {
      bits,
      yBits: Math.min(yBits, settings.bits ?? yBits),
      resultBits: this.widthOf(ports.result),
    };
  }

  /** What the names suggest comes first. */
  private timingsOf(connection: Connection): Wiring[] {
    const { reset, start, done } = connection.ports;
    const { latency, maxCycles, resetEach, unreduced: isUnreduced } = this.settings;
    const levelsOf = (name: string | undefined, isSure: boolean): (0 | 1)[] => {
      const likely = name && (isActiveLow(name) || /busy/i.test(name)) ? 0 : 1;
      return isSure || !name ? [likely] : [likely, likely ? 0 : 1];
    };
    need(
      !resetEach || reset !== undefined,
      "--reset-each needs a reset. Name it with --port reset=NAME.",
    );
    const holds = this.settings.start
      ? [this.settings.start === "held"]
      : start
        ? [false, true]
        : [false];
    // With a start of its own, a design that needs a reset for each product must be said to.
    const resets = resetEach
      ? [true]
      : !start && reset
        ? done
          ? [true, false]
          : [false, true]
        : [false];
    const cycleLimit = maxCycles ?? 200 + 8 * this.shapeOf(connection).bits;
    const fixed = {
      ...connection,
      startLevel: levelsOf(start, true)[0] ?? 1,
      gap: GAPS[0] as number,
      latency,
      cycleLimit,
      isUnreduced,
    };
    const doneLevels = levelsOf(done, Number.isFinite(rankOf("done", done ?? "")));
    return levelsOf(reset, false).flatMap((resetLevel) =>
      doneLevels.flatMap((doneLevel) =>
        holds.flatMap((isHeld) =>
          resets.map((resetsEach) => ({ ...fixed, resetLevel, doneLevel, isHeld, resetsEach })),
        ),
      ),
    );
  }

  private attempt(
    wiring: Wiring,
    { isThorough = false, moduli = this.moduliFor(wiring) } = {},
  ): Trial {
    const driver = new Driver(this.hardware, wiring);
    const trial: Trial = { wiring, shape: this.shapeOf(wiring), cycles: [], isSlow: false };
    let isOn = false;
    const probe: Probe = (factors) => {
      // What one product leaves behind is for the test to find, and should not mislead here.
      if (!isOn || wiring.ports.start) driver.powerOn(factors);
      const { actual, cycles } = driver.multiply(factors);
      isOn = actual !== undefined;
      trial.isSlow ||= 2 * cycles >= wiring.cycleLimit;
      if (actual === undefined) return undefined;
      trial.cycles.push(cycles);
      trial.example ??= { ...factors, actual };
      trial.responds ||= actual !== trial.example.actual;
      return actual;
    };
    trial.recognition = moduli
      ? recogniseModular(probe, moduli, trial.shape, isThorough)
      : recogniseUnaided(probe, trial.shape, isThorough ? this.constants : undefined);
    return trial;
  }

  private needsFullWidth({ ties }: Connection): boolean {
    return Object.values(ties).some((tie) => typeof tie === "string" && tie.startsWith("4^n"));
  }

  private moduliFor(wiring: Wiring): bigint[] | undefined {
    if (this.m) return [this.m];
    return wiring.ports.m
      ? probeModuli(this.shapeOf(wiring).bits, this.needsFullWidth(wiring))
      : undefined;
  }

  /** The first wiring that gets every probe right; or else the one that comes nearest. */
  private bestTrial(wirings: readonly Wiring[]): Trial {
    const shareOf = ({ recognition }: Trial): number => recognition?.share ?? -1;
    const trials: Trial[] = [];
    let slowTrials = 0;
    for (const wiring of wirings) {
      let trial = this.attempt(wiring);
      if (
        trial.isSlow &&
        shareOf(trial) < 1 &&
        !this.settings.maxCycles &&
        slowTrials++ < MOST_SLOW_TRIALS
      ) {
        const cycleLimit = Math.min(MOST_CYCLES, Math.max(70_000, 4 * trial.shape.bits ** 2));
        trial = this.attempt({ ...wiring, cycleLimit });
      }
      if (shareOf(trial) === 1) return trial;
      trials.push(trial);
    }
    const best = trials.reduce((a, b) => (shareOf(b) > shareOf(a) ? b : a));
    if (best.recognition) return best;

    const finishing = trials.filter(({ responds }) => responds).slice(0, MOST_SLOW_TRIALS);
    if (!this.m) for (const { wiring } of finishing) this.refuseSpecialModuli(wiring);
    const explained = finishing.map(({ wiring }) => this.attempt(wiring, { isThorough: true }));
    return explained.find(({ recognition }) => recognition) ?? finishing[0] ?? best;
  }

  /** Multipliers for transforms often take the modulus's low bits for granted. */
  private refuseSpecialModuli(wiring: Wiring): void {
    const { bits } = this.shapeOf(wiring);
    if (!wiring.ports.m || bits < 6) return;
    const m = (3n << BigInt(bits - 2)) + 1n;
    const { recognition } = this.attempt(wiring, { moduli: [m] });
    if (recognition?.share !== 1) return;
    ask(
      `It multiplies modulo ${mention(m)} = 3·2^${bits - 2} + 1, but not modulo any odd number: ` +
        `it seems to be made for moduli of that form. Give yours with --m N.`,
    );
  }

  /** A select input may choose between functions that are all products. */
  private refuseRivalTies({ wiring, recognition }: Trial, wirings: readonly Wiring[]): void {
    if (!recognition) return;
    const apartFromTies = ({ ties: _, cycleLimit: __, ...rest }: Wiring): string =>
      JSON.stringify(rest);
    for (const other of wirings.filter(
      (one) => one.ties !== wiring.ties && apartFromTies(one) === apartFromTies(wiring),
    )) {
      const rival = this.attempt({ ...other, cycleLimit: wiring.cycleLimit }).recognition;
      const isOther =
        rival?.op !== recognition.op ||
        rival.rbits !== recognition.rbits ||
        rival.m !== recognition.m;
      if (rival?.share !== 1 || !isOther) continue;
      const names = Object.keys(wiring.ties).filter(
        (name) => wiring.ties[name] !== other.ties[name],
      );
      ask(
        `What it computes depends on ${listed(names)}. Choose with ${names.map((name) => `--tie ${name}=VALUE`).join(" ")}.`,
      );
    }
  }

  /** For a design of which no result is right. It fails whatever this is, if its ports are plain. */
  private presumedOp({ wiring: { ports }, responds }: Trial): Operation | undefined {
    const { top } = this.hardware;
    const arePlain = (["x", "y", "m"] as const).every((role) =>
      Number.isFinite(rankOf(role, ports[role] ?? "?")),
    );
    if (responds && !(arePlain && ports.done)) return undefined;
    if (!ports.m && !this.m) return "mul";
    if (/mont|mmm|cios/i.test(top)) return "montmul";
    return !responds || /mod|barrett|blakley|interleav/i.test(top) ? "modmul" : undefined;
  }

  /** What the user says goes before what was seen, and no R is taken that only a mistake would give. */
  private settleFunction(trial: Trial): Computes {
    const { recognition: seen, shape, example, wiring } = trial;
    const { settings } = this;
    const m = this.m ?? (settings.op === "mul" ? undefined : seen?.m);
    const isModular = Boolean(wiring.ports.m ?? m);
    const bits = m ? bitLength(m) : shape.bits;
    const op = settings.op ?? (settings.rbits ? "montmul" : (seen?.op ?? this.presumedOp(trial)));
    if (!op) {
      const { x, y, m: modulus, actual } = example as Required<Trial>["example"];
      const shown = `x = ${mention(x)}, y = ${mention(y)}${isModular ? `, m = ${mention(modulus ?? 0n)}` : ""}`;
      const flags = isModular
        ? "--op modmul, or --op montmul --rbits K"
        : "--op mul, or its modulus with --m N";
      ask(
        `Its results are no product that is known here: ${shown} gives ${mention(actual)}. Say what it should compute with ${flags}.`,
      );
    }
    if (op === "mul") return { op, bits };
    if (!isModular)
      ask(
        "It has no port for a modulus, and none could be found in it. Give it with --m N, or --port m=NAME.",
      );
    if (op === "modmul") return { op, bits, m };
    need(!m || m % 2n === 1n, "Montgomery's product needs an odd modulus.");

    const rbits = settings.rbits ?? seen?.rbits ?? bits;
    if (settings.rbits !== undefined) return { op, bits, rbits, m };
    if (rbits === bits + 1 && rbits % 2 === 1 && rbits !== this.widthOf(wiring.ports.x)) {
      ask(
        `It divides by 2^${rbits}, though the modulus has ${bits} bits. If that is meant, say --rbits ${rbits}. If it has an iteration too many, --rbits ${bits} shows that.`,
      );
    }
    if (!m && rbits < bits - 1 && 2 * rbits > bits && settings.bits === undefined) {
      ask(
        `It divides by 2^${rbits}, though its ports have ${bits} bits. If the rest are spare, say --bits ${rbits}; if not, --rbits ${bits}.`,
      );
    }
    return { op, bits, rbits: Math.max(rbits, bits), m };
  }

  private rightAmong(wiring: Wiring, cases: readonly Factors[], r: bigint): number {
    const driver = new Driver(this.hardware, wiring);
    driver.powerOn(cases[0] as Factors);
    return cases.filter((factors) => driver.multiply(factors).actual === expectedOf(factors, r))
      .length;
  }

  /** Even moduli are promised only by a design that gets some of them right. */
  private spaceOf(wiring: Wiring, computes: Computes, { yBits }: Shape): CaseSpace {
    const { op, bits, m } = computes;
    const space = { bits, r: factorOf(computes), isFullWidth: this.needsFullWidth(wiring) };
    if (op === "mul") return { ...space, yBits };
    if (m) return { ...space, moduli: [m] };
    const needsOdd = Object.values(wiring.ties).some((tie) => tie === "-1/m" || tie === "1/m");
    if (op === "montmul" || needsOdd || bits < 3) return space;
    if (this.settings.takesEven) return { ...space, takesEven: true };
    const random = seededRandom(4n);
    const cases = probeModuli(bits, space.isFullWidth).map((odd) => {
      const even = odd - 1n;
      return { x: randomBelow(even, random), y: randomBelow(even, random), m: even };
    });
    return { ...space, takesEven: 2 * this.rightAmong(wiring, cases, 1n) > cases.length };
  }

  private withLeastGap(wiring: Wiring, space: CaseSpace): Wiring {
    const cases = [...take(randomCases(space, seededRandom(5n)), BURST)];
    const scores = GAPS.map((gap) => this.rightAmong({ ...wiring, gap }, cases, space.r));
    return { ...wiring, gap: GAPS[scores.indexOf(Math.max(...scores))] as number };
  }

  private streamLatency(wiring: Wiring, space: CaseSpace, { cycles }: Trial): number | undefined {
    const { start, done } = wiring.ports;
    const latency = wiring.latency ?? cycles[0];
    const isSteady = !done || cycles.every((count) => count === latency);
    if (
      !latency ||
      !isSteady ||
      wiring.resetsEach ||
      wiring.isHeld ||
      Boolean(start) !== Boolean(done)
    )
      return undefined;
    const cases = [...take(randomCases(space, seededRandom(6n)), BURST)];
    const driver = new Driver(this.hardware, wiring);
    driver.powerOn(cases[0] as Factors);
    const outcomes = driver.stream(cases, latency);
    if (outcomes.some(({ actual }) => actual === undefined)) return undefined;
    // A valid that it answers in every cycle is a promise. Without one, it may need its operands held.
    const isPromised = start !== undefined && rankOf("start", start) > 0;
    const right = cases.filter(
      (factors, index) => outcomes[index]?.actual === expectedOf(factors, space.r),
    );
    return isPromised || right.length >= BURST - 2 ? latency : undefined;
  }
}
