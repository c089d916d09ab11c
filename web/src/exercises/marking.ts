// Marks answers against the simulator. The page and `modmul grade` both come here.
import { runProduct } from "../designs/product.ts";
import { mod } from "../math/modular.ts";
import { type Answer, type Entry, MOST_ROUNDS, restoreOperands, type Step } from "./answer-file.ts";
import type { Exercise, Question } from "./exercise.ts";
import { missOfCycle, missOfInput, missOfLine } from "./mark-hunt.ts";
import { type Puzzle, refuseOperands, STEPS } from "./puzzle.ts";

const MOST_REPEATS = 30;
const MISFIT = "That is no answer to this kind of exercise.";

function residueHint({ answer, residue }: Question, value: string): string | undefined {
  if (!residue || !/^-?\d+$/.test(value)) return undefined;
  const { modulus: m, name, factor: r = 1n } = residue;
  const [actual, expected] = [BigInt(value), BigInt(answer)];
  if (mod(actual - expected, m) === 0n) {
    return `Congruent, but not reduced: the answer lies between 0 and ${name} − 1.`;
  }
  if (mod(actual - expected * r, m) !== 0n && mod(actual * r - expected, m) !== 0n)
    return undefined;
  return `Off by a factor R modulo ${name}. Every product of this hardware divides by R once: count them again.`;
}

/** The most specific hint for a wrong answer, or nothing for the right one. */
function missOfPrediction(question: Question, value: string): string | undefined {
  if (value === String(question.answer)) return undefined;
  const slip = question.slips.find(([answer]) => String(answer) === value);
  return slip?.[1] ?? residueHint(question, value) ?? question.hint;
}

/** What to say to a wrong answer, or nothing if it is right. */
export function missOf(puzzle: Puzzle, answer: Answer): string | undefined {
  if (answer.type === "value") {
    return puzzle.kind === "predict" ? missOfPrediction(puzzle, answer.value) : MISFIT;
  }
  if (puzzle.kind === "predict" || answer.type === "source") return MISFIT;
  if (answer.type === "line") {
    return puzzle.kind === "hunt" ? missOfLine(puzzle, answer.file, answer.text) : MISFIT;
  }

  const operands = restoreOperands(answer.operands);
  const refusal = refuseOperands(puzzle, operands);
  if (refusal) return refusal;
  if (answer.type === "cycle") {
    return puzzle.kind === "hunt" ? missOfCycle(puzzle, operands, answer.cycle) : MISFIT;
  }
  if (puzzle.kind === "hunt") return missOfInput(puzzle, operands);
  const miss = puzzle.miss(runProduct(puzzle.multiplier, operands), operands);
  return miss && `${miss} ${puzzle.hint}`;
}

/**
 * In practice, any right answer counts. In a marked assignment only the last does, and the page
 * does not look at it.
 */
export type Rule = "practice" | "last" | "withheld";

export interface StepMark {
  step: Step;
  isWithheld?: boolean;
  /** Whichever came first: a right answer, or the solution. */
  outcome: "open" | "solved" | "shown";
  wrongAnswers: number;
  /** The right answer, or else the latest, with what was said to it. */
  last?: { answer: Answer; miss: string | undefined };
}

export function markStep(
  step: Step,
  log: readonly Entry[],
  rule: Rule,
  missOfAnswer: (answer: Answer) => string | undefined,
): StepMark {
  const mark: StepMark = { step, outcome: "open", wrongAnswers: 0 };
  const entries =
    rule === "practice" ? log : log.filter(({ move }) => move.type === step).slice(-1);
  if (rule === "withheld") {
    const answer = entries[0]?.move as Answer | undefined;
    return { ...mark, isWithheld: true, last: answer && { answer, miss: undefined } };
  }
  for (const { move } of entries) {
    if (move.type === "solution" && move.step === step) return { ...mark, outcome: "shown" };
    if (move.type !== step) continue;
    mark.last = { answer: move, miss: missOfAnswer(move) };
    if (mark.last.miss === undefined) return { ...mark, outcome: "solved" };
    mark.wrongAnswers += 1;
  }
  return mark;
}

export interface RoundMark {
  round: number;
  puzzle: Puzzle;
  steps: StepMark[];
}

export interface ExerciseMark {
  /** The share of its steps that were solved without their solution, in the best round. */
  score: number;
  wrongAnswers: number;
  solutionsShown: number;
  /** The round that the student is in. */
  latest: RoundMark;
}

/** A hunt has one round, since new numbers would not move the faulty line. */
export function offersNewNumbers({ kind }: Exercise): boolean {
  return kind !== "hunt";
}

function numbersOf(puzzle: Puzzle): string {
  const shown =
    puzzle.kind === "predict" ? puzzle.givens : puzzle.fixed.map((name) => puzzle.witness[name]);
  return `${puzzle.text} ${shown}`;
}

/** A small exercise can draw the same numbers again, and such rounds are passed over. */
export async function roundWithNewNumbers(
  round: number,
  pose: (round: number) => Promise<Puzzle>,
): Promise<number> {
  const old = numbersOf(await pose(round));
  const last = Math.min(MOST_ROUNDS, round + MOST_REPEATS);
  let next = round + 1;
  while (next < last && numbersOf(await pose(next)) === old) next += 1;
  return next;
}

/** Marks every answer of a log. `pose` gives the student's puzzle of a round. */
export async function markExercise(
  exercise: Exercise,
  log: readonly Entry[],
  pose: (round: number) => Promise<Puzzle>,
  rule: Rule = "practice",
): Promise<ExerciseMark> {
  const markRound = async (round: number): Promise<RoundMark> => {
    const puzzle = await pose(round);
    const entries = log.filter((entry) => entry.round === round);
    return {
      round,
      puzzle,
      steps: STEPS[puzzle.kind].map((step) =>
        markStep(step, entries, rule, (answer) => missOf(puzzle, answer)),
      ),
    };
  };
  const used = offersNewNumbers(exercise) ? log.map(({ round }) => round) : [];
  const [newest = 0, ...older] = [...new Set(used)].sort((a, b) => b - a);
  const latest = await markRound(newest);
  const rounds = [latest];
  for (const round of older) rounds.push(await markRound(round));

  const share = ({ steps }: RoundMark): number =>
    steps.filter(({ outcome }) => outcome === "solved").length / steps.length;
  const steps = rounds.flatMap((round) => round.steps);
  return {
    score: Math.max(...rounds.map(share)),
    wrongAnswers: steps.reduce((sum, step) => sum + step.wrongAnswers, 0),
    solutionsShown: steps.filter(({ outcome }) => outcome === "shown").length,
    latest,
  };
}
