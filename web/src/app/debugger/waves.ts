import { changesOf } from "../../engine/changes.ts";
import type { Run } from "../../engine/run.ts";
import type { Signal } from "../../engine/signals.ts";
import type { Format, Watch } from "../../links/scene.ts";
import { at, range } from "../../math/arrays.ts";
import type { Radix } from "../../math/format-number.ts";
import type { ExpectedValues, Wave } from "../../views/waveform/paint.ts";
import { defaultFormat, formatBits } from "./format-value.ts";

export interface WatchedWave extends Omit<Wave, "isSelected"> {
  signal: Signal;
  formatName: Format;
}

function expectedValues({ ledger }: Run, name: string): ExpectedValues | undefined {
  const events = ledger
    .trackersOf(name)
    .flatMap((tracker) =>
      range(tracker.seen).map((place) => {
        const index = tracker.indexOfArrival(place);
        return { tracker, index, cycle: at(tracker.cycles, index) };
      }),
    )
    .sort((a, b) => a.cycle - b.cycle);
  if (events.length === 0) return undefined;
  return {
    cycles: events.map(({ cycle }) => cycle),
    at: (place) => {
      const { tracker, index } = at(events, place);
      const value = BigInt(tracker.checkpoint.expected[index] ?? 0);
      return { value, matches: !tracker.wrong.has(index) };
    },
  };
}

function dueValues(run: Run, name: string): ExpectedValues | undefined {
  const due = run.expectation.due?.(run, name).sort((a, b) => a.cycle - b.cycle) ?? [];
  return due.length > 0
    ? { cycles: due.map(({ cycle }) => cycle), at: (place) => at(due, place) }
    : undefined;
}

export function wavesOf(run: Run, watches: readonly Watch[], radix: Radix): WatchedWave[] {
  const signals = watches.map(({ name }) => run.circuit.signals.get(name));
  return changesOf(run, signals).map((changes, index) => {
    const signal = at(signals, index);
    const formatName = watches[index]?.format ?? defaultFormat(signal, radix);
    // The reference's value may be negative, or wider than one signal of a carry-save pair.
    const asBits = (value: bigint): bigint =>
      value < 0n ? BigInt.asUintN(signal.type.width, value) : value;
    return {
      signal,
      changes,
      formatName,
      isBit: signal.type.width === 1 && formatName !== "enum",
      format: (value) => formatBits(signal, asBits(value), formatName),
      expected: expectedValues(run, signal.name) ?? dueValues(run, signal.name),
    };
  });
}
