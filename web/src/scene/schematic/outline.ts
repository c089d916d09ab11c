// How far the outlines of the symbols lie inside their boxes, so that wires end on them.
import { center, type Facing, type Point } from "../geometry.ts";
import type { SymbolMark } from "../marks.ts";
import { ACROSS, axisOf, otherAxis } from "./routing.ts";

export type Shape = Pick<SymbolMark, "box"> & Partial<SymbolMark>;

/** The V in the back of an adder. */
export const NOTCH = { depth: 7, halfWidth: 8 };
/** How deep the curved back of an XOR gate is. */
export const XOR_HOLLOW = 4.5;

/** How much nearer to its axis the front corners of a multiplexer or adder are than the back's. */
export function taperOf(depth: number, breadth: number): number {
  return Math.min(depth / 2.4, breadth / 4);
}

/** For a wire through `at` that leaves the shape in the direction `way`. */
export function insetOf({ symbol, box, facing = "right" }: Shape, way: Facing, at: Point): number {
  const aside = otherAxis(axisOf(way));
  const offset = at[aside] - center(box)[aside];
  const [length, span] = aside === ACROSS ? [box.height, box.width] : [box.width, box.height];
  const isFlank = axisOf(way) !== axisOf(facing);

  if (symbol === "operator") {
    const radius = box.height / 2;
    const intoCurve = Math.min(radius, Math.max(0, Math.abs(offset) - (span / 2 - radius)));
    return radius - Math.sqrt(radius ** 2 - intoCurve ** 2);
  }
  if (isFlank && (symbol === "mux" || symbol === "adder")) {
    const forwards = facing === "right" || facing === "down" ? offset : -offset;
    return taperOf(span, length) * (0.5 + forwards / span);
  }
  if (isFlank || way === facing) return 0;
  if (symbol === "xor") return XOR_HOLLOW * (1 - ((2 * offset) / span) ** 2);
  if (symbol === "adder") return NOTCH.depth * Math.max(0, 1 - Math.abs(offset) / NOTCH.halfWidth);
  return 0;
}
