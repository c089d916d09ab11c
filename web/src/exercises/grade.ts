// A class's answer files as tables, marked afresh from their seeds and answers.
import { max } from "d3-array";
import { type AnswerFile, type Entry, workOn } from "./answer-file.ts";
import { EXERCISES } from "./catalog.ts";
import type { Exercise } from "./exercise.ts";
import { type Judge, LADDER, markRung, type Rung } from "./ladder/rung.ts";
import { type ExerciseMark, markExercise } from "./marking.ts";
import { type Hardware, posePuzzle } from "./puzzle.ts";

export interface Row {
  lesson: string;
  id: string;
  kind: string;
  /** The score that the file claims. */
  claimed: number;
  mark: Omit<ExerciseMark, "latest">;
  lastMoveAt: number | undefined;
}

export interface Graded {
  path: string;
  name: string;
  seed: string;
  rows: Row[];
  /** Ids in the file that no exercise has. */
  unknown: string[];
  moments: Set<string>;
}

/** A lesson, or the ladder. */
export interface Section {
  slug: string;
  /** Beyond the course on the five papers. */
  isExtra?: boolean;
  exercises: readonly (Exercise | Rung)[];
}

export type Cell = string | number;

const UNTOUCHED = { score: 0, wrongAnswers: 0, solutionsShown: 0 };

/** Each answer with its millisecond. Two files have one in common only if one is a copy. */
export function momentsOf({ exercises }: AnswerFile): Set<string> {
  const entries = Object.entries(exercises);
  return new Set(entries.flatMap(([id, { log }]) => log.map((one) => JSON.stringify([id, one]))));
}

export function shareAny(ours: ReadonlySet<string>, theirs: ReadonlySet<string>): boolean {
  return [...ours].some((one) => theirs.has(one));
}

export async function gradeFile(
  { path, file }: { path: string; file: AnswerFile },
  lessons: readonly Section[],
  hardware: Hardware,
  judge: Judge,
): Promise<Graded> {
  const { seed } = file;
  // A space before a formula would hide it from the CSV writer, but not from every spreadsheet.
  const name = file.name.trim();
  const markOne = async (exercise: Exercise | Rung, log: Entry[]): Promise<Row["mark"]> => {
    if (exercise.kind === "write") {
      const { outcome, wrongAnswers } = await markRung(exercise, log, judge);
      return {
        score: Number(outcome === "solved"),
        wrongAnswers,
        solutionsShown: Number(outcome === "shown"),
      };
    }
    const pose = (round: number) => posePuzzle(exercise, { seed, round }, hardware);
    const { latest: _, ...mark } = await markExercise(exercise, log, pose);
    return mark;
  };
  const rows: Row[] = [];
  for (const { slug, exercises } of lessons) {
    for (const exercise of exercises) {
      const { id, kind } = exercise;
      const { score: claimed, log } = workOn(file, id);
      const mark = log.length === 0 ? UNTOUCHED : await markOne(exercise, log);
      rows.push({ lesson: slug, id, kind, claimed, mark, lastMoveAt: max(log, ({ at }) => at) });
    }
  }
  const unknown = Object.keys(file.exercises).filter(
    (id) => ![...EXERCISES, ...LADDER.exercises].some((one) => one.id === id),
  );
  return { path, name, seed, rows, unknown, moments: momentsOf(file) };
}

function points(score: number): number {
  return Number(score.toFixed(2));
}

function timeText(at: number | undefined): string {
  return at === undefined ? "" : new Date(at).toISOString().replace(/\.\d+Z$/, "Z");
}

/** What a lecturer should look at before trusting a row. */
function notesOn(student: Graded, all: readonly Graded[]): string {
  const { name, seed, rows, unknown, moments } = student;
  const others = all.filter((other) => other !== student);
  const paths = (list: Graded[]): string[] => list.map(({ path }) => path);
  const lists: [string, string[]][] = [
    ["same seed as", paths(others.filter((other) => other.seed === seed))],
    [
      "same answers and times as",
      paths(others.filter((other) => other.seed !== seed && shareAny(other.moments, moments))),
    ],
    ["same name as", paths(others.filter((other) => name !== "" && other.name === name))],
    [
      "claims more than its answers earn in",
      rows.filter(({ claimed, mark }) => points(claimed) > points(mark.score)).map(({ id }) => id),
    ],
    ["unknown exercises", unknown],
  ];
  const notes = lists.flatMap(([lead, items]) =>
    items.length > 0 ? `${lead} ${items.join(", ")}` : [],
  );
  return [...(name === "" ? ["no name"] : []), ...notes].join("; ");
}

/** A heading, then a row for each file with a column for each exercise. */
export function summaryTable(all: readonly Graded[], lessons: readonly Section[]): Cell[][] {
  const ids = lessons.flatMap(({ exercises }) => exercises.map(({ id }) => id));
  const counts = ["points", "out_of", "solved", "attempted", "wrong_answers", "solutions_shown"];
  const rowOf = (student: Graded): Cell[] => {
    const { rows } = student;
    const sum = (of: (row: Row) => number): number =>
      rows.reduce((total, row) => total + of(row), 0);
    const times = rows.flatMap(({ lastMoveAt }) => lastMoveAt ?? []);
    return [
      student.path,
      student.name,
      `0x${student.seed}`,
      points(sum(({ mark }) => mark.score)),
      rows.length,
      rows.filter(({ mark }) => mark.score === 1).length,
      times.length,
      sum(({ mark }) => mark.wrongAnswers),
      sum(({ mark }) => mark.solutionsShown),
      timeText(times.length > 0 ? Math.max(...times) : undefined),
      notesOn(student, all),
      ...rows.map(({ mark, lastMoveAt }) => (lastMoveAt === undefined ? "" : points(mark.score))),
    ];
  };
  return [["file", "name", "seed", ...counts, "last_answer", "notes", ...ids], ...all.map(rowOf)];
}

/** A heading, then a row for each exercise of each file. */
export function detailTable(all: readonly Graded[]): Cell[][] {
  const counts = ["points", "wrong_answers", "solutions_shown"];
  const rows = all.flatMap((student) => {
    const notes = notesOn(student, all);
    return student.rows.map(({ lesson, id, kind, mark, lastMoveAt }) => [
      ...[student.path, student.name, lesson, id, kind],
      ...[points(mark.score), mark.wrongAnswers, mark.solutionsShown],
      ...[timeText(lastMoveAt), notes],
    ]);
  });
  return [
    ["file", "name", "lesson", "exercise", "kind", ...counts, "last_answer", "notes"],
    ...rows,
  ];
}
