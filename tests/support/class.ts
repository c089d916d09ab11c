// A class that takes the sample course.
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { parse } from "csv-parse/sync";
import { strToU8, zipSync } from "fflate";
import { readCourseFolder } from "../../web/src/cli/course/folder.ts";
import { readCourse } from "../../web/src/course/course.ts";
import { poseQuestion } from "../../web/src/course/question.ts";
import { emptySubmission } from "../../web/src/course/submission.ts";
import { withEntry } from "../../web/src/exercises/answer-file.ts";
import { hardware, puzzleOf, rightMoves } from "./exercises.ts";

export const SAMPLE = resolve("content/sample-course");
export const SOLUTION = readFileSync(`${SAMPLE}/solutions/mod_multiply.sv`, "utf8");
export const HOMEWORK = courseIn(SAMPLE).assignments["week-1"];

export function courseIn(folder) {
  return readCourse(readCourseFolder(folder)).course;
}

/** The right answer to each of the homework's questions, for this student's numbers. */
export async function answersOf(student) {
  const { seed } = emptySubmission(HOMEWORK.name, student).answers;
  const answers = {};
  for (const item of HOMEWORK.items) {
    if (item.kind === "question") {
      answers[item.id] = (await poseQuestion(item, seed, hardware)).answer;
    }
    if (item.kind === "exercise") {
      answers[item.id] = rightMoves(await puzzleOf(item.id, seed))[0].value;
    }
  }
  return answers;
}

let clock = 1.8e12;

/** The text of a hand-in file. A list of answers is given one after another. */
export function handIn(student, answers) {
  const submission = emptySubmission(HOMEWORK.name, student);
  for (const [id, given] of Object.entries(answers)) {
    for (const value of [given].flat()) {
      const entry = { at: clock++, round: 0, move: { type: "value", value } };
      submission.answers = withEntry(submission.answers, id, entry);
    }
  }
  return JSON.stringify(submission);
}

export async function rightHandIn(student) {
  return handIn(student, await answersOf(student));
}

export function zipOf(files) {
  const bytesOf = (content) => (typeof content === "string" ? strToU8(content) : content);
  return zipSync(Object.fromEntries(Object.entries(files).map(([p, one]) => [p, bytesOf(one)])));
}

export function rowsBy(column, csv) {
  const rows = parse(csv, { columns: true, bom: true });
  return Object.fromEntries(rows.map((row) => [row[column], row]));
}
