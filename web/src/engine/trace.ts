import { NUMBER_BITS, readBigInt, readNumber, sameBits } from "./bits.ts";
import type { Run } from "./run.ts";
import type { Signal } from "./signals.ts";

/** A signal over a whole run: cycle 0 and each cycle in which it changes, with its new bits. */
export interface Trace {
  cycles: number[];
  values: (number | bigint)[];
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

const traced = new WeakMap<Run, Map<string, Trace>>();

/** One replay serves all the signals that have not been traced before. */
export function tracesOf(run: Run, signals: readonly Signal[]): Trace[] {
  const known = traced.get(run) ?? new Map<string, Trace>();
  traced.set(run, known);
  const fresh: { signal: Signal; trace: Trace }[] = [];
  const traces = signals.map((signal) => {
    const trace = known.get(signal.name) ?? { cycles: [], values: [] };
    if (!known.has(signal.name)) fresh.push({ signal, trace });
    known.set(signal.name, trace);
    return trace;
  });

  let previous: DataView | undefined;
  for (const { cycle, view } of fresh.length > 0 ? run.scan() : []) {
    for (const { signal, trace } of fresh) {
      if (previous && sameBits(previous, view, signal)) continue;
      const read = signal.type.width <= NUMBER_BITS ? readNumber : readBigInt;
      trace.cycles.push(cycle);
      trace.values.push(read(view, signal));
    }
    previous = view;
  }
  return traces;
}

/** The cycles in which a signal differs from the cycle before. */
export function changesOf(run: Run, signal: Signal): number[] {
  return tracesOf(run, [signal]).flatMap(({ cycles }) => cycles.slice(1));
}
