// Larger text than a figure was drawn with. For a lecture hall it is up to a quarter taller, in a
// condensed face that keeps its width.
import type { Mark } from "../../scene/marks.ts";
import { drawMark } from "./draw-mark.ts";
import type { MarkState } from "./mark-state.ts";
import type { SvgNode, Theme } from "./node.ts";

/** In a diagram's units. Nothing is set smaller, not even a subscript. */
export const SMALLEST_LARGE_TYPE = 15.7;
/** Labels are closely set and long numbers fill their boxes, so they grow less than the rest. */
const GROWTH = { roomy: 1.25, tight: 1.16 };
const LONG_NUMBER = 5;
/** A label with a superscript sinks by this, to stay clear of the line above. */
const SUPERSCRIPT_ROOM = 1.5;

function isRaised(child: SvgNode | string): boolean {
  if (typeof child === "string") return false;
  const { dy, fontSize } = child.attributes;
  return Number(dy) < 0 && fontSize !== undefined;
}

function enlarge(item: SvgNode, growth: number): SvgNode {
  if (item.tag !== "text" && item.tag !== "tspan") return item;
  // The page supplies the face, for digits too.
  const { fontFamily: _, ...attributes } = item.attributes;
  const { fontSize, y } = attributes;
  if (typeof fontSize === "number") {
    const size = Math.max(fontSize * growth, SMALLEST_LARGE_TYPE);
    attributes.fontSize = size;
    // The baseline sinks, so that the text keeps its middle.
    const room = item.children.some(isRaised) ? SUPERSCRIPT_ROOM : 0;
    if (typeof y === "number") attributes.y = y + 0.36 * (size - fontSize) + room;
  }
  const children = item.children.map((child) =>
    typeof child === "string" ? child : enlarge(child, growth),
  );
  return { ...item, attributes, children };
}

/** A long number stays shortened at any zoom, since the whole of it would need small type. */
export function drawLargeMark(mark: Mark, state: MarkState, theme: Theme): SvgNode[] {
  const isLongNumber = mark.kind === "readout" && (state.content ?? "").length >= LONG_NUMBER;
  const growth = mark.kind === "text" || isLongNumber ? GROWTH.tight : GROWTH.roomy;
  return drawMark(mark, state, theme, 1).map((item) => enlarge(item, growth));
}

/** In pixels. */
const SMALLEST_TYPE = 12;
/** Further out, larger labels would collide, and the reader has zoomed out on purpose. */
const MOST_GROWTH = 1.16;

/** A label that would be a little too small at this scale is set a little larger. */
export function atLeastLegible(item: SvgNode, scale: number): SvgNode {
  const { fontSize, y } = item.attributes;
  if (typeof fontSize !== "number" || fontSize * scale >= SMALLEST_TYPE) return item;
  const size = Math.min(SMALLEST_TYPE / scale, fontSize * MOST_GROWTH);
  const attributes = {
    ...item.attributes,
    fontSize: size,
    y: Number(y) + 0.36 * (size - fontSize),
  };
  return { ...item, attributes };
}
