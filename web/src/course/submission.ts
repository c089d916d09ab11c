// What a student hands in for one assignment.
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import { z } from "zod";
import { ANSWER_FORMAT, emptyAnswerFile, MOST_NAME_CHARACTERS } from "../exercises/answer-file.ts";

const KIND = "modmul-lab-submission";

const schema = z.object({
  format: z.literal(KIND),
  version: z.literal(1),
  assignment: z.string(),
  student: z.string().max(MOST_NAME_CHARACTERS),
  /** Marking ignores its seed and scores. */
  answers: ANSWER_FORMAT.schema,
});

export type Submission = z.infer<typeof schema>;

export const SUBMISSION_FORMAT = {
  version: 1,
  schema,
  holdsWork: ({ answers }: Submission) => ANSWER_FORMAT.holdsWork(answers),
};

/** An id is the same however it is spaced or capitalised. */
export function plainId(text: string): string {
  return text.normalize("NFKC").replace(/\s/g, "").toLowerCase();
}

export function seedOf(assignment: string, student: string): string {
  return bytesToHex(sha256(utf8ToBytes(`${assignment}/${plainId(student)}`))).slice(0, 16);
}

export function emptySubmission(assignment: string, student: string): Submission {
  const answers = emptyAnswerFile(seedOf(assignment, student));
  return { format: KIND, version: 1, assignment, student: plainId(student), answers };
}
