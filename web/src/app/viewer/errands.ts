// A viewer's work in the Worker, and how far it has come.
import { createStore, type StoreApi } from "zustand";
import type { SearchProgress } from "../../designs/design.ts";
import { type Callable, type Outcome, type Report, startWork } from "../background.ts";
import type { Offered } from "./in-worker.ts";

const TITLES = {
  Search: "Searching for a parameter set",
  Export: "Writing the VCD",
  Core: "Writing the core",
  Compile: "Compiling",
  Test: "Testing",
  Area: "Synthesizing",
  Sweep: "Measuring",
  Read: "Reading the trace",
};

export type ErrandKind = keyof typeof TITLES;

/** Those under way: at most one of each kind. */
export type Errands = StoreApi<
  Partial<Record<ErrandKind, SearchProgress & { title: string; cancel(): void }>>
>;

export function createErrands(): Errands {
  return createStore(() => ({}));
}

export async function runErrand<Result, Work = Offered>(
  errands: Errands,
  kind: ErrandKind,
  call: (worker: Callable<Work>, report: Report) => Promise<Result>,
): Promise<Outcome<Result>> {
  errands.getState()[kind]?.cancel();
  const title = TITLES[kind];
  let isOver = false;
  const cancel = (): void => work.cancel();
  const show = (progress: SearchProgress): void => {
    if (!isOver) errands.setState({ [kind]: { ...progress, title, cancel } });
  };
  show({ message: "" });
  const work = startWork<Work, Result>((worker) => call(worker, show), show);

  const end = await work.outcome;
  isOver = true;
  if (errands.getState()[kind]?.cancel === cancel) errands.setState({ [kind]: undefined });
  return end.status === "failed" ? { ...end, error: `${title} failed. ${end.error}` } : end;
}
