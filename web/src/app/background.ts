// Runs a function that some folder's `in-worker.ts` offers. See `worker.ts` for the other side.
import { useEffect, useMemo, useRef, useState } from "react";
import type { SearchProgress } from "../designs/design.ts";

/** Long enough that dragging a slider does not start a Worker for every pixel. */
const START_DELAY_MS = 30;

/** The first parameter of every function in the Worker. All reports arrive before the result. */
export type Report<Progress = SearchProgress> = (progress: Progress) => void;

/** Those functions as the page calls them: without their first parameter. */
export type Callable<Offered> = {
  [Name in keyof Offered]: Offered[Name] extends (
    report: never,
    ...rest: infer Rest
  ) => infer Result
    ? (...rest: Rest) => Promise<Awaited<Result>>
    : never;
};

export type Call<Offered, Result> = (worker: Callable<Offered>) => Promise<Result>;

export type Outcome<Result> =
  | { status: "done"; result: Result }
  | { status: "cancelled" }
  | { status: "failed"; error: string };

/** The call has a Worker of its own, which ends with it. The outcome is never rejected. */
export function startWork<Offered, Result, Progress = SearchProgress>(
  call: Call<Offered, Result>,
  onProgress: Report<Progress>,
): { outcome: Promise<Outcome<Result>>; cancel(): void } {
  const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  let end = (_: Outcome<Result>): void => {};
  const outcome = new Promise<Outcome<Result>>((resolve) => {
    end = (reached) => {
      worker.onmessage = null;
      worker.terminate();
      resolve(reached);
    };
  });
  const fail = ({ message = "Its script did not load." }): void =>
    end({ status: "failed", error: message });
  worker.onerror = fail;
  worker.onmessage = ({ data }) => "progress" in data && onProgress(data.progress);
  import("comlink")
    .then(({ wrap }) => call(wrap(worker) as Callable<Offered>))
    .then((result) => end({ status: "done", result }), fail);
  return { outcome, cancel: () => end({ status: "cancelled" }) };
}

interface WorkState<Result> {
  status: "waiting" | "running" | Outcome<Result>["status"];
  progress?: SearchProgress;
  result?: Result;
  error?: string;
}

export interface Work<Result> extends WorkState<Result> {
  /** Starts work that is waiting, or that has stopped, from its beginning. */
  start(): void;
  cancel(): void;
}

/**
 * Makes the call, and afresh whenever it is another function. With `asksFirst` it waits to be
 * started. What an earlier function gave is never shown for a later one.
 */
export function useWork<Offered, Result>(
  call: Call<Offered, Result> | undefined,
  asksFirst = false,
): Work<Result> {
  const [request, setRequest] = useState<{ call: typeof call }>();
  const attempt = useMemo(() => {
    const isWanted = !asksFirst || request?.call === call;
    return call && isWanted ? { call } : undefined;
  }, [call, asksFirst, request]);
  const [news, setNews] = useState<{ attempt: unknown; state: WorkState<Result> }>();
  const stop = useRef(() => {});

  useEffect(() => {
    if (!attempt) return;
    let isWanted = true;
    const show = (state: WorkState<Result>): void => {
      if (isWanted) setNews({ attempt, state });
    };
    const timer = setTimeout(() => {
      const work = startWork(attempt.call, (progress) => show({ status: "running", progress }));
      stop.current = work.cancel;
      void work.outcome.then(show);
    }, START_DELAY_MS);
    stop.current = () => {
      clearTimeout(timer);
      show({ status: "cancelled" });
    };
    return () => {
      isWanted = false;
      stop.current();
    };
  }, [attempt]);

  const atFirst: WorkState<Result> = { status: attempt ? "running" : "waiting" };
  return {
    ...(attempt && news?.attempt === attempt ? news.state : atFirst),
    start: () => setRequest({ call }),
    cancel: () => stop.current(),
  };
}
