import { useEffect, useEffectEvent, useState } from "react";
import { flushSync } from "react-dom";
import { retryAfter } from "./fetch-multiplier.ts";

/** While it loads, there is neither a value nor an error. */
export interface Loaded<Value> {
  value?: Value;
  error?: Error;
  isLoading: boolean;
  /** The last value that loaded, which may belong to an earlier key. */
  latest?: Value;
  retry(): void;
}

interface Outcome<Value> extends Pick<Loaded<Value>, "error" | "latest"> {
  key?: unknown;
}

/** Calls `load`, with the latest value, for each new `key` but undefined. The later load wins. */
export function useLoaded<Value>(
  key: string | object | undefined,
  load: (latest: Value | undefined) => Promise<Value>,
): Loaded<Value> {
  const [outcome, setOutcome] = useState<Outcome<Value>>({});
  const { latest } = outcome;
  const isLoading = key !== undefined && outcome.key !== key;
  const begin = useEffectEvent(() => load(latest));

  useEffect(() => {
    if (!isLoading) return;
    let isWanted = true;
    // At once, so that what was at hand already is painted without a frame of "Loading…".
    const settle = (news: Outcome<Value>): void => {
      if (isWanted) flushSync(() => setOutcome((old) => ({ latest: old.latest, key, ...news })));
    };
    begin().then(
      (value) => settle({ latest: value }),
      (error: Error) => settle({ error }),
    );
    return () => {
      isWanted = false;
    };
  }, [key, isLoading]);

  const error = isLoading ? undefined : outcome.error;
  const value = isLoading || error ? undefined : latest;
  const retry = (): void => retryAfter(error, () => setOutcome({ latest }));
  return { value, error, isLoading, latest, retry };
}
