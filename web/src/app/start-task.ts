import { type Remote, wrap } from "comlink";

export interface Task<Result> {
  /** Undefined if the task was cancelled; rejected if it failed. */
  outcome: Promise<{ result: Result } | undefined>;
  cancel(): void;
}

/** Runs a function of some page's `tasks.ts` in a Worker of its own, which ends with it. */
export function startTask<Tasks, Result>(
  start: (tasks: Remote<Tasks>) => Promise<Result>,
): Task<Result> {
  const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  let cancel = (): void => {};
  const outcome = new Promise<{ result: Result } | undefined>((resolve, reject) => {
    cancel = () => resolve(undefined);
    worker.addEventListener("error", ({ message }) => {
      reject(new Error(message ?? "Its script did not load."));
    });
    start(wrap<Tasks>(worker)).then((result) => resolve({ result }), reject);
  });
  return { outcome: outcome.finally(() => worker.terminate()), cancel };
}
