import { changesOf } from "./changes.ts";
import type { Run } from "./run.ts";
import type { Signal } from "./signals.ts";

export { changeIndexAt, nearestCycle } from "./changes.ts";

/** @deprecated Use `Changes`. */
export interface Trace {
  cycles: number[];
  values: (number | bigint)[];
}

export const tracesOf = changesOf as (run: Run, signals: readonly Signal[]) => Trace[];
