// Finds the multiplier among a trace's scopes, and how to read its products.
import { greatest, group } from "d3-array";
import { parameterValue } from "../designs/sizing.ts";
import { need } from "../input/errors.ts";
import { bitLength } from "../math/bits.ts";
import { mention, quoted } from "../math/format-number.ts";
import type { Computes, Sample } from "../tester/recognise.ts";
import { ask, listed } from "../tester/settings.ts";
import { TESTBENCH_NAME } from "../tester/sources.ts";
import { type Bus, Columns, Sampled } from "./columns.ts";
import { type Claim, canTell, type Evidence, Weigher } from "./evidence.ts";
import type { Mapping } from "./mapping.ts";
import type { Trace } from "./reader.ts";
import { leafOf, ScopeGuess, scopeOf } from "./readings.ts";
import { type Reading, type Transfer, TransferReader } from "./transfers.ts";

export interface Finding {
  guess: ScopeGuess;
  reading: Reading;
  samples: Sample[];
  claim: Claim;
  evidence?: Evidence;
}

const MOST_SCOPES = 16;
const SAMPLES = 12;
/** So many products are looked at, for those that can tell. */
const MOST_LOOKED_AT = 400;
/** At first, and then ever more until a product is found. */
const FIRST_CHANGES = 40_000;
const MOST_READINGS = 3000;
const MOST_EXPLAINED = 4;

function isInside(scope: string, outer: string): boolean {
  return scope !== outer && (outer === "" || scope.startsWith(`${outer}.`));
}

export function requireScope(scopes: readonly string[], given: string): string {
  const [only, other] = scopes.includes(given)
    ? [given]
    : scopes.filter((scope) => scope.endsWith(`.${given}`));
  need(other === undefined, `--scope ${given} could be ${only} or ${other}.`);
  const some = listed(scopes.filter(Boolean).slice(0, 8));
  return (
    only ??
    ask(
      `The trace has no scope ${quoted(given)} with signals. It has ${some}${scopes.length > 8 ? ", and more" : ""}.`,
    )
  );
}

function guessesFor(buses: readonly Bus[], given: Mapping): ScopeGuess[] {
  const all = new Map(buses.map((bus) => [bus.name, bus]));
  const scopes = group(buses, ({ name }) => scopeOf(name));
  const guessFor = (scope: string): ScopeGuess => new ScopeGuess(scope, scopes, all, given);
  if (given.scope !== undefined) return [guessFor(requireScope([...scopes.keys()], given.scope))];

  const named = Object.values(given.ports ?? {}).filter((name) => name !== "none");
  const hasNamed = (scope: string): boolean =>
    named.every((name) => all.has(name) || all.has(`${scope}.${name}`));
  const fitting = [...scopes.keys()].filter(hasNamed);
  need(fitting.length > 0 || named.length === 0, `No scope of the trace has ${listed(named)}.`);
  const depthOf = ({ scope }: ScopeGuess): number => scope.split(".").length;
  return fitting
    .map(guessFor)
    .filter(({ choices: { x, y, result } }) => x[0] && y[0] && result[0])
    .sort((a, b) => Number(b.isPlain) - Number(a.isPlain) || depthOf(a) - depthOf(b))
    .slice(0, MOST_SCOPES);
}

export class Finder {
  private readonly given: Mapping;
  private readonly m: bigint | undefined;
  private readonly weigher = new Weigher();

  constructor(given: Mapping) {
    this.given = given;
    this.m = given.m === undefined ? undefined : parameterValue("--m", given.m);
    need(this.m === undefined || this.m > 1n, "--m must be at least 2.");
    need(!given.rbits || (given.op ?? "montmul") === "montmul", "Only --op montmul has --rbits.");
  }

  /** With the columns that it has read, if those are the whole file's. */
  find(trace: Trace, buses: readonly Bus[]): { finding: Finding; columns?: Columns } {
    const guesses = guessesFor(buses, this.given);
    const wanted = guesses.flatMap((guess) => guess.buses);
    for (let mostChanges = FIRST_CHANGES; ; mostChanges *= 16) {
      const columns = new Columns(trace, wanted, mostChanges);
      const among = (isPlain: boolean): Finding[] =>
        guesses.flatMap(
          (guess) => (guess.isPlain === isPlain && this.bestIn(guess, columns)) || [],
        );
      const findings = among(true);
      // Without names there is far more to try.
      if (!findings.some(({ evidence }) => evidence && evidence.op !== "mul"))
        findings.push(...among(false));
      const isEnough = findings.some(
        ({ evidence, samples }) => samples.length >= (evidence ? 1 : SAMPLES),
      );
      if (isEnough || !columns.isPartial)
        return { finding: this.choose(findings), columns: columns.isPartial ? undefined : columns };
    }
  }

