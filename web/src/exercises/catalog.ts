import type { Exercise, ExerciseSet } from "./exercise.ts";

export interface Lesson extends ExerciseSet {
  slug: string;
}

const SETS = import.meta.glob<ExerciseSet>("../../../content/exercises/*.ts", {
  import: "default",
  eager: true,
});

/** In the order of the course. */
export const LESSONS: readonly Lesson[] = Object.entries(SETS)
  .map(([path, set]) => ({ ...set, slug: path.replace(/^.*\/|\.ts$/g, "") }))
  .sort((a, b) => a.number - b.number);

export const EXERCISES: readonly Exercise[] = LESSONS.flatMap(({ exercises }) => exercises);

export function exercisesOf(slug: string): readonly Exercise[] {
  return LESSONS.find((lesson) => lesson.slug === slug)?.exercises ?? [];
}
