// Reads a course's folder from the disk.
import * as fs from "node:fs";
import { extname, join } from "node:path";
import type { CourseFiles } from "../../course/course.ts";
import { FOLDERS, FRONT_PAGE, IMAGE_TYPES, MOST_IMAGE_MEGABYTES } from "../../course/paths.ts";
import { need } from "../../input/errors.ts";

/** Every student downloads all of it. */
const MOST_MEGABYTES = 25;
/** What editors and file managers leave about. */
const LITTER = /(^|\/)([.#][^/]*|Thumbs\.db|desktop\.ini)$|~$/;

function pathsIn(folder: string): string[] {
  const below = FOLDERS.filter((name) => fs.existsSync(join(folder, name))).flatMap((name) =>
    fs
      .readdirSync(join(folder, name), { recursive: true, encoding: "utf8" })
      .map((path) => `${name}/${path.replaceAll("\\", "/")}`),
  );
  const isFile = (path: string): boolean =>
    fs.statSync(join(folder, path), { throwIfNoEntry: false })?.isFile() ?? false;
  const order = new Intl.Collator("en", { numeric: true }).compare;
  return [FRONT_PAGE, ...below.sort(order)].filter((path) => !LITTER.test(path) && isFile(path));
}

/** Changes when any file of the course does. */
export function stampOf(folder: string): string {
  return pathsIn(folder)
    .map((path) => `${path} ${fs.statSync(join(folder, path)).ctimeMs}`)
    .join();
}

export function readCourseFolder(folder: string): CourseFiles {
  const paths = pathsIn(folder);
  const advice = "`modmul course new DIR` writes a sample.";
  need(paths.includes(FRONT_PAGE), `There is no ${join(folder, FRONT_PAGE)}. ${advice}`);
  const files: CourseFiles = { texts: new Map(), images: {}, mistakes: [] };
  let total = 0;
  for (const file of paths) {
    const ending = extname(file).slice(1).toLowerCase();
    const type = file.startsWith("images/") && IMAGE_TYPES[ending];
    const isText = ending === "md" || (ending === "json" && file.startsWith("decks/"));
    if (file.startsWith("images/") ? !type : !isText) continue;
    const megabytes = fs.statSync(join(folder, file)).size / 2 ** 20;
    if (type && megabytes > MOST_IMAGE_MEGABYTES) {
      files.mistakes.push({
        file,
        line: 1,
        message: `An image has ${MOST_IMAGE_MEGABYTES} MB at most.`,
      });
      continue;
    }
    total += megabytes;
    need(total <= MOST_MEGABYTES, `${folder} has over ${MOST_MEGABYTES} MB of text and images.`);
    const bytes = fs.readFileSync(join(folder, file));
    if (type) files.images[file.normalize()] = `data:${type};base64,${bytes.toString("base64")}`;
    else files.texts.set(file, bytes);
  }
  return files;
}
