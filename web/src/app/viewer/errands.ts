// A viewer's work in the Worker, and how far it has come.
import { createStore, type StoreApi } from "zustand";
import type { SearchProgress } from "../../designs/design.ts";
import { type Call, type Outcome, startWork } from "../background.ts";
import type { Offered } from "./in-worker.ts";

const TITLES = { Search: "Searching for a parameter set", Export: "Writing the VCD" };

type Kind = keyof typeof TITLES;

/** Those under way: at most one of each kind. */
export type Errands = StoreApi<
  Partial<Record<Kind, SearchProgress & { title: string; cancel(): void }>>
>;

export function createErrands(): Errands {
  return createStore(() => ({}));
}

export async function runErrand<Result>(
  errands: Errands,
  kind: Kind,
  call: Call<Offered, Result>,
): Promise<Outcome<Result>> {
  errands.getState()[kind]?.cancel();
  const title = TITLES[kind];
  const show = (progress: SearchProgress): void =>
    errands.setState({ [kind]: { ...progress, title, cancel } });
  const { outcome, cancel } = startWork(call, show);
  show({ share: 0, message: "" });

  const end = await outcome;
  if (errands.getState()[kind]?.cancel === cancel) errands.setState({ [kind]: undefined });
  return end.status === "failed" ? { ...end, error: `${title} failed. ${end.error}` } : end;
}
