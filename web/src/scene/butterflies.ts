// The signal-flow graph of an in-place transform: columns of values joined by butterflies.
import {
  butterflyInspector,
  butterflySelection,
  DIFFERENCE_SIGN_WIDTH,
  differenceSign,
  type Factor,
  factorMarks,
  valueTitle,
} from "./butterfly-marks.ts";
import { type Diagram, type Inspection, wholeDiagram } from "./figure.ts";
import type { Frame } from "./frame.ts";
import { type Box, box, centered, left, type Point, right } from "./geometry.ts";
import { type Mark, type Role, readout, symbol, type Tone, text, wire } from "./marks.ts";

export interface Butterfly {
  /** The rows that it reads and writes. */
  positions: readonly number[];
  /** For each row, a factor drawn with its kind: before the butterfly, or after it. */
  inputFactors?: readonly (Factor | undefined)[];
  outputFactors?: readonly (Factor | undefined)[];
  /** For each row, whether its output is a difference. */
  subtracts?: readonly boolean[];
  /** The figure that shows its inside, offered while the unit finishes it. */
  opens?: Mark["opens"];
}

export interface ButterflyStage {
  title: string;
  butterflies: readonly Butterfly[];
}

/** A value in a column, and whether it is the reference's. */
export interface ColumnValue {
  value: bigint;
  matches: boolean;
}

export interface ButterflyLayout {
  rowPitch: number;
  stagePitch: number;
  valueWidth: number;
  /** Draws each butterfly as one node with this label, in place of a wire for each pair of rows. */
  hub?: string;
}

export interface ButterflyGraph {
  points: number;
  bits: number;
  role: Role;
  layout?: Partial<ButterflyLayout>;
  /** A line below the graph, such as the root in use. */
  note?: string;
  stages: readonly ButterflyStage[];
  input: { order: string; label(position: number): string };
  output: { order: string; label(position: number): string };
  /** Column 0 is the input and column s + 1 the output of stage s; undefined until written. */
  value(frame: Frame, column: number, position: number): ColumnValue | undefined;
  /** Where in the unit the butterfly is now, if it is there. */
  inUnit(frame: Frame, stage: number, index: number): { label: string; tone: Tone } | undefined;
  inspect(frame: Frame, stage: number, index: number): Inspection;
}

const MARGIN = 48;
const HEADER = 30;
const NOTE_HEIGHT = 22;
const LEAD_WIDTH = 10;
const INPUT_FACTOR_WIDTH = 50;
const OUTPUT_FACTOR_WIDTH = 104;
const HUB_WIDTH = 82;
const LAYOUT: ButterflyLayout = { rowPitch: 23.5, stagePitch: 184, valueWidth: 70 };

type PlacedGraph = ButterflyGraph & { layout: ButterflyLayout };

/** What all the marks of one butterfly share. */
interface Look {
  role: Role;
  selects: string;
  tone(frame: Frame): Tone;
}

function rowY({ layout }: PlacedGraph, position: number): number {
  return HEADER + (position + 0.5) * layout.rowPitch;
}

function columnX({ layout }: PlacedGraph, column: number): number {
  return MARGIN + column * layout.stagePitch;
}

/** `xs` are where the wires start, fork, join and end. */
function crossingWires(rows: number[], xs: number[], look: Look): Mark[] {
  const [start = 0, fork = 0, join = 0, end = 0] = xs;
  return rows.flatMap((from) =>
    rows.map((to) => {
      const points: Point[] = [
        [start, from],
        [fork, from],
        [join, to],
        [end, to],
      ];
      return wire(points, { ...look, arrow: from === to });
    }),
  );
}

function hubWires(rows: number[], xs: number[], hub: Box, look: Look): Mark[] {
  const [start = 0, fork = 0, join = 0, end = 0] = xs;
  return rows.map((y, row) => {
    const along = (row + 0.5) / rows.length;
    return wire(
      [[start, y], [fork, y], left(hub, along), right(hub, along), [join, y], [end, y]],
      look,
    );
  });
}

