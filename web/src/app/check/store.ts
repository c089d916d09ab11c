// Outside React, so that the results are still there after a look at a case in the workbench.
import { create } from "zustand";
import type { Base } from "../../cases/case.ts";
import type { Contents } from "../../cases/case-file.ts";
import type { Counts, Status } from "../../cases/judge.ts";
import { requireModel } from "../../designs/catalog.ts";
import type { ModelInfo } from "../../engine/manifest.ts";
import type { Diagnosis } from "../../math/diagnosis/diagnose.ts";
import { startWork } from "../background.ts";
import type { CheckedCase, Progress } from "./check-file.ts";
import type { Files } from "./dropped-file.ts";
import type { Offered } from "./in-worker.ts";

export interface Check {
  file: File;
  stage: "running" | "done" | "cancelled" | "failed";
  /** Undefined until the whole file has been read. */
  contents?: Contents;
  done: number;
  secondsLeft?: number;
  cases: CheckedCase[];
  counts: Counts;
  /** Of all the wrong answers together. */
  diagnosis?: Diagnosis;
  error?: string;
}

interface CheckerState {
  model: ModelInfo;
  /** Undefined leaves it to the file. */
  base: Base | undefined;
  check: Check | undefined;
  /** What the table lists. Undefined is the gravest status that any case has. */
  shown: Status | "all" | undefined;
  page: number;
}

export const useChecker = create<CheckerState>(() => ({
  model: requireModel("arch2-2048"),
  base: undefined,
  check: undefined,
  shown: undefined,
  page: 0,
}));

let cancelRunning: (() => void) | undefined;

export function cancelCheck(): void {
  cancelRunning?.();
}

function begin(file: File): Check {
  cancelCheck();
  cancelRunning = undefined;
  const counts = { passed: 0, failed: 0, skipped: 0 };
  const check: Check = { file, stage: "running", done: 0, cases: [], counts };
  useChecker.setState({ check, shown: undefined, page: 0 });
  return check;
}

function advanced(check: Check, { checked, ...progress }: Progress): Check {
  const counts = { ...check.counts };
  for (const { status } of checked) counts[status] += 1;
  return { ...check, ...progress, counts, cases: check.cases.concat(checked) };
}

export async function runCheck(file: File): Promise<void> {
  let check = begin(file);
  const { model, base } = useChecker.getState();
  const update = (next: Check): void => {
    if (cancelRunning !== cancel || check.stage !== "running") return;
    check = next;
    useChecker.setState({ check });
  };
  const { outcome, cancel } = startWork<Offered, Diagnosis | undefined, Progress>(
    (worker) => worker.checkCaseFile({ kind: "catalog", id: model.id }, file, base),
    (progress) => update(advanced(check, progress)),
  );
  cancelRunning = cancel;
  const end = await outcome;
  const diagnosis = end.status === "done" ? end.result : undefined;
  update({
    ...check,
    stage: end.status,
    diagnosis,
    error: end.status === "failed" ? end.error : undefined,
  });
}

export function checkFiles([file, ...others]: Files): void {
  if (others.length === 0) {
    void runCheck(file);
    return;
  }
  const error = `it came with ${others.length} more. Drop one file at a time.`;
  useChecker.setState({ check: { ...begin(file), stage: "failed", error } });
}

/** The file on the page is checked again with the new settings. */
export function changeSettings(settings: Partial<Pick<CheckerState, "model" | "base">>): void {
  useChecker.setState(settings);
  const file = useChecker.getState().check?.file;
  if (file) void runCheck(file);
}
