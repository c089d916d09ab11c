import { useStore } from "zustand";
import {
  ANSWER_FORMAT,
  type AnswerFile,
  emptyAnswerFile,
  mergeAnswerFiles,
  workOn,
} from "../../exercises/answer-file.ts";
import { EXERCISES, exercisesOf } from "../../exercises/catalog.ts";
import { LADDER } from "../../exercises/ladder/rung.ts";
import { download } from "../download.ts";
import { noteExported } from "../storage/files.ts";
import { createSavedStore } from "../storage/saved-store.ts";
import type { Notebook } from "./notebook.ts";

function newSeed(): string {
  const [seed = 0n] = crypto.getRandomValues(new BigUint64Array(1));
  return seed.toString(16).padStart(16, "0");
}

export const progressStore = createSavedStore<AnswerFile>({
  ...ANSWER_FORMAT,
  key: "modmul-lab:progress",
  initial: () => emptyAnswerFile(newSeed()),
  originOf: ({ seed }) => seed,
});

// Tabs that cannot agree on a seed through storage do so here, or their answers could not be
// merged once there is room. Null asks for the others' seed.
const otherTabs = new BroadcastChannel("modmul-lab:seed:1");
otherTabs.onmessage = ({ data: seed }: MessageEvent<string | null>) => {
  const { failure, value } = progressStore.getState();
  if (!failure) return;
  if (seed === null) otherTabs.postMessage(value.seed);
  else progressStore.update((file) => (ANSWER_FORMAT.holdsWork(file) ? file : { ...file, seed }));
};
progressStore.subscribe(({ failure }, before) => {
  if (failure && !before.failure) otherTabs.postMessage(null);
});

export function useAnswerFile(): AnswerFile {
  return useStore(progressStore, ({ value }) => value);
}

/** Of one lesson's exercises or the ladder's, or of all the lessons'. It runs no simulator. */
export function useProgress(lesson?: string): { solved: number; total: number } {
  const file = useAnswerFile();
  const ofLesson = lesson === LADDER.slug ? LADDER.exercises : exercisesOf(lesson ?? "");
  const exercises = lesson === undefined ? EXERCISES : ofLesson;
  const solved = exercises.filter(({ id }) => workOn(file, id).score === 1);
  return { solved: solved.length, total: exercises.length };
}

/** Stores the seed before the first answer, so that a reload or a second tab asks the same. */
export function keepSeed(): void {
  progressStore.update((file) => file);
}

/** Work belongs to its seed: it must not follow when another tab has started afresh. */
export function lessonNotebook(file: AnswerFile): Notebook {
  return {
    file,
    purpose: "lesson",
    update: (change) =>
      progressStore.update((stored) => (stored.seed === file.seed ? change(stored) : stored)),
  };
}

export function startAfresh(): void {
  const seed = newSeed();
  progressStore.update(({ name }) => emptyAnswerFile(seed, name));
}

/** Merges a file of the same seed. Any other replaces the answers, and the name if it has one. */
export function importAnswers(incoming: AnswerFile): void {
  progressStore.update((own) => {
    if (own.seed === incoming.seed) return mergeAnswerFiles(own, incoming);
    return incoming.name.trim() ? incoming : { ...incoming, name: own.name };
  });
  noteExported(studentsPart(incoming));
}

/** A file without its scores, which change when it is merely marked again. */
export function studentsPart({ name, seed, exercises }: AnswerFile): object {
  const logs = Object.entries(exercises).map(([id, { log, draft }]) => [
    id,
    draft ? { log, draft } : log,
  ]);
  return { name, seed, logs: Object.fromEntries(logs) };
}

export function exportAnswers(): void {
  const file = progressStore.getState().value;
  const words = file.name.match(/[\p{L}\p{N}]+/gu) ?? [];
  const name = ["modmul-answers", ...words.slice(0, 4)].join("-");
  download(`${name}.json`, [`${JSON.stringify(file, null, 2)}\n`]);
  noteExported(studentsPart(file));
}
