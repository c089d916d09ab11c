// The history of each memory word, for figures that show earlier values beside present ones.
import { at } from "../../../math/arrays.ts";
import { type Pass, recordedVector, storedVector, type Vector } from "../../../scene/vector.ts";
import type { Dataflow } from "../dataflow-figure.ts";
import {
  BUTTERFLIES,
  type MemoryName,
  memoryWord,
  STAGES,
  TRANSFORMS,
  type Transform,
} from "./hardware.ts";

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
const PASSES: Record<MemoryName, Pass[]> = {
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

/** What a pass left in a memory. */
export function vectorAfter(memory: MemoryName, pass: number): Vector {
  const passes = PASSES[memory];
  return storedVector(at(passes, pass), passes[pass + 1], (position) =>
    memoryWord(memory, position),
  );
}

export const DATAFLOW: Dataflow = {
  x: [vectorAfter("x", 0), vectorAfter("x", STAGES)],
  y: [vectorAfter("y", 0), vectorAfter("y", STAGES)],
  products: vectorAfter("y", STAGES + 1),
  unscaled: vectorAfter("y", 2 * STAGES + 1),
  coefficients: vectorAfter("y", 2 * STAGES + 2),
  carries: recordedVector((position) => ["carry", position]),
  digits: recordedVector((position) => ["digit", position]),
};
