// Text for a lecture hall: a quarter taller, in a condensed face that keeps its width.
import type { Mark } from "../../scene/marks.ts";
import { drawMark } from "./draw-mark.ts";
import { SMALLEST_PIXELS } from "./draw-readout.ts";
import type { MarkState } from "./mark-state.ts";
import type { SvgNode, Theme } from "./node.ts";

const GROWTH = 1.25;
/** In a diagram's units. Nothing is set smaller, not even a subscript. */
export const SMALLEST_LARGE_TYPE = 15.7;
export const HALL_PIXELS = 20;

function enlarge(item: SvgNode): SvgNode {
  const { fontSize, y, dy } = item.attributes;
  if (item.tag !== "text" && item.tag !== "tspan") return item;
  // The page supplies the face, for digits too.
  const { fontFamily: _, ...attributes } = item.attributes;
  if (typeof dy === "number") attributes.dy = dy * GROWTH;
  if (typeof fontSize === "number") {
    const size = Math.max(fontSize * GROWTH, SMALLEST_LARGE_TYPE);
    attributes.fontSize = size;
    // The baseline sinks, so that the text keeps its middle.
    if (typeof y === "number") attributes.y = y + 0.36 * (size - fontSize);
  }
  const children = item.children.map((child) =>
    typeof child === "string" ? child : enlarge(child),
  );
  return { ...item, attributes, children };
}

export function drawLargeMark(
  mark: Mark,
  state: MarkState,
  theme: Theme,
  scale: number,
): SvgNode[] {
  // A long number is shown whole only where it still reaches the hall's size.
  const legibility = (GROWTH * SMALLEST_PIXELS) / HALL_PIXELS;
  return drawMark(mark, state, theme, scale * legibility).map(enlarge);
}
