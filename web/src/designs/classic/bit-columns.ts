// One iteration as a sum on paper: a row for each number, with bit 0 at the right.
import type { Diagram } from "../../scene/figure.ts";
import type { Frame, Live } from "../../scene/frame.ts";
import { type Box, box, indicesWithin, pitchToFill } from "../../scene/geometry.ts";
import type { Role, Tone } from "../../scene/marks.ts";
import { drawing, type Pen } from "../../scene/schematic/pen.ts";

export interface BitRow {
  y: number;
  signal: string;
  bits: number;
  role: Role;
  label: string;
  remark?: Live<string>;
  /** It is the sum of the two rows above: it gets a rule, and they get its carries. */
  isSum?: boolean;
  /** It is the row above, with every bit so many places higher. */
  shift?: 1 | -1;
}

const MARGIN = 330;
const VIEW_WIDTH = 900;
const CELL = 26;

function bitOf(frame: Frame, { signal, bits }: BitRow, bit: number): number {
  return bit < bits ? frame.number(`${signal}[${bit}]`) : 0;
}

function drawColumn(pen: Pen, rows: readonly BitRow[], bit: number, pitch: number): void {
  pen.note([0, 10], String(bit));
  for (const [index, row] of rows.entries()) {
    const { y, signal, bits, role, shift } = row;
    const [a, b] = [rows[index - 2], rows[index - 1]];
    if (row.isSum && a && b) {
      const carry = (frame: Frame): number =>
        bitOf(frame, a, bit) ^ bitOf(frame, b, bit) ^ bitOf(frame, row, bit);
      const mark = (frame: Frame): string => (carry(frame) ? "1" : "");
      pen.note([0, a.y - 22], mark, { role: "carry", tone: pen.tone });
    }
    if (bit >= bits) continue;
    const name = `${signal}[${bit}]`;
    const tone = (frame: Frame): Tone => (frame.isHigh(name) ? "active" : "normal");
    const cell = pen.as(role).value([0, y, CELL, CELL], name, { look: "cell", tone });
    if (shift && b && bit - shift >= 0 && bit - shift < b.bits) {
      pen.as(role).diagonal(pen.pin([shift * pitch, b.y + CELL / 2]), cell.port("top", 0.5));
    }
  }
}

function drawMargin(pen: Pen, rows: readonly BitRow[], left: number): void {
  pen.note([20, 10], "bit", { anchor: "start" });
  for (const { y, signal, role, label, remark, isSum } of rows) {
    pen.as(role).value([66, y, 92], signal).caption(label, "right");
    if (remark) pen.note([190, y], remark, { anchor: "start", tone: pen.tone });
    if (isSum) pen.symbol("span", box(left, y - 36, -left, 1.5), { role: "plain" });
  }
}

/** `working` is the signal that is high in an iteration. */
export function bitColumnsDiagram(rows: readonly BitRow[], working: string): Diagram {
  const columns = Math.max(...rows.map(({ bits }) => bits));
  const pitch = pitchToFill(VIEW_WIDTH - MARGIN, columns, 34, 64);
  const width = columns * pitch;
  const height = Math.max(...rows.map(({ y }) => y)) + 24;
  const draw = (pen: Pen, area: Box): void => {
    for (const column of indicesWithin(area.x - pitch, area.x + area.width, pitch, columns)) {
      drawColumn(pen.at((column + 0.5) * pitch), rows, columns - 1 - column, pitch);
    }
    drawMargin(pen.at(width), rows, -width);
  };
  const diagram: Diagram = {
    bounds: box(0, 0, width + MARGIN, height),
    marks: (area) => drawing((pen) => draw(pen.lit(working), area)),
  };
  if (width + MARGIN <= VIEW_WIDTH) return diagram;
  const ends = [rows[0], rows.at(-1)].flatMap((row) => row ?? []);
  return {
    ...diagram,
    home: box(width + MARGIN - VIEW_WIDTH, 0, VIEW_WIDTH, height),
    overview: {
      area: box(0, 0, width, height),
      columns,
      rows: ends.length,
      rowLabels: ends.map(({ label }) => label),
      paint: (frame, row, column) => {
        const end = ends[row];
        return end && bitOf(frame, end, columns - 1 - column) ? end.role : "idle";
      },
    },
  };
}
