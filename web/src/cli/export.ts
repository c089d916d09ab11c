import * as fs from "node:fs";
import { join } from "node:path";
import { COURSE_FILE } from "../course/paths.ts";
import { need } from "../input/errors.ts";
import { print } from "./output.ts";
import { writeFolder } from "./write-folder.ts";

/** They name the others, so a visitor must not get them before the others are there. */
const WRITTEN_LAST = ["models.json", "index.html", "service-worker.js"];

/** An update that forgets `--course` must not take the lecturer's course off the web. */
function refuseDroppingCourse(folder: string): void {
  const path = join(folder, COURSE_FILE);
  const hasOwn = fs.existsSync(path) && fs.readFileSync(path, "utf8").includes('"isOwn":true');
  need(
    !hasOwn,
    `${folder} holds a course. Add --course FOLDER, or delete its ${COURSE_FILE} first.`,
  );
}

/** `course` is the text of a lecturer's own `course.json`. */
export async function exportSite(site: string, folder: string, course?: string): Promise<void> {
  if (course === undefined) refuseDroppingCourse(folder);
  const built = fs
    .readdirSync(site, { recursive: true, encoding: "utf8" })
    .filter((path) => fs.statSync(join(site, path)).isFile())
    .map((path) => path.replaceAll("\\", "/"));
  const paths = [...new Set([...built, ...(course ? [COURSE_FILE] : [])])].sort(
    (one, other) => WRITTEN_LAST.indexOf(one) - WRITTEN_LAST.indexOf(other),
  );
  const did = await writeFolder(folder, {
    recordFile: "modmul-export.json",
    paths,
    read: (path) => (path === COURSE_FILE && course) || fs.readFileSync(join(site, path)),
  });
  await print(
    `${did} the site${course ? " and the course" : ""} in ${folder}: ${paths.length} files.\n` +
      "Any static web server can serve that folder, under any path.\n",
  );
}
