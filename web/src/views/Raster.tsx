import { type ReactElement, useLayoutEffect, useRef } from "react";
import type { Overview, Paint } from "../scene/figure.ts";
import type { Frame } from "../scene/frame.ts";
import type { Box } from "../scene/geometry.ts";
import type { Size } from "./use-size.ts";

/** Cells smaller than this many pixels are drawn several to a block. */
const BLOCK_PIXELS = 2;
const SMALLEST_SEPARATE_CELL = 6;

interface Span {
  first: number;
  last: number;
  start: number;
  length: number;
}

/** Cuts one axis into the blocks to draw: `count` cells lie from `origin` over `length` pixels. */
function spans(count: number, origin: number, length: number, visibleLength: number): Span[] {
  const cell = length / count;
  const perBlock = Math.ceil(BLOCK_PIXELS / cell);
  const gap = cell >= SMALLEST_SEPARATE_CELL ? 1 : 0;
  const result: Span[] = [];
  const firstVisible = Math.max(0, Math.floor(-origin / cell));
  for (let first = firstVisible; first < count; first += perBlock) {
    const last = Math.min(count, first + perBlock) - 1;
    const start = Math.round(origin + first * cell);
    if (start > visibleLength) break;
    result.push({
      first,
      last,
      start,
      length: Math.round(origin + (last + 1) * cell) - start - gap,
    });
  }
  return result;
}

function paintGrid(canvas: HTMLCanvasElement, { overview, frame, place, size }: Props): void {
  const context = canvas.getContext("2d");
  if (!context) return;
  const style = getComputedStyle(canvas);
  const colours = new Map<Paint, string>();
  context.setTransform(canvas.width / size.width, 0, 0, canvas.height / size.height, 0, 0);
  context.clearRect(0, 0, size.width, size.height);

  const columns = spans(overview.columns, place.x, place.width, size.width);
  for (const row of spans(overview.rows, place.y, place.height, size.height)) {
    let present: Paint | undefined;
    for (const column of columns) {
      const paint = overview.paint(frame, row.first, column.first, column.last);
      if (paint !== present) {
        if (!colours.has(paint)) colours.set(paint, style.getPropertyValue(`--paint-${paint}`));
        context.fillStyle = colours.get(paint) ?? "";
        present = paint;
      }
      context.fillRect(column.start, row.start, column.length, row.length);
    }
  }
}

interface Props {
  overview: Overview;
  frame: Frame;
  /** Where the whole grid lies, in the canvas's pixels. */
  place: Box;
  size: Size;
}

/** An overview's grid on canvas. Only what is visible is drawn, at most one cell to a block. */
export function Raster(props: Props): ReactElement {
  const ref = useRef<HTMLCanvasElement>(null);
  // On every render: a change of theme renders without changing any property.
  useLayoutEffect(() => {
    if (ref.current && props.size.width > 0) paintGrid(ref.current, props);
  });
  const { width, height } = props.size;
  const density = window.devicePixelRatio;
  return <canvas ref={ref} className="raster" width={width * density} height={height * density} />;
}
