// What the two drawings of a radix-4 module's inside share: four rows that pass its stages.
import { at } from "../../../math/arrays.ts";
import type { Frame } from "../../../scene/frame.ts";
import { box } from "../../../scene/geometry.ts";
import type { Part } from "../../../scene/schematic/parts.ts";
import type { Pen } from "../../../scene/schematic/pen.ts";
import { butterflyLabel, type Ticket } from "./hardware.ts";

export const MODULE_BOUNDS = box(0, 0, 904, 466);

/** The inputs from the top: a and c meet first, and so do b and d. */
export const INPUT_LANES = [0, 2, 1, 3];

export function rowY(row: number): number {
  return 122 + 96 * row;
}

/** A stage ends at the next pipeline register, and is headed by the butterfly that is in it. */
export function drawStage(
  pen: Pen,
  { titles, borders }: { titles: string[]; borders: number[] },
  stage: number,
  ticketOf: (frame: Frame) => Ticket,
): void {
  const [from, to] = [at(borders, stage), at(borders, stage + 1)];
  const contents = (frame: Frame): string => butterflyLabel(ticketOf(frame)) || "empty";
  pen.stage(box(from + 2, 4, to - from - 4, 456), at(titles, stage), contents);
}

/** Says above an output where in the memory it goes. */
export function drawTarget(pen: Pen, output: Part, positionOf: (frame: Frame) => number): void {
  output.caption((frame) => `to [${positionOf(frame)}]`, "top", { role: "plain", tone: pen.tone });
}
