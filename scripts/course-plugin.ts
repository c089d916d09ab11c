import { join } from "node:path";
import type { Plugin } from "vite";
import { ROOT } from "../wasm/build/paths.ts";
import { readCourseFolder } from "../web/src/cli/course/folder.ts";
import { mistakeText, publish, readCourse } from "../web/src/course/course.ts";
import { COURSE_FILE } from "../web/src/course/paths.ts";

const FOLDER = join(ROOT, "content/course");

function publishedText(): string {
  const { course, mistakes } = readCourse(readCourseFolder(FOLDER));
  if (mistakes.length > 0)
    throw new Error(mistakes.map((one) => mistakeText(FOLDER, one)).join("\n"));
  return JSON.stringify(publish(course, false));
}

/** Publishes the five-week course as `modmul export --course` does a lecturer's own. */
export function shippedCourse(): Plugin {
  return {
    name: "shipped-course",
    configureServer({ middlewares }) {
      middlewares.use(`/${COURSE_FILE}`, (_, response) => response.end(publishedText()));
    },
    generateBundle() {
      this.emitFile({ type: "asset", fileName: COURSE_FILE, source: publishedText() });
    },
  };
}
