// The whole multiplication as columns of sixteen positions, and its carry pass close up.
import { at, range } from "../../math/arrays.ts";
import { type Diagram, type Figure, selectedIndices, wholeDiagram } from "../../scene/figure.ts";
import type { Frame } from "../../scene/frame.ts";
import { box, centered, route } from "../../scene/geometry.ts";
import {
  litWhen,
  type Mark,
  type Role,
  readout,
  symbol,
  type Tone,
  text,
  wire,
} from "../../scene/marks.ts";
import { inspectValue, progressOf, toneOf, type Vector } from "../../scene/vector.ts";
import { inState } from "../design.ts";
import { type CarryPass, carryDiagram } from "./carry-diagram.ts";
import { OPERAND_LEGEND } from "./common.ts";
import type { Field } from "./field.ts";

const ROWS = 16;
const HEADER = 42;
const ROW_PITCH = 26;
const CELL_WIDTH = 66;
const LEFT = 32;
const RIGHT = 886;
/** A transform's gap, to an operator's. */
const TRANSFORM_SHARE = 1.4;

/** What makes a column of the one before it. */
type Step =
  { operator: string; note?: string } | { transform: string; states: string[]; opens: string };

export interface Column {
  title: string;
  note: string;
  role: Role;
  vector: Vector;
  /** None for a column that stands beside the one before it. */
  step?: Step;
}

interface Placed extends Column {
  index: number;
  x: number;
  /** The right edge of the column before. */
  from: number;
}

/** The vectors of Algorithm 1; `middle` leads from the spectra to the coefficients. */
export interface Dataflow extends CarryPass {
  x: [digits: Vector, spectrum: Vector];
  y: [digits: Vector, spectrum: Vector];
  products: Vector;
  middle: Column[];
}

export const INVERSE_STEP: Step = {
  transform: "NTT^{−1}",
  states: ["INVERSE", "DRAIN"],
  opens: "inverse",
};

export const DIVIDING_STEP: Step = { operator: "÷", note: "÷ 16" };

function columnsOf({ x, y, products, middle, digits }: Dataflow): Column[] {
  const forward = { transform: "NTT", states: ["NTT_X", "NTT_Y"], opens: "x" };
  const adding = { operator: "+", note: "carry" };
  return [
    { title: "x", note: "digits", role: "x", vector: x[0] },
    { title: "y", note: "digits", role: "y", vector: y[0] },
    { title: "X", note: "spectrum", role: "x", vector: x[1], step: forward },
    { title: "Y", note: "spectrum", role: "y", vector: y[1] },
    { title: "Z", note: "X·Y mod p", role: "sum", vector: products, step: { operator: "×" } },
    ...middle,
    { title: "x·y", note: "digits", role: "sum", vector: digits, step: adding },
  ];
}

/** Shares the width that the cells leave among the steps. */
function place(columns: Column[]): Placed[] {
  const shares = columns.map(({ step }): number => {
    if (!step) return 0;
    return "transform" in step ? TRANSFORM_SHARE : 1;
  });
  const spare = RIGHT - LEFT - columns.length * (CELL_WIDTH + 2);
  const gap = spare / shares.reduce((sum, share) => sum + share);
  let edge = LEFT;
  return columns.map((column, index) => {
    const from = edge;
    const x = from + 2 + gap * at(shares, index);
    edge = x + CELL_WIDTH;
    return { ...column, index, x, from };
  });
}

function rowY(row: number): number {
  return HEADER + (row + 0.5) * ROW_PITCH;
}

function cellMarks(field: Field, column: Placed, positions: number[]): Mark[] {
  const { x, title, note, role, vector, index } = column;
  const cells = positions.map((position, row) =>
    readout(
      box(x, rowY(row) - 11, CELL_WIDTH, 22),
      (frame) => vector.value(frame, position)?.value,
      {
        look: "cell",
        role,
        bits: note === "digits" ? field.digitBits : field.bits,
        selects: `value:${index},${position}`,
        tone: (frame) => toneOf(vector, frame, position),
      },
    ),
  );
  return [
    text([x + CELL_WIDTH / 2, 11], title, { role, size: "heading" }),
    text([x + CELL_WIDTH / 2, 29], note, { size: "small" }),
    ...cells,
  ];
}

