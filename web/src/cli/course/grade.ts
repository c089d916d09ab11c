// `modmul grade --course`
import { dirname, join } from "node:path";
import { greatest, rollups } from "d3-array";
import type { DateTime } from "luxon";
import pLimit from "p-limit";
import type { Assignment } from "../../course/assignment.ts";
import { deadlineOf } from "../../course/check.ts";
import type { Course } from "../../course/course.ts";
import { type Marker, markWork, requireExercise } from "../../course/marking.ts";
import { entryOf } from "../../course/paths.ts";
import { seedOf } from "../../course/submission.ts";
import { InputError, need } from "../../input/errors.ts";
import { decodeSource } from "../../input/text.ts";
import { progressLine } from "../progress.ts";
import { guardOutputs } from "../write-file.ts";
import { writeFolder } from "../write-folder.ts";
import { writeMarks } from "../write-marks.ts";
import { type Handing, type OpenedFile, openFile, papersOf, sortIntoStudents } from "./class.ts";
import { feedbackName, feedbackPage } from "./feedback.ts";
import { readHandedIn } from "./handed-in.ts";
import { LabPool, THREADS } from "./lab-pool.ts";
import { HARDWARE, loadCourse } from "./publish.ts";
import { type Marked, marksTable, summaryText } from "./report.ts";
import { momentOf, type Roster, readRoster } from "./roster.ts";

const SECONDS_PER_DESIGN = 60;
/** Our own table, or one for Canvas or Moodle that has marks from us. */
const EARLIER_MARKS =
  /^\ufeff?(id,name,points,|Student,ID,.*\nPoints Possible,|Identifier,[\s\S]* of [\d.]+ points)/;

interface Options {
  course: string;
  assignment?: string;
  roster?: string;
  times?: string;
  feedback?: string;
  seconds?: number;
  out?: string;
  force?: true;
}

function modulesOf({ items }: Assignment): string[] {
  return items.flatMap((item) => {
    const written = item.kind === "exercise" ? requireExercise(item.id) : item;
    return "module" in written ? written.module : [];
  });
}

/** The one that is named, or else the one that most of the files are for. */
function chooseAssignment(
  { assignments }: Course,
  files: OpenedFile[],
  given?: string,
): Assignment {
  const all = Object.values(assignments);
  const namesFor = ({ submission, bytes }: OpenedFile): string[] => {
    if (submission) return [submission.assignment];
    const words = new Set(bytes && decodeSource(bytes).match(/\w+/g));
    const fitting = all.filter((one) => modulesOf(one).some((module) => words.has(module)));
    return fitting.length === 1 ? fitting.map(({ name }) => name) : [];
  };
  const votes = rollups(files.flatMap(namesFor), ({ length }) => length, String);
  const [likeliest, count] = greatest(votes, ([, length]) => length) ?? [];
  const isClear = votes.filter(([, length]) => length === count).length === 1;
  const name = given ?? (all.length === 1 ? all[0]?.name : isClear ? likeliest : undefined);
  const assignment = entryOf(assignments, name ?? "");
  if (assignment) return assignment;
  const names = Object.keys(assignments).join(", ") || "none";
  throw new InputError(`Say which assignment to mark, with --assignment. The course has ${names}.`);
}

/** By the LMS's record, never by a time in the student's own file. */
function latenessOf(
  { student, sender }: Handing,
  deadline?: DateTime,
  times?: Roster,
): string | undefined {
  const timed = times?.students.find(({ ids }) => ids.some((id) => student.ids.includes(id)));
  const submitted = timed?.submitted ?? student.submitted;
  if (!deadline || !submitted) return sender?.isLate ? "Canvas has it as late" : undefined;
  const moment = momentOf(submitted, deadline.zone);
  return moment > deadline ? `handed in at ${moment.toFormat("yyyy-LL-dd HH:mm")}` : undefined;
}

async function markAll(students: Marked[], assignment: Assignment, seconds: number): Promise<void> {
  const present = students.filter(({ files }) => files.length > 0);
  const pool = new LabPool(seconds);
  const marker: Marker = { hardware: HARDWARE, judge: (rung, files) => pool.judge(rung, files) };
  const hasVerilog = ({ sources, submission }: Marked): boolean =>
    Object.keys(sources).length > 0 || submission?.answers.version === 2;
  if (modulesOf(assignment).length > 0 && present.some(hasVerilog)) await pool.start();
  const progress = progressLine("student");
  let done = 0;
  await pLimit(THREADS).map(present, async (one) => {
    const work = {
      seed: seedOf(assignment.name, one.id),
      answers: one.submission?.answers,
      sources: one.sources,
    };
    one.marks = await markWork(assignment, work, marker);
    progress.update(++done, present.length);
  });
  progress.clear();
  await pool.close();
}

export async function grade(paths: string[], options: Options): Promise<void> {
  const { out, seconds = SECONDS_PER_DESIGN } = options;
  const inputs = [...paths, options.roster, options.times];
  await guardOutputs([{ flag: "--out", path: out, start: EARLIER_MARKS }], inputs, options.force);
  const course = await loadCourse(options.course);
  const roster = options.roster === undefined ? undefined : await readRoster(options.roster);
  const times = options.times === undefined ? undefined : await readRoster(options.times);
  need(
    !times || times.students.some(({ submitted }) => submitted),
    `${options.times} needs a column headed submitted.`,
  );
  const files = (await readHandedIn(paths)).map(openFile);
  need(files.length > 0, `There are no files in ${paths.join(", ")}.`);
  const assignment = chooseAssignment(course, files, options.assignment);
  const deadline = deadlineOf(assignment);
  need(
    !times || deadline !== undefined,
    `--times needs a deadline: ${assignment.name} has no due:.`,
  );

  const modules = modulesOf(assignment);
  const all = sortIntoStudents(files, roster, modules).map((handing): Marked => {
    const late = handing.files.length > 0 ? latenessOf(handing, deadline, times) : undefined;
    const papers = papersOf(handing, assignment.name, modules.length > 0);
    return { ...handing, ...papers, late, marks: [] };
  });
  await markAll(all, assignment, seconds);
  await writeMarks(marksTable(all, assignment, roster), out);
  process.stderr.write(summaryText(all, assignment, roster !== undefined));

  const pages = new Map<string, string>();
  for (const one of all.filter(({ marks }) => marks.length > 0)) {
    const name = feedbackName(one);
    pages.set(
      pages.has(name) ? `${pages.size}-${name}` : name,
      feedbackPage(one, assignment, course.images),
    );
  }
  const folder = options.feedback ?? join(dirname(out ?? "."), `${assignment.name}-feedback`);
  const read = (path: string): string => pages.get(path) ?? "";
  await writeFolder(folder, {
    recordFile: ".modmul-feedback.json",
    paths: [...pages.keys()],
    read,
  });
  const hasTimes = times !== undefined || all.some(({ student }) => student.submitted);
  if (deadline && !hasTimes)
    console.error("No submission times were given, so the deadline was not checked.");
  console.error(
    `Marked ${pages.size} of ${all.length} for ${assignment.name}. Their feedback is in ${folder}.`,
  );
}
