// A row of PEs that may be far wider than the screen.
import { at } from "../../math/arrays.ts";
import { type Diagram, type Overview, ROOM } from "../../scene/figure.ts";
import type { Frame } from "../../scene/frame.ts";
import { type Box, box, center, indicesWithin, type Point } from "../../scene/geometry.ts";
import { drawing, type Pen } from "../../scene/schematic/pen.ts";
import { isWorking, outputTone, type Pe } from "./pe.ts";

interface Row {
  pes: readonly Pe[];
  /** The left edge of PE 0, and the distance to the next. */
  left: number;
  pitch: number;
  bounds: Box;
  /** The width to open with, if the row cannot be drawn whole. */
  homeWidth: number;
}

export interface PeRow<Cell> extends Row {
  /** The pen measures from the PE's left edge. */
  drawCell(pen: Pen, index: number): Cell;
  /** The wires from a PE to the next. The pen measures from the left edge of the first. */
  drawLink(pen: Pen, from: Cell, to: Cell): void;
  /** What is not part of one PE. */
  drawRest(pen: Pen, cellAt: (index: number) => Cell, shown: number[], area: Box): void;
}

function rowOverview({ pes, left, pitch, bounds }: Row): Overview {
  return {
    area: box(left, 0, pes.length * pitch, bounds.height),
    columns: pes.length,
    rows: 3,
    rowLabels: ["x ≠ 0", "q ≠ 0", "PE busy"],
    paint: (frame, row, column) => {
      const pe = at(pes, column);
      const works = isWorking(frame, pe);
      if (row === 0) return works && frame.isHigh(pe.signal("x_i")) ? "x" : "idle";
      if (row === 1) return works && frame.isHigh(pe.signal("q_i")) ? "quotient" : "idle";
      if (outputTone(pe, pe.sums)(frame) === "wrong") return "wrong";
      if (works) return "active";
      return frame.eventCount(pe.sums) > 0 ? "done" : "idle";
    },
  };
}

function followWork({ pes, left, pitch }: Row, frame: Frame, visible: Box): Point | undefined {
  const places = pes
    .filter((pe) => isWorking(frame, pe) || frame.isHigh(pe.fresh))
    .map((pe) => left + (pe.index + 0.5) * pitch);
  if (frame.state === "SUBTRACT") places.push(left / 2);
  const [middleX, middleY] = center(visible);
  const distance = (x: number): number => Math.abs(x - middleX);
  const [nearest] = places.sort((a, b) => distance(a) - distance(b));
  const isWhole = nearest === undefined || distance(nearest) <= (visible.width - pitch) / 2;
  return isWhole ? undefined : [nearest, middleY];
}

function drawRow<Cell>(pen: Pen, row: PeRow<Cell>, area: Box): void {
  const { pes, left, pitch } = row;
  const from = area.x - left - pitch / 2;
  const shown = indicesWithin(from, from + area.width + 1.5 * pitch, pitch, pes.length);
  const leftOf = (index: number): number => left + index * pitch;
  const cellAt = pen.repeat(shown, (cell, index) => row.drawCell(cell.at(leftOf(index)), index));
  for (const index of shown.filter((index) => index + 1 < pes.length)) {
    row.drawLink(pen.at(leftOf(index)), cellAt(index), cellAt(index + 1));
  }
  row.drawRest(pen, cellAt, shown, area);
}

export function peRowDiagram<Cell>(row: PeRow<Cell>): Diagram {
  const { bounds, homeWidth } = row;
  const diagram: Diagram = {
    bounds,
    marks: (area) => drawing((pen) => drawRow(pen, row, area)),
    follow: (frame, visible) => followWork(row, frame, visible),
  };
  if (bounds.width <= ROOM.foldedWidth) return diagram;
  return { ...diagram, home: { ...bounds, width: homeWidth }, overview: rowOverview(row) };
}
