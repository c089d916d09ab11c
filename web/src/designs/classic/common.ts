import type { Checkpoint } from "../../engine/checkpoint.ts";
import type { Figure } from "../../scene/figure.ts";
import { recordedVector, type Vector } from "../../scene/vector.ts";
import type { Design } from "../design.ts";
import { plainNumbers } from "../plain-image.ts";

export const LEGEND: Figure["legend"] = [
  { role: "x", label: "X" },
  { role: "y", label: "Y" },
  { role: "m", label: "M" },
  { role: "quotient", label: "quotient" },
  { role: "sum", label: "sum" },
  { role: "carry", label: "carry" },
];

export const WAITING_STATES = {
  idle: { IDLE: "Waits while the host loads the operands" },
  done: { DONE: "Holds the result for the host" },
};

export const NO_FACTOR: Design["factor"] = { value: 1n, label: "1", origin: "" };

export function powerOfTwo(bits: number, origin: string): Design["factor"] {
  return { value: 1n << BigInt(bits), label: `2^{${bits}}`, origin };
}

/** Every design of the family has X, Y and M in its first three regions. */
export function readsOperands(wordBits?: number): Design["operandsIn"] {
  return (image) => {
    const [x = 0n, y = 0n, m] = plainNumbers(image, 3, wordBits);
    return [{ x, y, m }];
  };
}

/** What the RTL made at a checkpoint, step by step. */
export function valuesOf(checkpoint: string): Vector {
  return recordedVector((step) => [checkpoint, step]);
}

/** A value that every step of the reference has: its key there, its signal and its name. */
export type Checked<Step> = readonly [key: keyof Step & string, signal: string, name: string];

/** A checkpoint for each such value. `where` says which step a name is of. */
export function stepCheckpoints<Step extends Record<keyof Step, bigint>>(
  steps: readonly Step[],
  strobe: Checkpoint["strobe"],
  values: readonly Checked<Step>[],
  where: (index: number) => string,
): Checkpoint[] {
  return values.map(([key, signal, name]) => ({
    id: key,
    label: (index) => `${name}, ${where(index)}`,
    strobe,
    signals: [signal],
    expected: steps.map((step) => step[key]),
  }));
}
