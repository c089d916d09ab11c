// Marks answers against the simulator. The page and `modmul grade` both come here.
import { runProduct } from "../designs/product.ts";
import { type Answer, type Entry, restoreOperands, type Step } from "./answer-file.ts";
import type { Exercise } from "./exercise.ts";
import { missOfCycle, missOfInput, missOfLine } from "./mark-hunt.ts";
import { missOfPrediction } from "./mark-prediction.ts";
import { refuseOperands, STEPS, type Task } from "./task.ts";

const MISFIT = "That is no answer to this kind of exercise.";

/** What to say to a wrong answer, or nothing if it is right. */
export function missOf(task: Task, answer: Answer): string | undefined {
  if (answer.type === "value") {
    return task.kind === "predict" ? missOfPrediction(task, answer.value) : MISFIT;
  }
  if (task.kind === "predict") return MISFIT;
  if (answer.type === "line") {
    return task.kind === "hunt" ? missOfLine(task, answer.file, answer.text) : MISFIT;
  }

  const operands = restoreOperands(answer.operands);
  const refusal = refuseOperands(task, operands);
  if (refusal) return refusal;
  if (answer.type === "cycle") {
    return task.kind === "hunt" ? missOfCycle(task, operands, answer.cycle) : MISFIT;
  }
  if (task.kind === "hunt") return missOfInput(task, operands);
  const miss = task.miss(runProduct(task.multiplier, operands), operands);
  return miss && `${miss} ${task.hint}`;
}

export interface StepMark {
  step: Step;
  /** Whichever came first: a right answer, or the solution. */
  outcome: "open" | "solved" | "shown";
  wrongAnswers: number;
  /** The right answer, or else the latest, with what was said to it. */
  last?: { answer: Answer; miss: string | undefined };
}

function markStep(task: Task, step: Step, entries: readonly Entry[]): StepMark {
  const mark: StepMark = { step, outcome: "open", wrongAnswers: 0 };
  for (const { move } of entries) {
    if (move.type === "solution" && move.step === step) return { ...mark, outcome: "shown" };
    if (move.type !== step) continue;
    mark.last = { answer: move, miss: missOf(task, move) };
    if (mark.last.miss === undefined) return { ...mark, outcome: "solved" };
    mark.wrongAnswers += 1;
  }
  return mark;
}

export interface RoundMark {
  round: number;
  task: Task;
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

/** Marks every answer of a log. `pose` gives the student's task of a round. */
export async function markExercise(
  exercise: Exercise,
  log: readonly Entry[],
  pose: (round: number) => Promise<Task>,
): Promise<ExerciseMark> {
  const markRound = async (round: number): Promise<RoundMark> => {
    const task = await pose(round);
    const entries = log.filter((entry) => entry.round === round);
    return { round, task, steps: STEPS[task.kind].map((step) => markStep(task, step, entries)) };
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
