import type { Run } from "./run.ts";
import type { Signal } from "./signals.ts";

/** One row per cycle. Values are written `0x…`, which a spreadsheet keeps as text, unrounded. */
export function* csvChunks(run: Run, signals: readonly Signal[]): Generator<string> {
  const names = signals.map(({ name }) => name);
  yield `${["cycle", "phase", ...names].join(",")}\n`;
  for (const frame of run.scan()) {
    const values = signals.map(({ name, type }) =>
      type.names
        ? frame.name(name)
        : `0x${BigInt.asUintN(type.width, frame.read(name)).toString(16)}`,
    );
    yield `${[frame.cycle, frame.phase, ...values].join(",")}\n`;
  }
}
