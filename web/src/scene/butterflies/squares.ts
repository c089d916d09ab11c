// A long transform as a square of points, three times over: its lines of one direction, a twiddle
// for every point, and its lines of the other.
import { range } from "../../math/arrays.ts";
import type { Live } from "../frame.ts";
import { type Box, box, center, centered } from "../geometry.ts";
import type { Tone } from "../marks.ts";
import type { Part } from "../schematic/parts.ts";
import type { Pen } from "../schematic/pen.ts";
import type { Factor } from "./graph.ts";
import { VIEW } from "./layout.ts";
import { factorLook } from "./shapes.ts";

export interface Square {
  place: Box;
  /** The points of a row, which count before those of the next. */
  side: number;
}

export interface Panel {
  title: string;
  remark: string;
  /** Lines below the square. */
  notes?: readonly string[];
  tone?: Live<Tone>;
  draw(square: Square): void;
}

const TOP = 58;
const MARGIN = 26;
const TICKS = 4;
/** The least cells that hold a twiddle's name, and its symbol. */
const NAMED_CELL = 40;
const SYMBOL_CELL = 14;

export function cellOf({ place, side }: Square, position: number): Box {
  const [width, height] = [place.width / side, place.height / side];
  const [row, column] = [Math.floor(position / side), position % side];
  return box(place.x + column * width, place.y + row * height, width, height);
}

export function drawSquares(
  pen: Pen,
  { side, width, height }: { side: number; width: number; height: number },
  panels: readonly [Panel, Panel, Panel],
): void {
  const pitch = (VIEW.width - 2 * MARGIN - width) / 2;
  let before: Part | undefined;
  for (const [index, { title, remark, notes = [], tone, draw }] of panels.entries()) {
    const square = { side, place: box(MARGIN + 12 + index * pitch, TOP, width, height) };
    const [middle] = center(square.place);
    pen.heading([middle, 12], title);
    pen.note([middle, 30], remark);
    for (const line of range(TICKS).map((tick) => (tick * side) / TICKS)) {
      const [x, y] = center(cellOf(square, line * (side + 1)));
      pen.note([x, TOP - 9], String(line));
      pen.note([square.place.x - 3, y], String(line), { anchor: "end" });
    }
    for (const [line, note] of notes.entries()) {
      pen.note([middle, TOP + height + 17 + 16 * line], note);
    }
    const outline = pen.unit(square.place, { tone });
    // Between two rows' numbers.
    if (before) pen.bus(before.port("right", 0.45), outline.port("left", 0.45));
    before = outline;
    draw(square);
  }
}

/** Shades the shifts. Where there is room, a twiddle also has its name or its symbol. */
export function drawTwiddles(pen: Pen, square: Square, twiddles: readonly Factor[]): void {
  for (const [position, twiddle] of twiddles.entries()) {
    const cell = cellOf(square, position);
    const { kind, label, ...look } = factorLook(twiddle);
    if (cell.width >= SYMBOL_CELL && cell.width < NAMED_CELL) {
      pen.symbol(kind, centered(center(cell), SYMBOL_CELL), { ...look, label });
    } else if (twiddle.isShift) pen.symbol("span", cell, look);
    if (cell.width >= NAMED_CELL) pen.label(center(cell), twiddle.label, { role: "twiddle" });
  }
}
