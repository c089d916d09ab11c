// Sixteen coefficients as a staircase, each one digit further up, resolving into digits.
import { at, range } from "../../math/arrays.ts";
import { type Diagram, selectedIndices, wholeDiagram } from "../../scene/figure.ts";
import type { Frame } from "../../scene/frame.ts";
import { type Box, box } from "../../scene/geometry.ts";
import type { Role, Tone } from "../../scene/marks.ts";
import type { Part } from "../../scene/schematic/parts.ts";
import { drawing, type Pen } from "../../scene/schematic/pen.ts";
import { inspectValue, progressOf, toneOf, type Vector, valueAt } from "../../scene/vector.ts";
import type { Field } from "./field.ts";

export interface CarryPass {
  coefficients: Vector;
  /** Out of each digit. */
  carries: Vector;
  digits: Vector;
}

const COUNT = 16;
const RIGHT = 856;
const TOP = 14;
const ROW_PITCH = 24.5;
const DIGIT_WIDTH = 41;
const CARRY_WIDTH = 64;
const DIGITS_TOP = TOP + COUNT * ROW_PITCH + 16;

const KINDS: { key: keyof CarryPass; title: string; role: Role }[] = [
  { key: "coefficients", title: "Coefficient", role: "sum" },
  { key: "carries", title: "Carry out", role: "carry" },
  { key: "digits", title: "Digit", role: "sum" },
];

/** The bits of the largest coefficient: a sum of points / 2 products of two digits. */
function coefficientBits({ digitBits, points }: Field): number {
  return 2 * digitBits + Math.log2(points / 2);
}

function drawStair(top: Pen, field: Field, pass: CarryPass, position: number, row: number): void {
  const progress = (frame: Frame): Tone => progressOf(pass.digits, frame, position);
  const pen = top.at(RIGHT - row * DIGIT_WIDTH).toned(progress);
  const value = (kind: number, place: Box, bits: number): Part => {
    const { key, role } = at(KINDS, kind);
    const vector = pass[key];
    return pen.value(place, (frame) => valueAt(vector, frame, position), {
      look: key === "carries" ? "tag" : "cell",
      role,
      bits,
      selects: `resolved:${kind},${position}`,
      tone: (frame) => (progress(frame) === "active" ? "active" : toneOf(vector, frame, position)),
    });
  };

  const bits = coefficientBits(field);
  const width = Math.ceil(bits / field.digitBits) * DIGIT_WIDTH;
  const y = TOP + row * ROW_PITCH;
  const bar = value(0, box(-width, y, width, 21), bits);
  pen.note([2, y + 10], `z_{${position}}`, { anchor: "start" });
  const drop = -width - DIGIT_WIDTH / 2;
  pen
    .as("carry")
    .wire(bar.left, pen.pin([drop, y + ROW_PITCH]).top)
    .arrow();
  value(1, box(drop - 3 - CARRY_WIDTH, y, CARRY_WIDTH, 21), 0);
  const digit = value(2, box(1 - DIGIT_WIDTH, DIGITS_TOP, DIGIT_WIDTH - 2, 24), field.digitBits);
  pen.as("sum").wire(bar, digit.note(String(position)));
}

/** The coefficients from `first` on. */
export function carryDiagram(field: Field, pass: CarryPass, first: number): Diagram {
  const explanation = [
    `A coefficient has up to ${coefficientBits(field)} bits, but the next one`,
    `starts only ${field.digitBits} bits further up, so they overlap.`,
    `Add the carry from the row above: the low ${field.digitBits} bits`,
    "are a digit of x·y, and the rest is the next carry.",
  ];
  const marks = drawing((pen) => {
    pen.heading([14, 24], "Coefficients into digits", { anchor: "start" });
    for (const [row, line] of explanation.entries()) {
      pen.label([14, 50 + 20 * row], line, { anchor: "start" });
    }
    pen.heading([RIGHT - COUNT * DIGIT_WIDTH - 8, DIGITS_TOP + 12], "x·y", { anchor: "end" });
    for (const row of range(COUNT)) drawStair(pen, field, pass, first + row, row);
  });
  return wholeDiagram(box(-20, 0, 920, DIGITS_TOP + 46), marks, (selection, frame) => {
    const limits = [KINDS.length, field.points];
    const [index, position] = selectedIndices(selection, "resolved", limits) ?? [];
    if (index === undefined || position === undefined) return undefined;
    const kind = at(KINDS, index);
    return inspectValue(pass[kind.key], frame, position, kind);
  });
}
