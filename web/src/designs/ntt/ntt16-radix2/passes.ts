// The history of each memory word, for figures that show earlier values beside present ones.
import { at } from "../../../math/arrays.ts";
import type { ColumnValue } from "../../../scene/butterflies.ts";
import { type Frame, reached } from "../../../scene/frame.ts";
import {
  BUTTERFLIES,
  type MemoryName,
  memoryWord,
  STAGES,
  TRANSFORMS,
  type Transform,
} from "./hardware.ts";

/** The checkpoint value that one pass over a memory writes to a position. */
export type Pass = (position: number) => [checkpoint: string, index: number];

function loadPass(memory: MemoryName): Pass {
  return (position) => [
    `${memory} load ${position < BUTTERFLIES ? "a" : "b"}`,
    position % BUTTERFLIES,
  ];
}

function stagePasses({ id, schedule }: Transform): Pass[] {
  return schedule.map((butterflies, stage) => (position) => {
    const index = butterflies.findIndex(({ a, b }) => a === position || b === position);
    const port = at(butterflies, index).a === position ? "a" : "b";
    return [`${id} ${port}`, stage * BUTTERFLIES + index];
  });
}

/** Everything that is written to each memory, in order. */
export const PASSES: Record<MemoryName, Pass[]> = {
  x: [loadPass("x"), ...stagePasses(TRANSFORMS.x)],
  y: [
    loadPass("y"),
    ...stagePasses(TRANSFORMS.y),
    (position) => ["pointwise", position],
    ...stagePasses(TRANSFORMS.inverse),
    (position) => ["coefficient", position],
  ],
};

/** The pass that wrote a transform's input. */
export function inputPass({ id }: Transform): number {
  return id === "inverse" ? STAGES + 1 : 0;
}

/** What a pass left at a position: read from the memory while it is there, else as written. */
export function storedValue(
  frame: Frame,
  memory: MemoryName,
  pass: number,
  position: number,
): ColumnValue | undefined {
  const written = reached(frame, ...at(PASSES[memory], pass)(position));
  if (!written) return undefined;
  const next = PASSES[memory][pass + 1]?.(position);
  const overwrittenAt = (next && frame.eventCycle(...next)) ?? Number.POSITIVE_INFINITY;
  const isInMemory = written.cycle < frame.cycle && frame.cycle <= overwrittenAt;
  const value = isInMemory ? frame.read(memoryWord(memory, position)) : written.actual;
  return { value, matches: value === written.expected };
}
