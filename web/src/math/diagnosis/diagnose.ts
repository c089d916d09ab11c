// Names the mistake behind wrong results, by running faulty algorithms against all the cases.
import { bitLength } from "../bits.ts";
import { formatCount, mention } from "../format-number.ts";
import {
  barrettSlips,
  lostLastCarry,
  montgomeryEndings,
  narrowAccumulators,
  oneSubtractionOfTwo,
} from "./algorithms.ts";
import type { Mistake, MistakeKind, Observation, Suspects, Widths } from "./mistake.ts";
import {
  congruent,
  lostCarries,
  otherFactors,
  swappedWords,
  timing,
  truncations,
  unreduced,
  unusualFactors,
} from "./slips.ts";

export interface Diagnosis {
  /** The last five are those of polynomials. The five before come from knowing more than the numbers. */
  kind:
    | MistakeKind
    | "correct"
    | "unknown"
    | "stuck"
    | "unknown-bits"
    | "fault"
    | "timeout"
    | "needs-reset"
    | "uninitialised"
    | "cyclic-product"
    | "bit-reversed"
    | "missing-scale"
    | "montgomery-factor"
    | "other-root";
  text: string;
}

/** Of two that explain equally many results, the earlier is named. */
const SORTS: Suspects[] = [
  montgomeryEndings,
  unreduced,
  timing,
  otherFactors,
  narrowAccumulators,
  lostLastCarry,
  oneSubtractionOfTwo,
  barrettSlips,
  congruent,
  unusualFactors,
  truncations,
  swappedWords,
  lostCarries,
];

/** Below these odds against chance, in bits, a cause is only suggested. */
const CONVINCING_BITS = 12;
/** A mistake must explain half of so many wrong results before it is tried on all. */
const FIRST_TRIED = 6;
const LEAST_FOR_STUCK = 3;
const MOST_WRONG = 1000;
const MOST_RIGHT = 2000;

interface Finding {
  mistake: Mistake;
  explained: number;
  /** How unlikely it is that this is a coincidence, in bits. */
  evidence: number;
}

/** How unlikely one result is to fit by chance. Much gives 0; and that a result is congruent is plain without a model. */
function surpriseOf({ m, expected, actual }: Observation, sort: Suspects): number {
  if (actual === 0n) return 0.5;
  const isPlain = m !== undefined && (actual - expected) % m === 0n;
  if (
    isPlain &&
    (sort === barrettSlips || sort === narrowAccumulators || sort === oneSubtractionOfTwo)
  )
    return 0.5;
  return (isPlain ? CONVINCING_BITS : 0) + bitLength(m ?? expected | 1n) - 0.5;
}

function spread<Item>(items: readonly Item[], count: number): Item[] {
  const places = Array.from({ length: count }, (_, index) =>
    Math.floor((index * items.length) / count),
  );
  return [...new Set(places)].map((place) => items[place] as Item);
}

/** Results from which to draw suspects: the widest tells most, and two more may show other causes. */
function samplesOf(wrong: readonly Observation[]): Observation[] {
  const sizeOf = ({ x = 0n, y = 0n, m = 0n }: Observation): number =>
    bitLength(m) + bitLength(x & y);
  const widest = wrong.reduce((a, b) => (sizeOf(b) > sizeOf(a) ? b : a));
  return [...new Set([widest, ...spread(wrong, 3)])];
}

function bestFinding(
  wrong: readonly Observation[],
  right: readonly Observation[],
  widths: Widths,
): Finding | undefined {
  const first = spread(wrong, FIRST_TRIED);
  let best: Finding | undefined;
  for (const sort of SORTS) {
    for (const sample of samplesOf(wrong)) {
      const suspects = sort(sample, widths);
      for (const mistake of suspects) {
        if (!mistake.fits(sample) || 2 * first.filter(mistake.fits).length < first.length) continue;
        const fitting = wrong.filter(mistake.fits);
        if (2 * fitting.length < wrong.length || fitting.length <= (best?.explained ?? 0)) continue;
        const distinct = new Map(fitting.map((one) => [`${one.actual} ${one.expected}`, one]));
        const surprise = [...distinct.values()].reduce(
          (sum, one) => sum + surpriseOf(one, sort),
          0,
        );
        const evidence = surprise - Math.log2(mistake.rivals ?? suspects.length);
        if (evidence < 0 || !right.every(mistake.fits)) continue;
        best = { mistake, explained: fitting.length, evidence };
        if (fitting.length === wrong.length) return best;
      }
    }
  }
  return best;
}

function tally({ mistake, explained }: Finding, wrong: number, right: number): string {
  if (wrong + right === 1) return "";
  const all = wrong === 1 ? "the wrong result" : `all ${formatCount(wrong)} wrong results`;
  const share =
    explained === wrong ? all : `${formatCount(explained)} of ${formatCount(wrong)} wrong results`;
  const also =
    right === 0 || mistake.isVague
      ? ""
      : `, and the ${formatCount(right)} right ${right === 1 ? "one" : "ones"} tried`;
  return ` That reproduces ${share}${also}.`;
}

/** A cause is named only if it reproduces at least half of the wrong results, and every right one. */
export function diagnose(observations: readonly Observation[], widths: Widths = {}): Diagnosis {
  const wrong = observations.filter(({ actual, expected }) => actual !== expected);
  const right = observations.filter(({ actual, expected }) => actual === expected);
  if (wrong.length === 0) return { kind: "correct", text: "It is the right result." };
  const [{ actual }] = wrong as [Observation];
  const isStuck = observations.every((one) => one.actual === actual);
  if (isStuck && new Set(wrong.map(({ expected }) => expected)).size >= LEAST_FOR_STUCK) {
    return {
      kind: "stuck",
      text: `The result is ${mention(actual)} in every case, whatever the operands.`,
    };
  }
  const finding = bestFinding(wrong, right, widths);
  if (!finding) {
    const what =
      wrong.length === 1 ? "this value" : `these ${formatCount(wrong.length)} wrong results`;
    return { kind: "unknown", text: `Unknown: none of the usual mistakes gives ${what}.` };
  }
  const { kind, text } = finding.mistake;
  const counted = text + tally(finding, wrong.length, right.length);
  if (finding.evidence >= CONVINCING_BITS) return { kind, text: counted };
  return {
    kind,
    text: `A possible cause, though numbers this small can fit by chance. ${counted}`,
  };
}

/** Whether a mistake explains them beyond doubt. */
export function hasSureCause(observations: readonly Observation[], widths: Widths): boolean {
  const [wrong, right] = [false, true].map((isRight) =>
    observations.filter(({ actual, expected }) => (actual === expected) === isRight),
  );
  const finding = wrong?.length ? bestFinding(wrong, right ?? [], widths) : undefined;
  return (finding?.evidence ?? 0) >= CONVINCING_BITS;
}

/** Keeps enough of a long series of results to diagnose it, in bounded memory. */
export class Pool {
  readonly wrong: Observation[] = [];
  readonly right: Observation[] = [];

  get isFull(): boolean {
    return this.wrong.length >= MOST_WRONG;
  }

  add(observation: Observation): void {
    if (observation.actual !== observation.expected) {
      if (!this.isFull) this.wrong.push(observation);
    } else if (this.right.length < MOST_RIGHT) this.right.push(observation);
  }

  diagnose(widths?: Widths): Diagnosis {
    return diagnose([...this.wrong, ...this.right], widths);
  }
}
