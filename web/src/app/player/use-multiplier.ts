import { useEffect, useState } from "react";
import { requireModel } from "../../designs/catalog.ts";
import type { Multiplier } from "../../designs/product.ts";
import { fetchMultiplier, retryAfter } from "../fetch-multiplier.ts";

/** While it loads, there is neither a multiplier nor an error. */
export interface MultiplierState {
  multiplier?: Multiplier;
  error?: Error;
  retry(): void;
}

// Every run restores its own snapshots, so the figures of a page can share one model.
const loads = new Map<string, Promise<Multiplier>>();

/** Fetches a model of the catalog once. A failure is not remembered. */
export function sharedMultiplier(id: string): Promise<Multiplier> {
  const known = loads.get(id);
  if (known) return known;
  const load = Promise.resolve(id).then(requireModel).then(fetchMultiplier);
  loads.set(id, load);
  load.catch(() => loads.delete(id));
  return load;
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
