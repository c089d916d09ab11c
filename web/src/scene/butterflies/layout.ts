// Where the columns and rows of a butterfly graph lie.
import { at } from "../../math/arrays.ts";
import { ROOM } from "../figure.ts";
import { type Box, box, centered, type Point } from "../geometry.ts";
import type { ButterflyGraph } from "./graph.ts";

export const VIEW = box(0, 0, 900, 470);
export const MARGIN = 48;
/** With more rows, a graph no longer fits the view. */
export const MOST_ROWS_IN_VIEW = 16;

const NOTE_HEIGHT = 22;
const BAND = { header: 17, rowPitch: 19.5 };
const LONG = { rowPitch: 23, stageWidth: 150 };

export class Layout {
  readonly bounds: Box;
  readonly rowPitch: number;
  readonly valueWidth: number;
  /** Too long to see whole. Its stages are then named by an axis. */
  readonly isLong: boolean;
  private readonly header: number;
  private readonly bandRows: number;
  private readonly lefts: number[];

  constructor({ rows, bandRows, isClose, stages, note }: ButterflyGraph, [x, y]: Point) {
    const footer = note ? NOTE_HEIGHT : 6;
    this.isLong = !bandRows && !isClose && rows > MOST_ROWS_IN_VIEW;
    this.bandRows = bandRows ?? rows;
    this.header = bandRows || isClose ? BAND.header : 30;
    const pitchIn = (height: number): number => (height - this.header - footer) / rows;
    const usualPitch = bandRows ? BAND.rowPitch : Math.max(pitchIn(VIEW.height), LONG.rowPitch);
    this.rowPitch = isClose ? pitchIn(ROOM.height) : usualPitch;
    this.valueWidth = stages.length > 2 ? 64 : 76;

    const valuesWidth = (stages.length + 1) * this.valueWidth;
    const share = (VIEW.width - 2 * MARGIN - valuesWidth) / stages.length;
    const widths = stages.map(
      ({ width }) => width ?? (this.isLong || isClose ? LONG.stageWidth : share),
    );
    const graphWidth = widths.reduce((sum, width) => sum + width, valuesWidth);
    const height = (rows / this.bandRows) * this.header + rows * this.rowPitch + footer;
    this.bounds = box(x, y, Math.max(VIEW.width, graphWidth + 2 * MARGIN), height);

    this.lefts = [x + (this.bounds.width - graphWidth) / 2];
    for (const [stage, width] of widths.entries()) this.lefts.push(this.rightOf(stage) + width);
  }

  leftOf(column: number): number {
    return at(this.lefts, column);
  }

  rightOf(column: number): number {
    return this.leftOf(column) + this.valueWidth;
  }

  middleOf(stage: number): number {
    return (this.rightOf(stage) + this.leftOf(stage + 1)) / 2;
  }

  rowY(row: number): number {
    const headers = Math.floor(row / this.bandRows) + 1;
    return this.bounds.y + 2 + headers * this.header + (row + 0.5) * this.rowPitch;
  }

  titleY(band: number): number {
    return this.rowY(band * this.bandRows) - (this.rowPitch + this.header) / 2;
  }

  cell(column: number, row: number): Box {
    const middle: Point = [this.leftOf(column) + this.valueWidth / 2, this.rowY(row)];
    return centered(middle, this.valueWidth, Math.min(20, this.rowPitch - 1));
  }
}
