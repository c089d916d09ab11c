// The signal-flow graph of an in-place transform: columns of values joined by butterflies.
import { type Diagram, type Inspection, selectedIndices, wholeDiagram } from "./figure.ts";
import type { Frame } from "./frame.ts";
import { box, centered, type Point } from "./geometry.ts";
import { type Mark, type Role, readout, type Tone, text, wire } from "./marks.ts";

export interface Butterfly {
  /** The rows that it reads and writes. */
  positions: readonly number[];
  /** For each row, the factor on its input; empty where there is none. */
  twiddles: readonly string[];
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

export interface ButterflyGraph {
  points: number;
  bits: number;
  role: Role;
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
const ROW_PITCH = 23.5;
const VALUE_WIDTH = 70;
const TWIDDLE_WIDTH = 32;
const STAGE_PITCH = 184;

function rowY(position: number): number {
  return HEADER + (position + 0.5) * ROW_PITCH;
}

function columnX(column: number): number {
  return MARGIN + column * STAGE_PITCH;
}

function butterflyMarks(
  graph: ButterflyGraph,
  stage: number,
  index: number,
  of: Butterfly,
): Mark[] {
  const { positions, twiddles } = of;
  const start = columnX(stage) + VALUE_WIDTH;
  const fork = start + TWIDDLE_WIDTH;
  const join = columnX(stage + 1) - 10;
  const selects = `butterfly:${stage},${index}`;
  const isDone = (frame: Frame): boolean =>
    graph.value(frame, stage + 1, positions[0] ?? 0) !== undefined;
  const tone = (frame: Frame): Tone =>
    graph.inUnit(frame, stage, index)?.tone ?? (isDone(frame) ? "normal" : "idle");
  const rows = positions.map(rowY);
  const crossing: Point = [(fork + join) / 2, rows.reduce((sum, y) => sum + y) / rows.length];

  const wires = rows.flatMap((from) =>
    rows.map((to) => {
      const points: Point[] = [
        [start, from],
        [fork, from],
        [join, to],
        [join + 10, to],
      ];
      return wire(points, { role: graph.role, tone, selects, arrow: from === to });
    }),
  );
  const factors = rows.flatMap((y, row) =>
    twiddles[row]
      ? text([start + TWIDDLE_WIDTH / 2 + 1, y], twiddles[row], { role: "twiddle", selects })
      : [],
  );
  const badge = text(crossing, (frame) => graph.inUnit(frame, stage, index)?.label ?? "", {
    size: "small",
    tone: "active",
  });
  return [...wires, ...factors, badge];
}

function valueMark(graph: ButterflyGraph, column: number, position: number): Mark {
  const stage = Math.max(0, column - 1);
  const butterflies = graph.stages[stage]?.butterflies ?? [];
  const index = butterflies.findIndex(({ positions }) => positions.includes(position));
  const place = centered([columnX(column) + VALUE_WIDTH / 2, rowY(position)], VALUE_WIDTH, 20);
  return readout(place, (frame) => graph.value(frame, column, position)?.value, {
    look: "cell",
    role: graph.role,
    bits: graph.bits,
    selects: `butterfly:${stage},${index}`,
    tone: (frame) => {
      const found = graph.value(frame, column, position);
      if (!found) return "idle";
      if (!found.matches) return "wrong";
      return graph.inUnit(frame, stage, index)?.tone === "active" ? "active" : "normal";
    },
  });
}

export function butterflyDiagram(graph: ButterflyGraph): Diagram {
  const { stages, points, input, output } = graph;
  const end = columnX(stages.length) + VALUE_WIDTH;
  const headingY = HEADER / 2;
  const marks: Mark[] = [
    text([4, headingY], input.order, { anchor: "start", size: "small" }),
    text([end + MARGIN, headingY], output.order, { anchor: "end", size: "small" }),
  ];
  for (const [stage, { title, butterflies }] of stages.entries()) {
    const middle = (columnX(stage) + VALUE_WIDTH + columnX(stage + 1)) / 2;
    marks.push(text([middle, headingY], title, { size: "heading" }));
    marks.push(...butterflies.flatMap((of, index) => butterflyMarks(graph, stage, index, of)));
  }
  for (let position = 0; position < points; position++) {
    const y = rowY(position);
    marks.push(text([MARGIN - 6, y], input.label(position), { anchor: "end" }));
    marks.push(text([end + 6, y], output.label(position), { anchor: "start" }));
    for (let column = 0; column <= stages.length; column++) {
      marks.push(valueMark(graph, column, position));
    }
  }

  const limits = [stages.length, stages[0]?.butterflies.length ?? 0];
  const bounds = box(0, 0, end + MARGIN + 4, HEADER + points * ROW_PITCH + 4);
  return wholeDiagram(bounds, marks, (selection, frame) => {
    const [stage, index] = selectedIndices(selection, "butterfly", limits) ?? [];
    if (stage === undefined || index === undefined) return undefined;
    return graph.inspect(frame, stage, index);
  });
}
