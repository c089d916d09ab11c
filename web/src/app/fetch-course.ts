// The course that the site is published with.
import { create } from "zustand";
import type { PublishedCourse } from "../course/course.ts";
import { COURSE_FILE, COURSE_VERSION } from "../course/paths.ts";

const PREVIEW_INTERVAL_MS = 700;

const useFetched = create<{ course?: PublishedCourse; error?: Error }>(() => ({}));
let latestText: string | undefined;
let hasBegun = false;

async function fetchCourse(): Promise<void> {
  try {
    const response = await fetch(COURSE_FILE, { cache: "no-cache" });
    if (!response.ok) throw new Error(`The server answered ${response.status}.`);
    const text = await response.text();
    if (text !== latestText) {
      const course: PublishedCourse = JSON.parse(text);
      if (course.version !== COURSE_VERSION)
        throw new Error("It needs a newer version of this site.");
      useFetched.setState({ course, error: undefined });
    }
    latestText = text;
  } catch (error) {
    if (!useFetched.getState().course) useFetched.setState({ error: error as Error });
  }
  if (useFetched.getState().course?.preview) setTimeout(fetchCourse, PREVIEW_INTERVAL_MS);
}

export interface LoadedCourse {
  course?: PublishedCourse;
  error?: Error;
  retry(): void;
}

/** Under `modmul serve --course` it follows the folder. */
export function useCourse(): LoadedCourse {
  if (!hasBegun) void fetchCourse();
  hasBegun = true;
  return { ...useFetched(), retry: () => void fetchCourse() };
}
