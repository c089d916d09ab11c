import { proxy, type Remote, wrap } from "comlink";
import { create } from "zustand";
import type { SearchProgress } from "../../designs/design.ts";
import type { Multiplier } from "../../designs/product.ts";
import type { Report, Tasks } from "../worker.ts";
import { useLab } from "./store.ts";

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
export function inBackground<Result>(
  name: TaskName,
  start: (tasks: Remote<Tasks>, report: Report) => Promise<Result>,
): Promise<{ result: Result } | undefined> {
  useBackground.getState()[name]?.cancel();
  const worker = new Worker(new URL("../worker.ts", import.meta.url), { type: "module" });
  return new Promise((resolve) => {
    let isOver = false;
    const end = (outcome?: { result: Result }): void => {
      if (isOver) return;
      isOver = true;
      worker.terminate();
      useBackground.setState({ [name]: undefined });
      resolve(outcome);
    };
    const fail = ({ message = "Its script did not load." }: { message?: string }): void => {
      if (!isOver)
        useLab.setState({ notices: [{ message: `${TITLES[name]} failed. ${message}` }] });
      end();
    };
    const report: Report = (progress) => {
      const task = { ...progress, title: TITLES[name], cancel: () => end() };
      if (!isOver) useBackground.setState({ [name]: task });
    };

    report({ share: 0, message: "" });
    worker.addEventListener("error", fail);
    start(wrap<Tasks>(worker), proxy(report)).then((result) => end({ result }), fail);
  });
}

/** Makes m known to the design. Resolves to whether the search came to its end. */
export async function searchParameters({ model, design }: Multiplier, m: bigint): Promise<boolean> {
  const outcome = await inBackground("search", (tasks, report) =>
    tasks.search(model.info.id, m, report),
  );
  if (outcome) design.parameterSets?.remember(m, outcome.result);
  return outcome !== undefined;
}
