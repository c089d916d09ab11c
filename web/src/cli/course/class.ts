// Which of the handed-in files are whose.
import { group, max } from "d3-array";
import { plainId, SUBMISSION_FORMAT, type Submission } from "../../course/submission.ts";
import { decodeSource, decodeText } from "../../input/text.ts";
import { readVersioned } from "../../input/versioned-json.ts";
import { isSource } from "../../tester/sources.ts";
import type { HandedFile, Sender } from "./handed-in.ts";
import type { Roster, Student } from "./roster.ts";

export interface OpenedFile extends HandedFile {
  submission?: Submission;
}

/** A student with all that they have handed in. */
export interface Handing {
  student: Student;
  isOnRoster: boolean;
  sender?: Sender;
  files: OpenedFile[];
}

export interface Papers {
  /** The id that their numbers follow from. */
  id: string;
  submission?: Submission;
  sources: Record<string, string>;
  /** For the student and the lecturer both. */
  troubles: string[];
}

export function openFile(file: HandedFile): OpenedFile {
  if (!file.bytes || isSource(file.path)) return file;
  try {
    const text = decodeText(file.bytes);
    if (!text.includes('"modmul-lab-submission"') && text.includes('"modmul-lab-answers"')) {
      return { ...file, trouble: "is the progress in the lessons, not the file of an assignment" };
    }
    const reading = readVersioned(text, SUBMISSION_FORMAT);
    if (!reading.problem) return { ...file, submission: reading.value };
    return { ...file, trouble: `cannot be read: ${reading.reason}` };
  } catch (error) {
    return { ...file, trouble: `cannot be read: ${(error as Error).message}` };
  }
}

/** The same for "Zoë Roe", "Roe, Zoë" and Canvas's "roezoe". */
function lettersOf(name: string): string {
  const natural = name.split(",").reverse().join("");
  return natural.normalize("NFD").replace(/\P{L}/gu, "").toLowerCase();
}

function bySender({ system, name, number }: Sender, roster: Roster): Student[] {
  if (roster.system === system) return roster.students.filter((one) => one.number === number);
  const lastFirst = (full: string): string =>
    full.includes(",") ? full.replace(",", "") : full.replace(/^(.*) (\S+)$/, "$2$1");
  return roster.students.filter(
    (one) => lettersOf(system === "canvas" ? lastFirst(one.name) : one.name) === lettersOf(name),
  );
}

function wordsOf(text: string): string {
  return ` ${text.replace(/[^\p{L}\p{N}]+/gu, " ")} `;
}

/** The students whose id stands as a word in a path. The part that is nearest the file decides. */
function byPath(path: string, students: readonly Student[]): Student[] {
  for (const part of path.toLowerCase().split("/").reverse()) {
    const hasWord = (id: string): boolean => wordsOf(part).includes(wordsOf(id));
    const named = students.filter(({ ids }) => ids.some(hasWord));
    if (named.length > 0) return named;
  }
  return [];
}

/** What stands for a student of whom nothing else is known: their file's name, or else its folder's. */
function labelOf(path: string, modules: readonly string[]): string {
  const [file = "", folder = ""] = path
    .split("/")
    .reverse()
    .map((part) => part.replace(/\.\w+$/, ""));
  const rest = modules.reduce((name, module) => name.replace(module, ""), file);
  return plainId(rest.replace(/^[\s_-]+|[\s_-]+$/g, "") || folder || file);
}

/** Everyone on the roster, and then all others. The LMS's word goes before a file's own. */
export function sortIntoStudents(
  files: readonly OpenedFile[],
  roster: Roster | undefined,
  modules: readonly string[],
): Handing[] {
  const listed = roster?.students ?? [];
  const strangers = new Map<string, Student>();
  const stranger = (key: string, student: Omit<Student, "cells">): Student => {
    strangers.set(key, strangers.get(key) ?? { ...student, cells: [] });
    return strangers.get(key) as Student;
  };
  const sole = (students: Student[]): Student | undefined =>
    students[1] ? undefined : students[0];
  const ownerOf = ({ path, sender, submission }: OpenedFile): Student => {
    if (sender) {
      const { name, number } = sender;
      return (
        (roster && sole(bySender(sender, roster))) ??
        stranger(`#${number}`, { ids: [], name, number })
      );
    }
    const claimed = submission && plainId(submission.student);
    const known = claimed
      ? listed.filter(({ ids }) => ids.includes(claimed))
      : byPath(path, [...listed, ...strangers.values()]);
    const id = claimed || labelOf(path, modules);
    return sole(known) ?? stranger(id, { ids: [id], name: "" });
  };
  // The ids in the answer files help to place the Verilog.
  const answersFirst = files.toSorted((a, b) => Number(!a.submission) - Number(!b.submission));
  const byStudent = group(answersFirst, ownerOf);
  return [...listed, ...strangers.values()].map((student) => {
    const own = byStudent.get(student) ?? [];
    const sender = own.find((file) => file.sender?.isLate)?.sender ?? own[0]?.sender;
    return { student, isOnRoster: listed.includes(student), sender, files: own };
  });
}

function lastAnswerAt({ submission }: OpenedFile): number {
  const works = Object.values(submission?.answers.exercises ?? {});
  return (
    max(
      works.flatMap(({ log }) => log),
      ({ at }) => at,
    ) ?? 0
  );
}

export function papersOf(
  { student, files }: Handing,
  assignment: string,
  takesVerilog: boolean,
): Papers {
  const troubles = files.flatMap(({ name, path, trouble, submission }) => {
    if (trouble) return `${name} ${trouble}`;
    if (isSource(path) && !takesVerilog)
      return `${name} is Verilog, which this assignment does not ask for`;
    const other = submission && submission.assignment !== assignment;
    return other ? `${name} is for the assignment ${submission.assignment}` : [];
  });
  const answerFiles = files
    .filter(({ submission }) => submission?.assignment === assignment)
    .toSorted((a, b) => lastAnswerAt(a) - lastAnswerAt(b));
  const { name, submission } = answerFiles.at(-1) ?? {};
  if (answerFiles.length > 1)
    troubles.push(`of ${answerFiles.length} answer files, ${name} is marked`);

  const claimed = submission && plainId(submission.student);
  const isTheirs =
    claimed !== undefined && (student.ids.length === 0 || student.ids.includes(claimed));
  const id = (isTheirs ? claimed : student.ids[0]) ?? student.number ?? "";
  if (claimed !== undefined && !isTheirs) {
    troubles.push(
      `${name} was made for the id ${claimed}, and is marked with the numbers of ${id}`,
    );
  }
  const sources = files.flatMap((file) =>
    file.bytes && isSource(file.path) ? [[file.name, decodeSource(file.bytes)] as const] : [],
  );
  return { id, submission, sources: Object.fromEntries(sources), troubles };
}
