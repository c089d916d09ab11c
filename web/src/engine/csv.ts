import { enumName } from "./frame.ts";
import { bitsIn, type State } from "./recording.ts";
import type { Run } from "./run.ts";
import type { Signal } from "./signals.ts";

/** Values are written `0x…`, which a spreadsheet keeps as text, unrounded. */
function cell(state: State, signal: Signal): string {
  const bits = bitsIn(state, signal);
  if (bits === undefined) return "x";
  return signal.type.names ? enumName(signal, Number(bits)) : `0x${bits.toString(16)}`;
}

/** One row per cycle. */
export function* csvChunks(run: Run, signals: readonly Signal[]): Generator<string> {
  const names = signals.map(({ name }) => name);
  yield `${["cycle", "phase", ...names].join(",")}\n`;
  for (const frame of run.scan()) {
    const values = signals.map((signal) => cell(frame, signal));
    yield `${[frame.cycle, frame.phase, ...values].join(",")}\n`;
  }
}
