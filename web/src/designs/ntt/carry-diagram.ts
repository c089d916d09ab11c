// Sixteen coefficients as a staircase, each one digit further up, resolving into digits.
import { at, range } from "../../math/arrays.ts";
import { type Diagram, selectedIndices, wholeDiagram } from "../../scene/figure.ts";
import type { Frame } from "../../scene/frame.ts";
import { type Box, box, left, route } from "../../scene/geometry.ts";
import { type Mark, type Role, readout, type Tone, text, wire } from "../../scene/marks.ts";
import { inspectValue, progressOf, toneOf, type Vector } from "../../scene/vector.ts";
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

function stairMarks(field: Field, pass: CarryPass, position: number, row: number): Mark[] {
  const bits = coefficientBits(field);
  const width = Math.ceil(bits / field.digitBits) * DIGIT_WIDTH;
  const right = RIGHT - row * DIGIT_WIDTH;
  const bar = box(right - width, TOP + row * ROW_PITCH, width, 21);
  const carry = box(bar.x - DIGIT_WIDTH / 2 - 3 - CARRY_WIDTH, bar.y, CARRY_WIDTH, 21);
  const digit = box(right - DIGIT_WIDTH + 1, DIGITS_TOP, DIGIT_WIDTH - 2, 24);
  const middle = right - DIGIT_WIDTH / 2;
  const tone = (frame: Frame): Tone => progressOf(pass.digits, frame, position);
  const value = (kind: number, place: Box, width: number): Mark => {
    const { key, role } = at(KINDS, kind);
    const vector = pass[key];
    return readout(place, (frame) => vector.value(frame, position)?.value, {
      look: key === "carries" ? "tag" : "cell",
      role,
      bits: width,
      selects: `resolved:${kind},${position}`,
      tone: (frame) => (tone(frame) === "active" ? "active" : toneOf(vector, frame, position)),
    });
  };
  const carryOut = route(left(bar), { x: bar.x - DIGIT_WIDTH / 2 }, { y: bar.y + ROW_PITCH });
  return [
    value(0, bar, bits),
    text([right + 5, bar.y + 10], `z_{${position}}`, { anchor: "start" }),
    wire(carryOut, { role: "carry", tone }),
    value(1, carry, 0),
    wire(route([middle, bar.y + bar.height], { y: DIGITS_TOP }), { role: "sum", tone }),
    value(2, digit, field.digitBits),
    text([middle, DIGITS_TOP + 35], String(position), { size: "small" }),
  ];
}

/** The coefficients from `first` on. */
export function carryDiagram(field: Field, pass: CarryPass, first: number): Diagram {
  const explanation = [
    `A coefficient has up to ${coefficientBits(field)} bits, but the next one`,
    `starts only ${field.digitBits} bits further up, so they overlap.`,
    `Add the carry from the row above: the low ${field.digitBits} bits`,
    "are a digit of x·y, and the rest is the next carry.",
  ];
  const marks = [
    text([14, 24], "Coefficients into digits", { anchor: "start", size: "heading" }),
    ...explanation.map((line, row) => text([14, 50 + 20 * row], line, { anchor: "start" })),
    text([RIGHT - COUNT * DIGIT_WIDTH - 8, DIGITS_TOP + 12], "x·y", {
      anchor: "end",
      size: "heading",
    }),
    ...range(COUNT).flatMap((row) => stairMarks(field, pass, first + row, row)),
  ];
  return wholeDiagram(box(-20, 0, 920, DIGITS_TOP + 46), marks, (selection, frame) => {
    const limits = [KINDS.length, field.points];
    const [index, position] = selectedIndices(selection, "resolved", limits) ?? [];
    if (index === undefined || position === undefined) return undefined;
    const kind = at(KINDS, index);
    return inspectValue(pass[kind.key], frame, position, kind);
  });
}