  /** Without those that start while a tie does not hold. */
  *transfers(sampled: Sampled, guess: ScopeGuess, reading: Reading): Generator<Transfer> {
    const ties = Object.entries(this.given.ties ?? {}).map(([name, text]) => ({
      name: guess.resolve(name),
      value: parameterValue(name, text),
    }));
    for (const transfer of new TransferReader(sampled, reading).transfers()) {
      if (ties.every(({ name, value }) => sampled.at(name, transfer.startCycle) === value))
        yield transfer;
    }
  }

  /** What the user says goes before what was seen, and no R is taken that only a mistake would give. */
  computes({ guess, reading, evidence, claim, samples }: Finding): Computes {
    const { bits } = claim;
    const { op: stated, rbits: statedRbits } = this.given;
    const m = this.m ?? (stated === "mul" ? undefined : evidence?.m);
    const isModular = Boolean(m ?? reading.ports.m);
    const byName = isModular && /mont|mmm|cios/i.test(leafOf(guess.scope)) ? "montmul" : undefined;
    const op =
      stated ??
      (statedRbits ? "montmul" : (evidence?.op ?? byName)) ??
      this.askForFunction(guess, samples, isModular);
    if (op === "mul") return { op, bits };
    need(
      isModular,
      `${guess.scope} has no signal for a modulus, and none could be worked out. Give it with --m N, or --port m=NAME.`,
    );
    const width = m ? bitLength(m) : bits;
    if (op === "modmul" || statedRbits) return { op, bits: width, rbits: statedRbits, m };
    const rbits = evidence?.rbits ?? width;
    need(
      rbits % 2 === 0 || Math.abs(rbits - bits) !== 1 || rbits === width,
      `It divides by 2^${rbits}, though its operands have ${bits} bits. If that is meant, say --rbits ${rbits}. If an iteration is missing or too many, --rbits ${bits} shows that.`,
    );
    const widest = Math.max(0, ...samples.map((sample) => bitLength(sample.m ?? 0n)));
    return { op, bits: width, rbits: rbits < widest ? width : rbits, m };
  }

  private askForFunction(
    { scope }: ScopeGuess,
    [sample]: readonly Sample[],
    isModular: boolean,
  ): never {
    const shown =
      sample &&
      `: x = ${mention(sample.x)} and y = ${mention(sample.y)} give ${mention(sample.actual)}`;
    const flags = isModular
      ? "--op modmul, or --op montmul --rbits K"
      : "--op mul, or its modulus with --m N";
    return ask(
      `No product was found. ${scope || "The top"} has signals like a multiplier's, but its results are no known product${shown ?? ""}. If it is one, say what it should compute with ${flags}.`,
    );
  }

  private sampleOf(sampled: Sampled, guess: ScopeGuess, reading: Reading): Finding | undefined {
    const samples = new Map<string, Sample>();
    let count = 0;
    for (const { x, y, m: own, actual, cycle } of this.transfers(sampled, guess, reading)) {
      const m = this.m ?? own;
      if (cycle !== undefined || reading.ports.start) count += 1;
      if (samples.size === SAMPLES || count > MOST_LOOKED_AT) break;
      if (x === undefined || y === undefined || actual === undefined || cycle === undefined)
        continue;
      if (
        canTell({ x, y }) &&
        (reading.ports.m ? m !== undefined && x < 2n * m && y < 2n * m : true)
      )
        samples.set(`${x} ${y}`, { x, y, m, actual });
    }
    if (count === 0) return undefined;
    const { ports, widths, words, memory } = reading;
    const widest = Math.max(
      0,
      ...[...samples.values()].map(({ x, y, m = 0n }) => bitLength(x | y | m)),
    );
    const wordBits = Math.min(widths[ports.x] as number, widths[ports.y] as number);
    const operandBits = memory
      ? wordBits * Math.ceil(widest / wordBits)
      : wordBits * (words?.operand ?? 1);
    const resultBits = memory
      ? operandBits
      : (widths[ports.result] as number) * (words?.result ?? 1);
    const { op, rbits, bits = operandBits } = this.given;
    return {
      guess,
      reading,
      samples: [...samples.values()],
      claim: { op, rbits, bits, resultBits },
    };
  }

