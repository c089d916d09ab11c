// A student's work on the assignments of this site.
import { z } from "zod";
import { useStore } from "zustand";
import type { Assignment } from "../../course/assignment.ts";
import {
  emptySubmission,
  plainId,
  SUBMISSION_FORMAT,
  type Submission,
} from "../../course/submission.ts";
import { type AnswerFile, mergeAnswerFiles } from "../../exercises/answer-file.ts";
import { download } from "../download.ts";
import { SITE } from "../offline/registration.ts";
import type { Notebook } from "../progress/notebook.ts";
import { studentsPart } from "../progress/store.ts";
import { noteExported } from "../storage/files.ts";
import { createSavedStore } from "../storage/saved-store.ts";

const schema = z.object({
  version: z.literal(1),
  /** Who is at the keyboard. The work of anyone before them is kept. */
  student: z.string(),
  submissions: z.array(SUBMISSION_FORMAT.schema),
});

export const assignmentStore = createSavedStore<z.infer<typeof schema>>({
  // Two courses on one server may both have a "week-1".
  key: `modmul-lab:assignments:${SITE.pathname}`,
  version: 1,
  schema,
  initial: () => ({ version: 1, student: "", submissions: [] }),
  holdsWork: ({ submissions }) => submissions.some(SUBMISSION_FORMAT.holdsWork),
});

export function setStudent(typed: string): void {
  assignmentStore.update((stored) => ({ ...stored, student: plainId(typed) }));
}

function find(submissions: Submission[], assignment: string, student: string): Submission {
  const isSame = (one: Submission): boolean =>
    one.assignment === assignment && one.student === student;
  return submissions.find(isSame) ?? emptySubmission(assignment, student);
}

function changeAnswers(
  { assignment, student }: Submission,
  change: (file: AnswerFile) => AnswerFile,
): void {
  assignmentStore.update((stored) => {
    const old = find(stored.submissions, assignment, student);
    const others = stored.submissions.filter((one) => one !== old);
    return { ...stored, submissions: [...others, { ...old, answers: change(old.answers) }] };
  });
}

/** Its student is empty until someone has given an id. */
export function useSubmission({ name }: Assignment): Submission {
  const { student, submissions } = useStore(assignmentStore, ({ value }) => value);
  return find(submissions, name, student);
}

export function notebookOf({ isMarked }: Assignment, submission: Submission): Notebook {
  return {
    file: submission.answers,
    purpose: isMarked ? "marked" : "practice",
    update: (change) => changeAnswers(submission, change),
  };
}

/** As it is stored now, with an answer that was saved as its field was left. */
export function downloadSubmission({ assignment, student }: Submission): void {
  const submission = find(assignmentStore.getState().value.submissions, assignment, student);
  const name = `${assignment}-${student.replace(/[^\p{L}\p{N}]+/gu, "-")}.json`;
  download(name, [`${JSON.stringify(submission, null, 2)}\n`]);
  noteExported(studentsPart(submission.answers));
}

/** Of two answers to one question the later counts. Verilog that is here already stays. */
export function mergeSubmission(incoming: Submission): void {
  changeAnswers(incoming, (own) => mergeAnswerFiles(own, { ...incoming.answers, seed: own.seed }));
  noteExported(studentsPart(incoming.answers));
}
