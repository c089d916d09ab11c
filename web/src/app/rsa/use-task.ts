import { type Remote, transfer } from "comlink";
import { useEffect, useMemo, useRef, useState } from "react";
import type { SearchProgress } from "../../designs/design.ts";
import { startTask } from "../start-task.ts";
import type { Tasks } from "./tasks.ts";
import type { ProgressPort } from "./work.ts";

/** Long enough that dragging a slider does not start a Worker for every pixel. */
const START_DELAY_MS = 30;

export type Start<Result> = (tasks: Remote<Tasks>, progress: ProgressPort) => Promise<Result>;

interface TaskState<Result> {
  status: "waiting" | "running" | "done" | "cancelled" | "failed";
  progress?: SearchProgress;
  result?: Result;
  error?: string;
}

export interface TaskHandle<Result> extends TaskState<Result> {
  /** Starts a task that is waiting, or that has stopped, from its beginning. */
  start(): void;
  cancel(): void;
}

/**
 * Runs `start` in a Worker, and afresh whenever it is another function. With `asksFirst` it waits
 * to be started. What an earlier function gave is never shown for a later one.
 */
export function useTask<Result>(
  start: Start<Result> | undefined,
  asksFirst = false,
): TaskHandle<Result> {
  const [request, setRequest] = useState<{ start: typeof start }>();
  const attempt = useMemo(() => {
    const isWanted = !asksFirst || request?.start === start;
    return start && isWanted ? { start } : undefined;
  }, [start, asksFirst, request]);
  const [news, setNews] = useState<{ attempt: unknown; state: TaskState<Result> }>();
  const cancel = useRef(() => {});

  useEffect(() => {
    if (!attempt) return;
    let isOver = false;
    let endWorker = (): void => {};
    const show = (state: TaskState<Result>): void => {
      if (!isOver) setNews({ attempt, state });
      // A last report may still be on its way.
      isOver ||= state.status !== "running";
    };
    const { port1: inbox, port2: outbox } = new MessageChannel();
    inbox.onmessage = ({ data: progress }) => show({ status: "running", progress });
    const timer = setTimeout(() => {
      const task = startTask((tasks: Remote<Tasks>) =>
        attempt.start(tasks, transfer(outbox, [outbox])),
      );
      endWorker = task.cancel;
      task.outcome.then(
        (outcome) => show({ status: "done", ...outcome }),
        (error: Error) => show({ status: "failed", error: error.message }),
      );
    }, START_DELAY_MS);
    const stop = (): void => {
      isOver = true;
      clearTimeout(timer);
      inbox.close();
      endWorker();
    };
    cancel.current = () => {
      show({ status: "cancelled" });
      stop();
    };
    return stop;
  }, [attempt]);

  const atFirst: TaskState<Result> = { status: attempt ? "running" : "waiting" };
  return {
    ...(attempt && news?.attempt === attempt ? news.state : atFirst),
    start: () => setRequest({ start }),
    cancel: () => cancel.current(),
  };
}