  private tryAll(guess: ScopeGuess, columns: Columns, isInWords: boolean): Finding[] {
    return guess.choices.clock.flatMap((clock) => {
      const sampled = new Sampled(columns, guess.buses, clock);
      const tried: Finding[] = [];
      for (const wiring of guess.wirings(clock)) {
        for (const reading of guess.readings(wiring, sampled, isInWords)) {
          const finding = this.sampleOf(sampled, guess, reading);
          if (!finding) continue;
          finding.evidence = this.weigher.weigh(finding.samples, finding.claim, tried.length + 1);
          tried.push(finding);
        }
        const isFound = tried.some(
          ({ evidence }) => evidence?.share === 1 && evidence.op !== "mul",
        );
        if (isFound || tried.length > MOST_READINGS) break;
      }
      return tried;
    });
  }

  /** Where the names are plain, a design whose results are nearly all wrong may still be known by its mistake. */
  private explain({ isPlain, choices }: ScopeGuess, tried: readonly Finding[]): void {
    for (const result of isPlain ? choices.result : []) {
      const own = tried.filter(
        ({ reading, samples }) => reading.ports.result === result && samples.length > 0,
      );
      if (own.some(({ evidence }) => evidence)) return;
      for (const finding of own.slice(0, MOST_EXPLAINED))
        finding.evidence = this.weigher.explain(finding.samples, finding.claim);
    }
  }

  /** The first signal that is borne out as the result, so that a right one inside hides no wrong one. */
  private bestAmong(guess: ScopeGuess, tried: readonly Finding[]): Finding | undefined {
    this.explain(guess, tried);
    const borneOut = tried.filter(({ evidence }) => evidence);
    const modular = borneOut.filter(({ evidence }) => evidence?.op !== "mul");
    const best =
      modular.length > 0
        ? modular
        : borneOut.filter(({ reading }) => !guess.hasModulusBeside(reading.ports));
    const first = best.filter(
      ({ reading }) => !guess.isPlain || reading.ports.result === best[0]?.reading.ports.result,
    );
    return greatest(
      first,
      ({ evidence, samples }) => (evidence?.share ?? 0) * (samples.length + 1),
    );
  }

  /** Without evidence if only the names, or the user, say that it is a multiplier. */
  private bestIn(guess: ScopeGuess, columns: Columns): Finding | undefined {
    const whole = this.tryAll(guess, columns, false);
    const found = this.bestAmong(guess, whole);
    if (found?.evidence?.share === 1) return found;
    const inWords = this.tryAll(guess, columns, true);
    const best = greatest(
      [found, this.bestAmong(guess, inWords)],
      (one) => one?.evidence?.share ?? -1,
    );
    const all = [...inWords.filter(({ reading }) => reading.memory), ...whole, ...inWords];
    const likeliest = all.find(({ samples }) => samples.length > 0) ?? all[0];
    return (
      best ??
      ((guess.isPlain || this.given.scope !== undefined) && likeliest
        ? { ...likeliest, evidence: undefined }
        : undefined)
    );
  }

  private choose(findings: readonly Finding[]): Finding {
    const isBench = ({ guess: { scope } }: Finding): boolean =>
      findings.some((other) => isInside(other.guess.scope, scope)) &&
      (!scope.includes(".") || TESTBENCH_NAME.test(leafOf(scope)));
    const haveSameOperands = (a: Finding, b: Finding): boolean =>
      a.samples.some(({ x, y }) => b.samples.some((other) => other.x * other.y === x * y));
    const borneOut = findings.filter(({ evidence }) => evidence);
    const modular = borneOut.filter(({ evidence }) => evidence?.op !== "mul");
    const best = modular.length > 0 ? modular : borneOut.length > 0 ? borneOut : findings;
    const isEchoed = (bench: Finding): boolean =>
      isBench(bench) && best.some((other) => isInside(other.guess.scope, bench.guess.scope));
    const designs = best.filter((one) => !isEchoed(one));
    const [first, ...others] = designs.filter(
      ({ guess }) => !designs.some((outer) => isInside(guess.scope, outer.guess.scope)),
    );
    if (!first) {
      return ask(
        "No product was found: no scope has signals that multiply. Name them with --scope PATH and --port ROLE=NAME, for the roles x, y, m, result, clock, start and done.",
      );
    }
    const scopes = [first, ...others].map(({ guess }) => guess.scope);
    need(
      others.length === 0 || !first.evidence,
      `There are several multipliers: ${listed(scopes)}. Choose one with --scope PATH.`,
    );
    // A right part does not make the whole right.
    const whole = findings.find(
      (outer) =>
        isInside(first.guess.scope, outer.guess.scope) &&
        !isBench(outer) &&
        haveSameOperands(outer, first),
    );
    return whole ?? first;
  }
}