function butterflyMarks(graph: PlacedGraph, stage: number, index: number, of: Butterfly): Mark[] {
  const { positions, inputFactors, outputFactors, subtracts, opens } = of;
  const { hub, valueWidth } = graph.layout;
  const start = columnX(graph, stage) + valueWidth;
  const end = columnX(graph, stage + 1);
  const fork = start + (inputFactors ? INPUT_FACTOR_WIDTH : LEAD_WIDTH);
  const tailWidth = subtracts ? DIFFERENCE_SIGN_WIDTH : LEAD_WIDTH;
  const join = end - (outputFactors ? OUTPUT_FACTOR_WIDTH : tailWidth);
  const selects = butterflySelection(stage, index);
  const inUnit = (frame: Frame): ReturnType<ButterflyGraph["inUnit"]> =>
    graph.inUnit(frame, stage, index);
  const isDone = (frame: Frame): boolean =>
    graph.value(frame, stage + 1, positions[0] ?? 0) !== undefined;
  const tone = (frame: Frame): Tone => inUnit(frame)?.tone ?? (isDone(frame) ? "normal" : "idle");
  const look = { role: graph.role, selects, tone };
  const rows = positions.map((position) => rowY(graph, position));
  const crossing: Point = [(fork + join) / 2, rows.reduce((sum, y) => sum + y) / rows.length];
  const xs = [start, fork, join, end];

  const labels = rows.flatMap((y, row) => [
    ...factorMarks(inputFactors?.[row], [start + 11, y], selects),
    ...factorMarks(outputFactors?.[row], [join + 14, y], selects),
    ...(subtracts?.[row] ? [differenceSign([end, y])] : []),
  ]);
  const badge = (frame: Frame): string => inUnit(frame)?.label ?? "";
  if (!hub) {
    const progress = text(crossing, badge, { size: "small", tone: "active" });
    return [...crossingWires(rows, xs, look), ...labels, progress];
  }
  // Interleaved butterflies would have their nodes side by side, so the nodes share out the height.
  const middle: Point = [crossing[0], rowY(graph, (index + 0.5) * rows.length - 0.5)];
  const node = centered(middle, HUB_WIDTH, 34);
  const isLeaving = (frame: Frame): boolean => opens !== undefined && tone(frame) === "active";
  return [
    ...hubWires(rows, xs, node, look),
    ...labels,
    symbol("block", node, { ...look, label: (frame) => badge(frame) || hub }),
    symbol("block", node, {
      opens,
      label: "open ›",
      title: "Show the inside of this butterfly",
      tone: (frame) => (isLeaving(frame) ? "active" : "hidden"),
    }),
  ];
}

function valueMark(graph: PlacedGraph, column: number, position: number): Mark {
  const stage = Math.max(0, column - 1);
  const butterflies = graph.stages[stage]?.butterflies ?? [];
  const index = butterflies.findIndex(({ positions }) => positions.includes(position));
  const { valueWidth } = graph.layout;
  const middle: Point = [columnX(graph, column) + valueWidth / 2, rowY(graph, position)];
  const place = centered(middle, valueWidth, 20);
  return readout(place, (frame) => graph.value(frame, column, position)?.value, {
    look: "cell",
    role: graph.role,
    bits: graph.bits,
    title: valueTitle(column, position),
    selects: butterflySelection(stage, index),
    tone: (frame) => {
      const found = graph.value(frame, column, position);
      if (!found) return "idle";
      if (!found.matches) return "wrong";
      return graph.inUnit(frame, stage, index)?.tone === "active" ? "active" : "normal";
    },
  });
}

export function butterflyDiagram(given: ButterflyGraph): Diagram {
  const graph = { ...given, layout: { ...LAYOUT, ...given.layout } };
  const { stages, points, input, output, note, layout } = graph;
  const end = columnX(graph, stages.length) + layout.valueWidth;
  const bottom = HEADER + points * layout.rowPitch;
  const headingY = HEADER / 2;
  const marks: Mark[] = [
    text([4, headingY], input.order, { anchor: "start", size: "small" }),
    text([end + MARGIN, headingY], output.order, { anchor: "end", size: "small" }),
  ];
  for (const [stage, { title, butterflies }] of stages.entries()) {
    const middle = (columnX(graph, stage) + layout.valueWidth + columnX(graph, stage + 1)) / 2;
    marks.push(text([middle, headingY], title, { size: "heading" }));
    marks.push(...butterflies.flatMap((of, index) => butterflyMarks(graph, stage, index, of)));
  }
  for (let position = 0; position < points; position++) {
    const y = rowY(graph, position);
    marks.push(text([MARGIN - 6, y], input.label(position), { anchor: "end" }));
    marks.push(text([end + 6, y], output.label(position), { anchor: "start" }));
    for (let column = 0; column <= stages.length; column++) {
      marks.push(valueMark(graph, column, position));
    }
  }
  if (note) {
    marks.push(text([(end + MARGIN) / 2, bottom + NOTE_HEIGHT / 2], note, { size: "small" }));
  }

  const inspect = butterflyInspector(
    [stages.length, stages[0]?.butterflies.length ?? 0],
    graph.inspect,
  );
  const bounds = box(0, 0, end + MARGIN + 4, bottom + (note ? NOTE_HEIGHT : 4));
  return wholeDiagram(bounds, marks, inspect);
}
