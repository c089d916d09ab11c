import { proxy, type Remote } from "comlink";
import { create } from "zustand";
import type { SearchProgress } from "../../designs/design.ts";
import type { Multiplier } from "../../designs/product.ts";
import { startTask } from "../start-task.ts";
import { useLab } from "./store.ts";
import type { Report, Tasks } from "./tasks.ts";

const TITLES = { search: "Searching for a parameter set", vcd: "Writing the VCD" };

type TaskName = keyof typeof TITLES;

interface RunningTask extends SearchProgress {
  title: string;
  cancel(): void;
}

/** The tasks under way: at most one of each kind. */
export const useBackground = create<Partial<Record<TaskName, RunningTask>>>(() => ({}));

export function cancelSearch(): void {
  useBackground.getState().search?.cancel();
}

/** Runs a task in a Worker of its own. Resolves to undefined if it is cancelled or fails. */
export async function inBackground<Result>(
  name: TaskName,
  start: (tasks: Remote<Tasks>, report: Report) => Promise<Result>,
): Promise<{ result: Result } | undefined> {
  useBackground.getState()[name]?.cancel();
  const isLatest = (): boolean => useBackground.getState()[name]?.cancel === cancel;
  const show = (progress: SearchProgress): void =>
    useBackground.setState({ [name]: { ...progress, title: TITLES[name], cancel } });
  const report: Report = (progress) => isLatest() && show(progress);
  const { outcome, cancel } = startTask((tasks: Remote<Tasks>) => start(tasks, proxy(report)));

  show({ share: 0, message: "" });
  try {
    return await outcome;
  } catch (error) {
    const message = `${TITLES[name]} failed. ${(error as Error).message}`;
    useLab.setState({ notices: [{ message }] });
    return undefined;
  } finally {
    if (isLatest()) useBackground.setState({ [name]: undefined });
  }
}

/** Makes m known to the design. Resolves to whether the search came to its end. */
export async function searchParameters({ model, design }: Multiplier, m: bigint): Promise<boolean> {
  const outcome = await inBackground("search", (tasks, report) =>
    tasks.search(model.info.id, m, report),
  );
  if (outcome) design.parameterSets?.remember(m, outcome.result);
  return outcome !== undefined;
}