function stepMarks({ from, x, step, vector }: Placed, positions: number[]): Mark[] {
  if (!step) return [];
  if ("transform" in step) {
    // A transform mixes all the rows, so it is one tall block, which opens its butterflies.
    const tone = litWhen(inState(...step.states));
    return [
      ...range(ROWS).map((row) => wire(route([from, rowY(row)], { x }), { tone })),
      symbol("block", box(from + 8, HEADER, x - from - 22, ROWS * ROW_PITCH), {
        label: step.transform,
        tone,
        title: "Open its butterflies",
        opens: { figure: "butterflies", part: step.opens },
      }),
    ];
  }
  const middle = (from + x) / 2 - 3;
  const carries = step.operator === "+";
  const operators = positions.flatMap((position, row) => {
    const y = rowY(row);
    const tone = (frame: Frame): Tone => progressOf(vector, frame, position);
    const carry = wire(route([middle, y + 8], { y: y + ROW_PITCH - 8 }), { role: "carry", tone });
    return [
      wire(route([from, y], { x }), { role: "sum", tone }),
      symbol("operator", centered([middle, y], 16), { label: step.operator, tone }),
      ...(carries && row < ROWS - 1 ? [carry] : []),
    ];
  });
  const role = carries ? "carry" : "plain";
  return [text([middle, 29], step.note ?? "", { size: "small", role }), ...operators];
}

function vectorsDiagram(field: Field, flow: Dataflow, positions: number[]): Diagram {
  const columns = place(columnsOf(flow));
  const padding = positions.findIndex((position) => position >= field.points / 2);
  const top = HEADER + padding * ROW_PITCH;
  const zeros = box(LEFT - 1, top, 2 * CELL_WIDTH + 8, (ROWS - padding) * ROW_PITCH);
  const bottom = HEADER + ROWS * ROW_PITCH;
  const paddingMarks = [
    symbol("unit", zeros),
    text([LEFT + CELL_WIDTH + 3, bottom + 9], "zero padding", { size: "small" }),
  ];
  const marks = [
    ...(padding >= 0 ? paddingMarks : []),
    ...positions.map((position, row) =>
      text([LEFT - 5, rowY(row)], String(position), { anchor: "end", size: "small" }),
    ),
    ...columns.flatMap((column) => stepMarks(column, positions)),
    ...columns.flatMap((column) => cellMarks(field, column, positions)),
  ];
  return wholeDiagram(box(0, 0, RIGHT + 6, bottom + 18), marks, (selection, frame) => {
    const limits = [columns.length, field.points];
    const [index, position] = selectedIndices(selection, "value", limits) ?? [];
    if (index === undefined || position === undefined) return undefined;
    const column = at(columns, index);
    return inspectValue(column.vector, frame, position, column);
  });
}

export function dataflowFigure(field: Field, flow: Dataflow): Figure {
  const stride = field.points / ROWS;
  const firsts = range(stride).map((window) => window * ROWS);
  const span = (first: number): string => `${first}–${first + ROWS - 1}`;
  const windows = firsts.map((first) => ({
    id: `from-${first}`,
    label: `Positions ${span(first)}`,
  }));
  const whole = stride > 1 ? `Every ${stride}th position` : "The whole product";

  const presentPart = (frame: Frame): string => {
    if (frame.state !== "CARRY") return "whole";
    const isResolved = (first: number): boolean => flow.digits.value(frame, first) !== undefined;
    return `carries-${firsts.findLast(isResolved) ?? 0}`;
  };
  const draw = (part: string): Diagram => {
    const [kind, number] = part.split("-");
    const first = Number(number ?? 0);
    if (kind === "carries") return carryDiagram(field, flow, first);
    const positions = range(ROWS).map((row) => (kind === "whole" ? row * stride : first + row));
    return vectorsDiagram(field, flow, positions);
  };
  return {
    id: "dataflow",
    title: "Dataflow",
    caption:
      `The transform turns the convolution of the digits into ${field.points} separate products. ` +
      "The coefficients that come back overlap, and the carries make digits of them. Click a value.",
    legend: [...OPERAND_LEGEND, { role: "carry", label: "carry" }],
    parts: {
      label: "Show",
      choices: [
        { id: "whole", label: whole },
        ...(stride > 1 ? windows : []),
        ...firsts.map((first) => ({ id: `carries-${first}`, label: `Carries ${span(first)}` })),
      ],
      initial: presentPart,
    },
    draw,
  };
}
