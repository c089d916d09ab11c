// The whole multiplication as columns of sixteen positions, and its carry pass close up.
import { at, range } from "../../math/arrays.ts";
import { rememberLast } from "../../math/memo.ts";
import type { Diagram, Figure } from "../../scene/figure.ts";
import type { Frame } from "../../scene/frame.ts";
import { box, center } from "../../scene/geometry.ts";
import type { Role, Tone } from "../../scene/marks.ts";
import type { Part } from "../../scene/schematic/parts.ts";
import type { Pen } from "../../scene/schematic/pen.ts";
import { progressOf, type Vector, valueAt, vectorDiagram } from "../../scene/vector.ts";
import { inState } from "../design.ts";
import { type CarryPass, carryDiagram } from "./carry-diagram.ts";
import { OPERAND_LEGEND } from "./common.ts";
import type { Field } from "./field.ts";

const ROWS = 16;
const HEADER = 42;
const ROW_PITCH = 26;
const HEIGHT = ROWS * ROW_PITCH;
const COLUMN_WIDTH = 70;
const LEFT = 32;
const RIGHT = 890;
/** A transform's gap, to an operator's. */
const TRANSFORM_SHARE = 1.4;

/** What makes a column of the one before it, and in which RTL instance. */
type Step = { instance: string } & (
  | { operator: string; note?: string }
  | { transform: string; states: string[]; opens: string }
);

interface Column {
  title: string;
  note: string;
  role: Role;
  vector: Vector;
  /** None for a column that stands beside the one before it. */
  step?: Step;
}

/** The vectors of Algorithm 1. */
export interface Dataflow extends CarryPass {
  x: [digits: Vector, spectrum: Vector];
  y: [digits: Vector, spectrum: Vector];
  products: Vector;
  /** Where the division is a step of its own: its input after the inverse, or its output before. */
  unscaled?: Vector;
  divided?: Vector;
}

/** The RTL instances that do the steps. Where several share one, it is the instance round them. */
export type StepUnits = Record<"transform" | "multiply" | "carry", string>;

function columnsOf(flow: Dataflow, units: StepUnits, points: number): Column[] {
  const { x, y, products, unscaled, divided, coefficients, digits } = flow;
  const transform = { instance: units.transform };
  const forward = { ...transform, transform: "NTT", states: ["NTT_X", "NTT_Y"], opens: "x" };
  const inverse = {
    ...transform,
    transform: "NTT^{−1}",
    states: ["INVERSE", "DRAIN"],
    opens: "inverse",
  };
  const multiply = { instance: units.multiply, operator: "×" };
  const divide = { instance: units.multiply, operator: "÷", note: `÷ ${points}` };
  const add = { instance: units.carry, operator: "+", note: "carry" };
  const result = (title: string, note: string, vector: Vector | undefined, step: Step): Column[] =>
    vector ? [{ title, note, role: "sum", vector, step }] : [];
  return [
    { title: "x", note: "digits", role: "x", vector: x[0] },
    { title: "y", note: "digits", role: "y", vector: y[0] },
    { title: "X", note: "spectrum", role: "x", vector: x[1], step: forward },
    { title: "Y", note: "spectrum", role: "y", vector: y[1] },
    ...result("Z", "X·Y mod p", products, multiply),
    ...result(`Z/${points}`, "", divided, divide),
    ...result("16z", "", unscaled, inverse),
    ...result("z", "coefficients", coefficients, unscaled ? divide : inverse),
    ...result("x·y", "digits", digits, add),
  ];
}

function rowY(row: number): number {
  return HEADER + (row + 0.5) * ROW_PITCH;
}

function drawStep(
  top: Pen,
  step: Step,
  from: Part,
  to: Part,
  progress: (frame: Frame, row: number) => Tone,
): void {
  const pen = top.inside(step.instance);
  const [start, end] = [from.box.x + from.box.width, to.box.x];
  const drawRow = (wires: Pen, row: number): void => {
    wires.wire(from.port("right", (row + 0.5) / ROWS), to.left);
  };
  if ("transform" in step) {
    // A transform mixes all the rows, so it is one tall block, which opens its butterflies.
    const running = pen.lit(inState(...step.states));
    for (const row of range(ROWS)) drawRow(running, row);
    running.block(box(start + 8, HEADER, end - start - 22, HEIGHT), step.transform, {
      title: "Open its butterflies",
      opens: { figure: "butterflies", part: step.opens },
    });
    return;
  }
  const middle = (start + end) / 2 - 3;
  const carries = step.operator === "+";
  pen.note([middle, 29], step.note ?? "", { role: carries ? "carry" : "plain" });
  const pens = range(ROWS).map((row) =>
    pen.toned(rememberLast((frame: Frame) => progress(frame, row))),
  );
  const operators = pens.map((own, row) => own.operator([middle, rowY(row), 16], step.operator));
  for (const [row, own] of pens.entries()) {
    drawRow(own.as("sum"), row);
    const below = operators[row + 1];
    if (carries && below) own.as("carry").wire(at(operators, row), below);
  }
}

function shareOf({ step }: Column): number {
  if (!step) return 0;
  return "transform" in step ? TRANSFORM_SHARE : 1;
}

function vectorsDiagram(field: Field, columns: Column[], positions: number[]): Diagram {
  const spare = RIGHT - LEFT - columns.length * COLUMN_WIDTH;
  const gap = spare / columns.reduce((sum, column) => sum + shareOf(column), 0);
  return vectorDiagram("value", box(0, 0, RIGHT + 4, HEADER + HEIGHT + 21), (pen, sheet) => {
    const digits = positions.filter((position) => position < field.points / 2).length;
    if (digits < ROWS) {
      const y = HEADER + digits * ROW_PITCH;
      pen.unit(box(LEFT - 1, y, 2 * COLUMN_WIDTH + 2, HEADER + HEIGHT - y)).note("zero padding");
    }
    for (const [row, position] of positions.entries()) {
      pen.note([LEFT - 5, rowY(row)], String(position), { anchor: "end" });
    }
    let x = LEFT;
    let before: Part | undefined;
    for (const column of columns) {
      const { title, note, role, vector, step } = column;
      const place = box(x + gap * shareOf(column), HEADER, COLUMN_WIDTH, HEIGHT);
      const bits = note === "digits" ? field.digitBits : field.bits;
      const rows = positions.map((position) => [position]);
      const cells = sheet.window(place, { ...column, bits, positions: rows, margin: 2 });
      pen.heading([center(place)[0], 11], title, { role });
      pen.note([center(place)[0], 29], note);
      const progress = (frame: Frame, row: number) => progressOf(vector, frame, at(positions, row));
      if (step && before) drawStep(pen, step, before, cells, progress);
      [x, before] = [place.x + COLUMN_WIDTH, cells];
    }
  });
}

export function dataflowFigure(field: Field, flow: Dataflow, units: StepUnits): Figure {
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
    const isResolved = (first: number): boolean => valueAt(flow.digits, frame, first) !== undefined;
    return `carries-${firsts.findLast(isResolved) ?? 0}`;
  };
  const draw = (part: string): Diagram => {
    const [kind, number] = part.split("-");
    const first = Number(number ?? 0);
    if (kind === "carries") return carryDiagram(field, flow, first);
    const positions = range(ROWS).map((row) => (kind === "whole" ? row * stride : first + row));
    return vectorsDiagram(field, columnsOf(flow, units, field.points), positions);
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
