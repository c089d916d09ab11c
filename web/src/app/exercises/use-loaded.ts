import { useEffect, useEffectEvent, useState } from "react";

export interface Loaded<Value> {
  /** The latest outcome. While `isCurrent` is false it belongs to an earlier key. */
  value?: Value;
  error?: Error;
  isCurrent: boolean;
  retry(): void;
}

/** Calls `load` whenever `key` changes. */
export function useLoaded<Value>(key: string, load: () => Promise<Value>): Loaded<Value> {
  const [outcome, setOutcome] = useState<{ key: string; value?: Value; error?: Error }>();
  const isCurrent = outcome?.key === key;
  const begin = useEffectEvent(load);

  useEffect(() => {
    if (isCurrent) return;
    let isWanted = true;
    begin().then(
      (value) => isWanted && setOutcome({ key, value }),
      (error: Error) => isWanted && setOutcome({ key, error }),
    );
    return () => {
      isWanted = false;
    };
  }, [key, isCurrent]);

  const { value, error } = outcome ?? {};
  return { value, error, isCurrent, retry: () => setOutcome(undefined) };
}
