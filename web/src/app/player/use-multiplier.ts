import { useEffect, useState } from "react";
import type { Multiplier } from "../../designs/product.ts";
import { retryAfter, sharedMultiplier } from "../fetch-multiplier.ts";

/** While it loads, there is neither a multiplier nor an error. */
export interface MultiplierState {
  multiplier?: Multiplier;
  error?: Error;
  retry(): void;
}

export function useMultiplier(id: string): MultiplierState {
  const [outcome, setOutcome] = useState<{ id: string; multiplier?: Multiplier; error?: Error }>();
  const { multiplier, error } = outcome?.id === id ? outcome : {};
  const isSettled = multiplier !== undefined || error !== undefined;

  useEffect(() => {
    if (isSettled) return;
    let isWanted = true;
    sharedMultiplier(id).then(
      (loaded) => isWanted && setOutcome({ id, multiplier: loaded }),
      (failure: Error) => isWanted && setOutcome({ id, error: failure }),
    );
    return () => {
      isWanted = false;
    };
  }, [id, isSettled]);

  const retry = (): void => error && retryAfter(error, () => setOutcome(undefined));
  return { multiplier, error, retry };
}
