import course from "../../../content/lessons/course.json";
import type { Exercise } from "./exercise.ts";

export interface Lesson {
  slug: string;
  /** Its place in the course, from 0. */
  number: number;
  title: string;
  /** Beyond the course on the five papers. */
  isExtra?: boolean;
  exercises: readonly Exercise[];
}

const FILES = import.meta.glob<Exercise[]>("../../../content/exercises/*.ts", {
  import: "default",
  eager: true,
});

export function exercisesOf(slug: string): readonly Exercise[] {
  return FILES[`../../../content/exercises/${slug}.ts`] ?? [];
}

export const LESSONS: readonly Lesson[] = course
  .flatMap(({ lessons, isExtra }) => lessons.map(({ slug, title }) => ({ slug, title, isExtra })))
  .map((lesson, index) => ({ ...lesson, number: index, exercises: exercisesOf(lesson.slug) }));

export const EXERCISES: readonly Exercise[] = LESSONS.flatMap(({ exercises }) => exercises);
