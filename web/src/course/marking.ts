// One student's work on an assignment, marked with the numbers that follow from their id.
import { type AnswerFile, type Entry, restoreOperands, workOn } from "../exercises/answer-file.ts";
import { EXERCISES } from "../exercises/catalog.ts";
import type { Exercise } from "../exercises/exercise.ts";
import type { Judgement } from "../exercises/ladder/judge.ts";
import { fileOf, LADDER, markRung, type Rung } from "../exercises/ladder/rung.ts";
import { markExercise, markStep, type Rule, type StepMark } from "../exercises/marking.ts";
import { type Hardware, type Puzzle, posePuzzle } from "../exercises/puzzle.ts";
import { InputError } from "../input/errors.ts";
import { quoted } from "../math/format-number.ts";
import type { Files } from "../tester/sources.ts";
import type { Assignment, Item, OwnQuestion } from "./assignment.ts";
import { rungOf } from "./lab.ts";
import { type Posed, poseQuestion } from "./question.ts";

/** What right Verilog earns if it is over its budget. */
const SHARE_IF_SLOW = 0.5;
const NO_ANSWER = "You gave no answer.";

export interface Work {
  seed: string;
  answers: AnswerFile | undefined;
  /** Verilog that was handed in as files. */
  sources: Files;
}

export interface Marker {
  hardware: Hardware;
  judge(rung: Rung, files: Files): Promise<Judgement>;
}

export interface ItemMark {
  item: Item;
  /** Of its points, from 0 to 1. */
  share: number;
  /** For the student, as rich text. */
  remarks: string[];
  posed?: Posed;
  /** The answer to a lecturer's question, as it was stored. */
  given?: string;
  /** The Verilog that was marked. */
  files?: Files;
  /** For the lecturer. */
  note?: string;
}

export function requireExercise(id: string): Exercise | Rung {
  const exercise = [...EXERCISES, ...LADDER.exercises].find((one) => one.id === id);
  if (exercise) return exercise;
  throw new InputError(
    `There is no exercise ${quoted(id)}. \`modmul course exercises\` lists them.`,
  );
}

export function markAnswer(
  { hint = "That is not it." }: OwnQuestion,
  { answer }: Pick<Posed, "answer">,
  log: readonly Entry[],
  rule: Rule,
): StepMark {
  const isRight = (given: object): boolean => "value" in given && given.value === answer;
  return markStep("value", log, rule, (given) => (isRight(given) ? undefined : hint));
}

function markQuestion(item: OwnQuestion, posed: Posed, log: Entry[], rule: Rule): ItemMark {
  if (posed.failure) {
    const remarks = ["This question has no answer for your numbers, so you get its points."];
    return { item, share: 1, remarks, posed, note: `${item.id} has no answer: ${posed.failure}` };
  }
  const { outcome, last } = markAnswer(item, posed, log, rule);
  const given = last?.answer.type === "value" ? last.answer.value : undefined;
  const isStale = given !== undefined && posed.choices?.includes(given) === false;
  const note = isStale ? `the answer to ${item.id} is none of its present choices` : undefined;
  const remarks = outcome === "shown" ? ["You opened the solution."] : last ? [] : [NO_ANSWER];
  return { item, share: Number(outcome === "solved"), remarks, posed, given, note };
}

function stepRemark({ last, outcome }: StepMark): string {
  if (outcome === "shown") return "You opened the solution.";
  if (!last) return NO_ANSWER;
  const { answer, miss = "That is right." } = last;
  const operands = answer.type === "input" ? Object.entries(restoreOperands(answer.operands)) : [];
  const given = [
    ...operands.map(([name, value]) => `${name} = ${value}`),
    ...(answer.type === "value" ? [answer.value] : []),
    ...(answer.type === "cycle" ? [`cycle ${answer.cycle}`] : []),
    ...(answer.type === "line" ? [`line ${answer.line} of ${answer.file}`] : []),
  ];
  return `You answered ${given.join(", ")}. ${miss}`;
}

function puzzleRemarks(puzzle: Puzzle, steps: StepMark[]): string[] {
  const givens = puzzle.kind === "predict" ? puzzle.givens.map((pair) => pair.join(" = ")) : [];
  const solution = puzzle.kind === "hunt" ? puzzle.explanation : puzzle.solution;
  return [puzzle.text, givens.join("; "), ...steps.map(stepRemark), solution].filter(Boolean);
}

async function markVerilog(
  [item, rung]: [Item, Rung],
  { answers, sources }: Work,
  rule: Rule,
  { judge }: Marker,
): Promise<ItemMark> {
  const { log = [], draft = undefined } = answers ? workOn(answers, item.id) : {};
  const { outcome, last } = await markRung(rung, rule === "practice" ? log : []);
  if (outcome === "shown") return { item, share: 0, remarks: ["You opened the solution."] };
  const solved = outcome === "solved" && last?.answer.type === "source" ? last.answer.source : "";
  const typed = solved || (draft === rung.starter ? undefined : draft);
  const declaration = new RegExp(`\\bmodule\\s+${rung.module}\\b`);
  const isHandedIn = Object.values(sources).some((text) => declaration.test(text));
  const files = typed && !isHandedIn ? { [fileOf(rung)]: typed } : sources;
  if (Object.keys(files).length === 0) return { item, share: 0, remarks: [NO_ANSWER] };

  const { miss, isSlow, diagnostics } = await judge(rung, files);
  const share = miss === undefined ? 1 : isSlow ? SHARE_IF_SLOW : 0;
  const isBroken = diagnostics.some(({ severity }) => severity === "error");
  const note = isBroken ? `${item.id} could not be tested` : undefined;
  return { item, share, remarks: [miss ?? "Every case is right, and in time."], files, note };
}

async function markItem(item: Item, work: Work, rule: Rule, marker: Marker): Promise<ItemMark> {
  const { seed, answers } = work;
  // Further rounds would let a student choose among numbers.
  const log = answers ? workOn(answers, item.id).log.filter(({ round }) => round === 0) : [];
  if (item.kind === "question") {
    return markQuestion(item, await poseQuestion(item, seed, marker.hardware), log, rule);
  }
  const exercise = item.kind === "lab" ? rungOf(item) : requireExercise(item.id);
  if (exercise.kind === "write") return markVerilog([item, exercise], work, rule, marker);
  const pose = (round: number) => posePuzzle(exercise, { seed, round }, marker.hardware);
  const { score, latest } = await markExercise(exercise, log, pose, rule);
  return { item, share: score, remarks: puzzleRemarks(latest.puzzle, latest.steps) };
}

/** An answer that cannot be marked costs only its own points. */
export async function markWork(
  { items, isMarked }: Assignment,
  work: Work,
  marker: Marker,
): Promise<ItemMark[]> {
  const marks: ItemMark[] = [];
  for (const item of items) {
    const failed = ({ message }: Error): ItemMark => {
      const note = `${item.id} could not be marked: ${message}`;
      return { item, share: 0, remarks: [`This could not be marked. ${message}`], note };
    };
    marks.push(await markItem(item, work, isMarked ? "last" : "practice", marker).catch(failed));
  }
  return marks;
}
