import { shorten } from "../../math/format-number.ts";
import { center } from "../../scene/geometry.ts";
import type { ReadoutMark, Tone } from "../../scene/marks.ts";
import type { MarkState } from "./mark-state.ts";
import { type Attributes, node, type SvgNode, type Theme, textNode } from "./node.ts";

const FONT_SIZE = 13.5;
const CHARACTER_WIDTH = 0.6;
const SMALLEST_PIXELS = 12;
/** As in `1…f`. */
const SHORTEST_SHORTENED = 3;

/** A long number is shortened in the middle, until zooming in makes all of it legible. */
function fitDigits(digits: string, room: number, scale: number): { text: string; size: number } {
  const sizeOfWhole = Math.min(FONT_SIZE, room / (CHARACTER_WIDTH * digits.length));
  const isLegible = sizeOfWhole === FONT_SIZE || sizeOfWhole * scale >= SMALLEST_PIXELS;
  if (isLegible || digits.length <= SHORTEST_SHORTENED) {
    return { text: digits, size: sizeOfWhole };
  }
  const most = Math.floor(room / (CHARACTER_WIDTH * FONT_SIZE));
  return { text: most < SHORTEST_SHORTENED ? "…" : shorten(digits, most), size: FONT_SIZE };
}

function bodyStyle({ look, role = "plain" }: ReadoutMark, tone: Tone, theme: Theme): Attributes {
  if (tone === "wrong") return { fill: theme("wrong"), stroke: theme("wrong") };
  const fill = theme("canvas");
  if (tone === "idle") return { fill, stroke: theme("dim") };
  if (look === "cell" && (tone === "active" || tone === "near")) {
    const ground = tone === "active" ? theme("live-fill") : fill;
    return { fill: ground, stroke: theme("live"), strokeWidth: 2 };
  }
  const stroke = theme(`paint-${role}`);
  return look === "register"
    ? { fill, stroke, strokeWidth: 1.4 }
    : { fill, stroke, strokeOpacity: 0.4 };
}

/** `scale` is in pixels to a unit of the diagram. */
export function drawReadout(
  mark: ReadoutMark,
  { tone, content = "" }: MarkState,
  theme: Theme,
  scale: number,
): SvgNode[] {
  const { box, look, role = "plain" } = mark;
  const [x, y] = center(box);
  const style = bodyStyle(mark, tone, theme);
  const ink = theme({ idle: "muted", wrong: "canvas" }[tone as string] ?? `paint-${role}`);
  const nodes = [node("rect", { className: "body", ...box, rx: look === "tag" ? 7 : 2, ...style })];

  const isRegister = look === "register";
  if (isRegister) {
    // Also while idle: the page changes a colour much faster than it adds an element.
    nodes.push(node("rect", { ...box, fill: tone === "idle" ? "none" : ink, fillOpacity: 0.12 }));
    nodes.push(node("path", { d: `M${box.x},${y - 4} l5,4 l-5,4`, ...style, fill: "none" }));
  }
  if (content === "") return nodes;
  const { text, size } = fitDigits(content, box.width - (isRegister ? 9 : 5), scale);
  const font = { fontFamily: theme("mono"), fontWeight: tone === "active" ? 700 : 500 };
  return [...nodes, textNode(isRegister ? x + 2 : x, y, size, text, { ...font, fill: ink })];
}
