import { bitsIn, hasChanged, type State } from "./recording.ts";
import type { Run } from "./run.ts";
import type { Signal } from "./signals.ts";

/** A signal over a whole run: cycle 0 and each cycle in which it changes, with its new bits. */
export interface Changes {
  cycles: number[];
  /** Undefined where a bit is X or Z. */
  values: (number | bigint | undefined)[];
}

/** The place of the last of the ascending `cycles` that is not after `cycle`; −1 if none is. */
export function changeIndexAt(cycles: readonly number[], cycle: number): number {
  let low = 0;
  let high = cycles.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((cycles[middle] ?? 0) <= cycle) low = middle + 1;
    else high = middle;
  }
  return low - 1;
}

/** The nearest of the ascending `cycles` that is strictly after, or before, `cycle`. */
export function nearestCycle(
  cycles: readonly number[],
  cycle: number,
  direction: 1 | -1,
): number | undefined {
  return cycles[
    direction > 0 ? changeIndexAt(cycles, cycle) + 1 : changeIndexAt(cycles, cycle - 1)
  ];
}

const found = new WeakMap<Run, Map<string, Changes>>();

/** One replay serves all the signals that were not asked for before. */
export function changesOf(run: Run, signals: readonly Signal[]): Changes[] {
  const known = found.get(run) ?? new Map<string, Changes>();
  found.set(run, known);
  const fresh: { signal: Signal; changes: Changes }[] = [];
  const all = signals.map((signal) => {
    const changes = known.get(signal.name) ?? { cycles: [], values: [] };
    if (!known.has(signal.name)) fresh.push({ signal, changes });
    known.set(signal.name, changes);
    return changes;
  });

  let previous: State | undefined;
  for (const frame of fresh.length > 0 ? run.scan() : []) {
    for (const { signal, changes } of fresh) {
      if (previous && !hasChanged(previous, frame, signal)) continue;
      changes.cycles.push(frame.cycle);
      changes.values.push(bitsIn(frame, signal));
    }
    previous = frame;
  }
  return all;
}
