// A course for `export`, `serve` and `grade`, and the commands under `modmul course`.
import * as fs from "node:fs";
import { dirname, join } from "node:path";
import { checkCourse } from "../../course/check.ts";
import { type Course, mistakeText, publish, readCourse } from "../../course/course.ts";
import { LESSONS } from "../../exercises/catalog.ts";
import { LADDER } from "../../exercises/ladder/rung.ts";
import { InputError, need } from "../../input/errors.ts";
import { fileError } from "../files.ts";
import { folderHardware, MODELS_FOLDER } from "../load.ts";
import { formatTable, print } from "../output.ts";
import { readCourseFolder, stampOf } from "./folder.ts";

const TEMPLATES = import.meta.glob<string>("../../../../content/{course,sample-course}/**/*", {
  query: "?raw",
  import: "default",
  eager: true,
});
const IGNORED = "# Students' work and marks stay out of git.\n*.csv\n*.zip\n*-feedback/\n";

export const HARDWARE = folderHardware(MODELS_FOLDER);

async function examineFolder(folder: string): Promise<{ course: Course; mistakes: string[] }> {
  try {
    const reading = readCourse(readCourseFolder(folder));
    const mistakes = await checkCourse(reading, HARDWARE);
    return { course: reading.course, mistakes: mistakes.map((one) => mistakeText(folder, one)) };
  } catch (error) {
    throw fileError("read", folder, error as Error);
  }
}

/** Throws all its mistakes. */
export async function loadCourse(folder: string): Promise<Course> {
  const { course, mistakes } = await examineFolder(folder);
  if (mistakes.length > 0) throw new InputError(mistakes.join("\nerror: "));
  return course;
}

export async function publishedText(folder: string): Promise<string> {
  return JSON.stringify(publish(await loadCourse(folder), true));
}

/**
 * Gives the course as it is now. While it has mistakes, that is the last sound one, since a mistake
 * may be an answer in the wrong place.
 */
export async function previewOf(folder: string): Promise<() => Promise<string>> {
  let sound: Course = readCourse({ texts: new Map(), images: {}, mistakes: [] }).course;
  const read = async (): Promise<string> => {
    const { course, mistakes } = await examineFolder(folder).catch(({ message }: Error) => ({
      course: sound,
      mistakes: [message],
    }));
    if (mistakes.length === 0) sound = course;
    console.error(
      mistakes.map((one) => `error: ${one}`).join("\n") || `${folder} has no mistakes.`,
    );
    return JSON.stringify({ ...publish(sound, true), preview: { mistakes } });
  };
  // A folder that is no course at all is refused at once.
  readCourseFolder(folder);
  let latest = { stamp: stampOf(folder), text: read() };
  await latest.text;
  return () => {
    const stamp = stampOf(folder);
    if (stamp !== latest.stamp) latest = { stamp, text: read() };
    return latest.text;
  };
}

export async function checkFolder(folder: string): Promise<void> {
  const { decks, assignments, pages } = await loadCourse(folder);
  const counts = Object.entries({ decks, assignments, pages }).map(
    ([kind, files]) => `${kind}: ${Object.keys(files).length}`,
  );
  await print(`${folder} has no mistakes (${counts.join(", ")}).\n`);
}

export async function newCourse(
  folder: string,
  { fiveWeeks }: { fiveWeeks?: true },
): Promise<void> {
  need(folder !== "", "The folder's name is empty.");
  const source = `../../../../content/${fiveWeeks ? "course" : "sample-course"}/`;
  const files = Object.entries(TEMPLATES)
    .filter(([path]) => path.startsWith(source))
    .map(([path, text]) => [path.slice(source.length), text] as const);
  try {
    fs.mkdirSync(folder, { recursive: true });
    const other = fs.readdirSync(folder).find((name) => !name.startsWith("."));
    need(!other, `${folder} is not empty: it holds ${other}. Nothing was written.`);
    for (const [path, text] of files) {
      fs.mkdirSync(dirname(join(folder, path)), { recursive: true });
      fs.writeFileSync(join(folder, path), text);
    }
    if (!fs.existsSync(join(folder, ".gitignore")))
      fs.writeFileSync(join(folder, ".gitignore"), IGNORED);
  } catch (error) {
    throw fileError("write", folder, error as Error);
  }
  await print(
    `Wrote a course of ${files.length} files in ${folder}. Begin with course.md.\n` +
      "`modmul serve --course FOLDER` shows it as you edit.\n",
  );
}

export async function listExercises(): Promise<void> {
  const rows = [...LESSONS, LADDER].flatMap(({ slug, exercises }) =>
    exercises.map(({ id, kind, title }) => [id, kind, slug, title]),
  );
  await print(formatTable([["id", "kind", "lesson", "title"], ...rows]));
}
