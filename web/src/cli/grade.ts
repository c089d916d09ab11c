import type { Build } from "../compiler/compile.ts";
import type { Project } from "../compiler/front/elaborate.ts";
import { type AnswerFile, readAnswerFile } from "../exercises/answer-file.ts";
import { LESSONS } from "../exercises/catalog.ts";
import {
  detailTable,
  type Graded,
  gradeFile,
  type Row,
  type Section,
  summaryTable,
} from "../exercises/grade.ts";
import { judgeSource } from "../exercises/ladder/judge.ts";
import { type Judge, LADDER } from "../exercises/ladder/rung.ts";
import type { Hardware } from "../exercises/puzzle.ts";
import { InputError, need } from "../input/errors.ts";
import { quoted } from "../math/format-number.ts";
import { readText } from "./files.ts";
import { EXIT_BAD_INPUT } from "./output.ts";
import { guardOutputs } from "./write-file.ts";
import { writeMarks } from "./write-marks.ts";
import { compileInTime, loadYosys } from "./yosys.ts";

export interface GradeOptions {
  lesson?: string[];
  detail?: true;
  out?: string;
  force?: true;
}

function chooseLessons(slugs: readonly string[] | undefined): readonly Section[] {
  const all = [...LESSONS, { ...LADDER, isExtra: true }];
  const known = all.map(({ slug }) => slug);
  const stranger = slugs?.find((slug) => !known.includes(slug));
  if (stranger !== undefined) {
    throw new InputError(`There is no lesson ${quoted(stranger)}. There are ${known.join(", ")}.`);
  }
  return all.filter(({ slug }) => slugs?.includes(slug) ?? true);
}

const judge: Judge = async (rung, source) => {
  const yosys = await loadYosys(`Marking ${LADDER.slug} compiles RTL`);
  const compile = (project: Project, clock?: string): Build => compileInTime(yosys, project, clock);
  return (await judgeSource(rung, source, compile)).miss;
};

/** A class is not marked down for an extra section that nobody in it has tried. */
function withoutUntriedExtras(
  lessons: readonly Section[],
  all: readonly Graded[],
): [readonly Section[], readonly Graded[]] {
  const tried = all.flatMap(({ rows }) =>
    rows.filter(({ lastMoveAt }) => lastMoveAt !== undefined),
  );
  const counted = lessons.filter(
    ({ slug, isExtra }) => !isExtra || tried.some(({ lesson }) => lesson === slug),
  );
  const counts = ({ lesson }: Row): boolean => counted.some(({ slug }) => slug === lesson);
  return [counted, all.map((one) => ({ ...one, rows: one.rows.filter(counts) }))];
}

async function readAnswers(path: string): Promise<AnswerFile> {
  const text = await readText(path);
  need(
    !text.includes('"modmul-lab-submission"'),
    `${path} is for an assignment. Add --course FOLDER.`,
  );
  const reading = readAnswerFile(text);
  if (reading.problem) throw new InputError(`Cannot grade ${path}: ${reading.reason}.`);
  return reading.value;
}

/** A file that cannot be read is named, and costs the others nothing. */
export async function grade(
  paths: string[],
  options: GradeOptions,
  hardware: Hardware,
): Promise<void> {
  const lessons = chooseLessons(options.lesson);
  const { out } = options;
  // `--out *.json`, with the CSV's name forgotten, must not cost the first student's work.
  const output = { flag: "--out", path: out, start: /^\ufeff?file,name,/ };
  await guardOutputs([output], paths, options.force);
  const graded: Graded[] = [];
  for (const path of new Set(paths)) {
    try {
      graded.push(
        await gradeFile({ path, file: await readAnswers(path) }, lessons, hardware, judge),
      );
    } catch (error) {
      const { message } = error as Error;
      const isNamed = error instanceof InputError;
      console.error(isNamed ? `error: ${message}` : `internal error: ${path}: ${message}`);
      process.exitCode = EXIT_BAD_INPUT;
    }
  }
  if (graded.length === 0) return;

  const [shown, marks] = options.lesson ? [lessons, graded] : withoutUntriedExtras(lessons, graded);
  const table = options.detail ? detailTable(marks) : summaryTable(marks, shown);
  await writeMarks(table, out);
}
