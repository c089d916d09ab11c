import { workOn } from "../../exercises/answer-file.ts";
import { EXERCISES } from "../../exercises/catalog.ts";
import { markExercise } from "../../exercises/marking.ts";
import { type Hardware, posePuzzle } from "../../exercises/puzzle.ts";
import { fetchModel, sharedMultiplier } from "../fetch-multiplier.ts";
import { noteScore } from "./notebook.ts";
import { lessonNotebook, progressStore } from "./store.ts";

export const PAGE_HARDWARE: Hardware = {
  sound: sharedMultiplier,
  faulty: ({ id }) => fetchModel(`bugs/${id}`),
};

async function markEach(): Promise<void> {
  for (const exercise of EXERCISES) {
    const file = progressStore.getState().value;
    const { seed } = file;
    const { log } = workOn(file, exercise.id);
    const pose = (round: number) => posePuzzle(exercise, { seed, round }, PAGE_HARDWARE);
    const score = log.length === 0 ? 0 : (await markExercise(exercise, log, pose)).score;
    // Another tab may have answered while the model loaded.
    const isCurrent = workOn(progressStore.getState().value, exercise.id).log.length === log.length;
    if (isCurrent) noteScore(lessonNotebook(file), exercise.id, score);
  }
}

/** Brings every stored score into line with its answers, as after an import. */
export function markAll(): void {
  // Without the models the stored scores stand, until each exercise is opened.
  markEach().catch(() => {});
}
