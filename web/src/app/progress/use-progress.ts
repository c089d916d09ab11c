import { workOn } from "../../exercises/answer-file.ts";
import { EXERCISES, exercisesOf } from "../../exercises/catalog.ts";
import { useAnswerFile } from "./store.ts";

export interface Progress {
  solved: number;
  total: number;
}

/** Of one lesson's exercises, or of all. It runs no simulator. */
export function useProgress(lesson?: string): Progress {
  const file = useAnswerFile();
  const exercises = lesson === undefined ? EXERCISES : exercisesOf(lesson);
  const solved = exercises.filter(({ id }) => workOn(file, id).score === 1);
  return { solved: solved.length, total: exercises.length };
}
