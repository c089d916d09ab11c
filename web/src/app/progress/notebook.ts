// Where an exercise's card keeps its answers: with the lessons' progress, or with an assignment.
import { useEffect, useEffectEvent } from "react";
import {
  type AnswerFile,
  type Entry,
  withEntry,
  withWork,
  workOn,
} from "../../exercises/answer-file.ts";

export interface Notebook {
  file: AnswerFile;
  /** Only a lesson offers new numbers, and a marked assignment gives no verdict. */
  purpose: "lesson" | "practice" | "marked";
  update(change: (file: AnswerFile) => AnswerFile): void;
}

export function ruleIn({ purpose }: Notebook): "practice" | "withheld" {
  return purpose === "marked" ? "withheld" : "practice";
}

export function record({ update }: Notebook, id: string, entry: Omit<Entry, "at">): void {
  const at = Date.now();
  update((file) => withEntry(file, id, { at, ...entry }));
}

export function noteScore(notebook: Notebook, id: string, score: number): void {
  if (workOn(notebook.file, id).score === score) return;
  notebook.update((file) => withWork(file, id, { ...workOn(file, id), score }));
}

/** Notes the score of each new marking. */
export function useScoreInNotebook(
  notebook: Notebook,
  id: string,
  mark: { score: number } | undefined,
): void {
  const note = useEffectEvent((score: number) => noteScore(notebook, id, score));
  useEffect(() => {
    if (mark) note(mark.score);
  }, [mark]);
}

export function noteDraft({ update }: Notebook, id: string, draft: string): void {
  update((file) => withWork(file, id, { ...workOn(file, id), draft }));
}
