// What the two drawings of a radix-4 module's inside share: four rows that cross in pairs.
import { at } from "../../../math/arrays.ts";
import type { Frame, Live } from "../../../scene/frame.ts";
import { box, centered, type Point, route, towards } from "../../../scene/geometry.ts";
import { bus, junction, type Mark, symbol, type Tone, text } from "../../../scene/marks.ts";
import { butterflyLabel, type Ticket } from "./hardware.ts";

export const MODULE_BOUNDS = box(0, 0, 904, 466);
const ROWS = [122, 218, 314, 410];
const ADDER_SIZE = 28;

/** The inputs from the top: a and c meet first, and so do b and d. */
export const INPUT_LANES = [0, 2, 1, 3];

export function rowY(row: number): number {
  return at(ROWS, row);
}

export function link(from: number, to: number, row: number, tone: Live<Tone>): Mark {
  return bus(route([from, rowY(row)], { x: to }), { role: "sum", tone });
}

/** Two rows leave `from` and cross after `fork`; the upper gets their sum, the lower the difference. */
export function crossingMarks(
  rows: [upper: number, lower: number],
  { from, fork, adders }: { from: number; fork: number; adders: number },
  tone: Live<Tone>,
): Mark[] {
  return rows.flatMap((row, index) => {
    const start: Point = [fork, rowY(row)];
    const other: Point = [adders, rowY(at(rows, 1 - index))];
    return [
      link(from, adders - ADDER_SIZE / 2, row, tone),
      junction(start, { role: "sum", tone }),
      bus([start, towards(other, start, ADDER_SIZE / 2)], { role: "sum", tone }),
      symbol("operator", centered([adders, rowY(row)], ADDER_SIZE), {
        label: index === 0 ? "+" : "−",
        tone,
      }),
    ];
  });
}

/** The background of a pipeline stage, headed by the butterfly that is in it. */
export function stageMarks(
  title: string,
  [from, to]: [number, number],
  ticketOf: (frame: Frame) => Ticket,
  tone: Live<Tone>,
): Mark[] {
  const contents = (frame: Frame): string => butterflyLabel(ticketOf(frame)) || "empty";
  return [
    symbol("region", box(from + 2, 4, to - from - 4, 456), { tone }),
    text([(from + to) / 2, 20], title, { size: "heading" }),
    text([(from + to) / 2, 40], contents, { size: "small", tone }),
  ];
}
