// Text for a lecture hall: a quarter taller, in a condensed face that keeps its width.
import type { Mark } from "../../scene/marks.ts";
import { drawMark } from "./draw-mark.ts";
import { SMALLEST_PIXELS } from "./draw-readout.ts";
import type { MarkState } from "./mark-state.ts";
import type { SvgNode, Theme } from "./node.ts";

const GROWTH = 1.25;
/** Free labels grow less than what has a box of its own, since their lines are closely set. */
const LABEL_GROWTH = 1.16;
/** A label with a superscript sinks by this, to stay clear of the line above. */
const SUPERSCRIPT_ROOM = 1.5;
/** In a diagram's units. Nothing is set smaller, not even a subscript. */
export const SMALLEST_LARGE_TYPE = 15.7;
const HALL_PIXELS = 20;

function isRaised(child: SvgNode | string): boolean {
  return (
    typeof child !== "string" &&
    Number(child.attributes.dy) < 0 &&
    child.attributes.fontSize !== undefined
  );
}

function enlarge(item: SvgNode, growth: number): SvgNode {
  const { fontSize, y } = item.attributes;
  if (item.tag !== "text" && item.tag !== "tspan") return item;
  // The page supplies the face, for digits too.
  const { fontFamily: _, ...attributes } = item.attributes;
  if (typeof fontSize === "number") {
    const size = Math.max(fontSize * growth, SMALLEST_LARGE_TYPE);
    attributes.fontSize = size;
    // The baseline sinks, so that the text keeps its middle.
    const sinking =
      0.36 * (size - fontSize) + (item.children.some(isRaised) ? SUPERSCRIPT_ROOM : 0);
    if (typeof y === "number") attributes.y = y + sinking;
  }
  const children = item.children.map((child) =>
    typeof child === "string" ? child : enlarge(child, growth),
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
  const growth = mark.kind === "text" ? LABEL_GROWTH : GROWTH;
  return drawMark(mark, state, theme, scale * legibility).map((item) => enlarge(item, growth));
}
