// The whole multiplication, one row per position.
import { at, range } from "../../../math/arrays.ts";
import {
  type Figure,
  type Inspection,
  selectedIndices,
  wholeDiagram,
} from "../../../scene/figure.ts";
import { type Frame, reached } from "../../../scene/frame.ts";
import { box, centered, type Point } from "../../../scene/geometry.ts";
import {
  litWhen,
  type Mark,
  type Role,
  readout,
  symbol,
  type Tone,
  text,
  wire,
} from "../../../scene/marks.ts";
import { inState } from "../../design.ts";
import type { Field } from "../field.ts";
import { type MemoryName, POINTS, STAGES, TRANSFORMS, type Transform } from "./hardware.ts";
import { PASSES, storedValue } from "./passes.ts";

const HEADER = 40;
const ROW_PITCH = 23.5;
const CELL_WIDTH = 66;

interface Column {
  x: number;
  title: string;
  note: string;
  role: Role;
  /** The memory pass that holds it; none for the digits of the result. */
  stored?: [memory: MemoryName, pass: number];
}

const COLUMNS: Column[] = [
  { x: 30, title: "x", note: "digits", role: "x", stored: ["x", 0] },
  { x: 98, title: "y", note: "digits", role: "y", stored: ["y", 0] },
  { x: 240, title: "X", note: "spectrum", role: "x", stored: ["x", STAGES] },
  { x: 308, title: "Y", note: "spectrum", role: "y", stored: ["y", STAGES] },
  { x: 426, title: "Z", note: "X·Y mod p", role: "sum", stored: ["y", STAGES + 1] },
  { x: 568, title: "16z", note: "", role: "sum", stored: ["y", 2 * STAGES + 1] },
  { x: 686, title: "z", note: "coefficients", role: "sum", stored: ["y", 2 * STAGES + 2] },
  { x: 816, title: "x·y", note: "digits", role: "sum" },
];

function rowY(position: number): number {
  return HEADER + (position + 0.5) * ROW_PITCH;
}

function eventOf({ stored }: Column, position: number): [checkpoint: string, index: number] {
  return stored ? at(PASSES[stored[0]], stored[1])(position) : ["digit", position];
}

function progress(frame: Frame, column: Column, position: number): Tone {
  const event = reached(frame, ...eventOf(column, position));
  if (!event) return "idle";
  return event.cycle === frame.cycle ? "active" : "normal";
}

function cellMark(field: Field, index: number, position: number): Mark {
  const column = at(COLUMNS, index);
  const find = (frame: Frame): { value: bigint; matches: boolean } | undefined => {
    if (column.stored) return storedValue(frame, ...column.stored, position);
    const digit = reached(frame, "digit", position);
    return digit && { value: digit.actual, matches: digit.matches };
  };
  return readout(
    box(column.x, rowY(position) - 10, CELL_WIDTH, 20),
    (frame) => find(frame)?.value,
    {
      look: "cell",
      role: column.role,
      bits: column.note === "digits" ? field.digitBits : field.bits,
      selects: `value:${index},${position}`,
      tone: (frame) =>
        find(frame)?.matches === false ? "wrong" : progress(frame, column, position),
    },
  );
}

/** An operator in each row, between a column and the one before it. */
function operatorMarks(index: number, label: string, position: number): Mark[] {
  const column = at(COLUMNS, index);
  const y = rowY(position);
  const from = at(COLUMNS, index - 1).x + CELL_WIDTH;
  const middle: Point = [(from + column.x) / 2 - 3, y];
  const tone = (frame: Frame): Tone => progress(frame, column, position);
  const carry = wire(
    [
      [middle[0], y + 8],
      [middle[0], y + ROW_PITCH - 8],
    ],
    { role: "carry", tone },
  );
  return [
    wire(
      [
        [from, y],
        [column.x, y],
      ],
      { role: "sum", tone },
    ),
    symbol("operator", centered(middle, 16), { label, tone }),
    ...(label === "+" && position < POINTS - 1 ? [carry] : []),
  ];
}

/** A transform mixes all the rows, so it is one tall block, which opens its butterflies. */
function transformMarks(index: number, label: string, states: string[], of: Transform): Mark[] {
  const from = at(COLUMNS, index - 1).x + CELL_WIDTH;
  const to = at(COLUMNS, index).x;
  const tone = litWhen(inState(...states));
  return [
    ...range(POINTS).map((row) =>
      wire(
        [
          [from, rowY(row)],
          [to, rowY(row)],
        ],
        { tone },
      ),
    ),
    symbol("block", box(from + 10, HEADER, to - from - 26, POINTS * ROW_PITCH), {
      label,
      tone,
      title: `Open the butterflies: ${of.title}`,
      opens: { figure: "butterflies", part: of.id },
    }),
  ];
}

function inspectValue(selection: string, frame: Frame): Inspection | undefined {
  const [index, position] = selectedIndices(selection, "value", [COLUMNS.length, POINTS]) ?? [];
  if (index === undefined || position === undefined) return undefined;
  const column = at(COLUMNS, index);
  const event = frame.event(...eventOf(column, position));
  return {
    title: `${column.title}, position ${position}`,
    cycle: event?.cycle,
    values: [
      { label: "RTL", value: event?.actual, role: column.role },
      { label: "BigInt", value: event?.expected },
    ],
  };
}

function dataflowMarks(field: Field): Mark[] {
  const headings = COLUMNS.flatMap(({ x, title, note, role }) => [
    text([x + CELL_WIDTH / 2, 11], title, { role, size: "heading" }),
    text([x + CELL_WIDTH / 2, 29], note, { size: "small" }),
  ]);
  const rows = range(POINTS).flatMap((position) => [
    text([22, rowY(position)], String(position), { anchor: "end", size: "small" }),
    ...COLUMNS.map((_, index) => cellMark(field, index, position)),
    ...operatorMarks(4, "×", position),
    ...operatorMarks(6, "÷", position),
    ...operatorMarks(7, "+", position),
  ]);
  return [
    ...headings,
    text([657, 29], "÷ 16", { size: "small" }),
    text([783, 29], "carry", { size: "small", role: "carry" }),
    ...transformMarks(2, "NTT", ["NTT_X", "NTT_Y"], TRANSFORMS.x),
    ...transformMarks(5, "NTT^{−1}", ["INVERSE"], TRANSFORMS.inverse),
    ...rows,
  ];
}

export function dataflowFigure(field: Field): Figure {
  const bounds = box(0, 0, 890, HEADER + POINTS * ROW_PITCH + 4);
  return {
    id: "dataflow",
    title: "Dataflow",
    caption:
      "Multiplying is convolving digits, and the transform turns a convolution into 16 separate " +
      "products. The eight zeros give the product room. Click a value to go to its cycle.",
    legend: [
      { role: "x", label: "x" },
      { role: "y", label: "y" },
      { role: "sum", label: "product" },
      { role: "carry", label: "carry" },
    ],
    draw: () => wholeDiagram(bounds, dataflowMarks(field), inspectValue),
  };
}
