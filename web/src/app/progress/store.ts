import { useStore } from "zustand";
import {
  ANSWER_FORMAT,
  type AnswerFile,
  type Entry,
  emptyAnswerFile,
  withEntry,
  withWork,
  workOn,
} from "../../exercises/answer-file.ts";
import { download } from "../download.ts";
import { createSavedStore } from "../storage/saved-store.ts";

function newSeed(): string {
  const [seed = 0n] = crypto.getRandomValues(new BigUint64Array(1));
  return seed.toString(16).padStart(16, "0");
}

export const progressStore = createSavedStore<AnswerFile>({
  ...ANSWER_FORMAT,
  key: "modmul-lab:progress",
  initial: () => emptyAnswerFile(newSeed()),
});

export function useAnswerFile(): AnswerFile {
  return useStore(progressStore, ({ value }) => value);
}

/** Stores the seed before the first answer, so that a reload or a second tab asks the same. */
export function keepSeed(): void {
  progressStore.update((file) => file);
}

/** Work belongs to its seed: it must not follow when another tab has started afresh. */
function updateWork(seed: string, change: (file: AnswerFile) => AnswerFile): void {
  progressStore.update((file) => (file.seed === seed ? change(file) : file));
}

export function record(seed: string, id: string, entry: Omit<Entry, "at">): void {
  const at = Date.now();
  updateWork(seed, (file) => withEntry(file, id, { at, ...entry }));
}

export function noteScore(seed: string, id: string, score: number): void {
  if (workOn(progressStore.getState().value, id).score === score) return;
  updateWork(seed, (file) => withWork(file, id, { ...workOn(file, id), score }));
}

export function startAfresh(): void {
  const seed = newSeed();
  progressStore.update(({ name }) => emptyAnswerFile(seed, name));
}

export function exportAnswers(): void {
  const file = progressStore.getState().value;
  const words = file.name.match(/[\p{L}\p{N}]+/gu) ?? [];
  const name = ["modmul-answers", ...words.slice(0, 4)].join("-");
  download(`${name}.json`, [`${JSON.stringify(file, null, 2)}\n`]);
}
