// An overview's cells, gathered into the blocks of pixels that a canvas has room for.
import type { Overview, Paint } from "../scene/figure.ts";
import type { Frame } from "../scene/frame.ts";
import type { Box } from "../scene/geometry.ts";
import type { Size } from "./use-size.ts";

/** Cells smaller than this many pixels are drawn several to a block. */
const BLOCK_PIXELS = 2;
const SMALLEST_SEPARATE_CELL = 6;

/** The cells `first` to `last` of one axis, and their pixels. */
interface Span {
  first: number;
  last: number;
  start: number;
  length: number;
}

export interface Patch extends Box {
  paint: Paint;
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

/** Only what is visible. `place` is where the whole grid lies, in the canvas's pixels. */
export function overviewPatches(overview: Overview, frame: Frame, place: Box, size: Size): Patch[] {
  const columns = spans(overview.columns, place.x, place.width, size.width);
  const patches: Patch[] = [];
  for (const row of spans(overview.rows, place.y, place.height, size.height)) {
    let previous: Patch | undefined;
    for (const { first, last, start, length } of columns) {
      const paint = overview.paint(frame, row.first, first, last);
      if (previous?.paint === paint && previous.x + previous.width === start) {
        previous.width += length;
      } else {
        previous = { paint, x: start, y: row.start, width: length, height: row.length };
        patches.push(previous);
      }
    }
  }
  return patches;
}
