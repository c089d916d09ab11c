// A row of PEs that may be far wider than the screen.
import { at } from "../../math/arrays.ts";
import type { Diagram, Overview } from "../../scene/figure.ts";
import type { Frame } from "../../scene/frame.ts";
import { type Box, box, center, indicesWithin, type Point } from "../../scene/geometry.ts";
import type { Mark } from "../../scene/marks.ts";
import { isWorking, outputTone, type Pe } from "./pe.ts";

export interface PeRow {
  pes: readonly Pe[];
  /** The left edge of PE 0, and the distance to the next. */
  left: number;
  pitch: number;
  bounds: Box;
  /** The width to open with, if the row is wider. */
  homeWidth: number;
  /** What is not part of one PE, for the area in view. */
  surroundings(area: Box): Mark[];
  stage(pe: Pe): Mark[];
}

function rowOverview({ pes, left, pitch, bounds }: PeRow): Overview {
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

function followWork({ pes, left, pitch }: PeRow, frame: Frame, visible: Box): Point | undefined {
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

export function peRowDiagram(row: PeRow): Diagram {
  const { pes, left, pitch, bounds, homeWidth } = row;
  const diagram: Diagram = {
    bounds,
    marks: (area) => {
      const from = area.x - left - pitch / 2;
      const indices = indicesWithin(from, from + area.width + 1.5 * pitch, pitch, pes.length);
      return [...row.surroundings(area), ...indices.flatMap((index) => row.stage(at(pes, index)))];
    },
  };
  if (bounds.width <= homeWidth) return diagram;
  return {
    ...diagram,
    home: { ...bounds, width: homeWidth },
    overview: rowOverview(row),
    follow: (frame, visible) => followWork(row, frame, visible),
  };
}
