// SVG path data for wires and symbols.
import { at } from "../../math/arrays.ts";
import {
  type Box,
  between,
  center,
  type Facing,
  type Point,
  towards,
} from "../../scene/geometry.ts";
import type { SymbolMark, WireMark } from "../../scene/marks.ts";
import { NOTCH, taperOf, XOR_HOLLOW } from "../../scene/schematic/outline.ts";

function written(...points: Point[]): string {
  return points
    .flat()
    .map((value) => Math.round(1000 * value) / 1000)
    .join(",");
}

/** A cubic B-spline, as Bézier curves: the thirds of each side are their handles. */
function smoothly(points: readonly Point[]): string {
  const clamped = (index: number): Point => at(points, Math.min(index, points.length - 1));
  const third = (side: number, thirds: number): Point =>
    between(clamped(side), clamped(side + 1), thirds / 3);
  const curves = points.slice(1).map((_, side) => {
    const end = between(third(side, 2), third(side + 1, 1), 1 / 2);
    return `C${written(third(side, 1), third(side, 2), end)}`;
  });
  const start = between(clamped(0), clamped(1), 1 / 6);
  return `M${written(clamped(0))}L${written(start)}${curves.join("")}L${written(clamped(points.length))}`;
}

/** `d3-shape` would add 4 KB to every first load for these two. */
function through(points: readonly Point[], curved = false): string {
  if (curved && points.length > 2) return smoothly(points);
  return points.map((point, index) => `${index === 0 ? "M" : "L"}${written(point)}`).join("");
}

interface WirePaths {
  line: string;
  head: string;
}

/** The line stops short of the tip, so that a thick wire does not blunt its arrow. */
function traceWire({ points, arrow, bus, curved }: WireMark): WirePaths {
  const [before, tip] = points.slice(-2);
  if (!arrow || !before || !tip) return { line: through(points, curved), head: "" };
  const length = bus ? 8 : 7;
  const base = towards(tip, before, length);
  const spread = bus ? 0.58 : 0.5;
  const [dx, dy] = [(tip[1] - base[1]) * spread, (base[0] - tip[0]) * spread];
  return {
    line: through([...points.slice(0, -1), towards(tip, before, length - 1)], curved),
    head: `${through([tip, [base[0] + dx, base[1] + dy], [base[0] - dx, base[1] - dy]])}Z`,
  };
}

const tracedWires = new WeakMap<WireMark, WirePaths>();

/** A wire is drawn again whenever it lights up, but never moves. */
export function wirePaths(mark: WireMark): WirePaths {
  const paths = tracedWires.get(mark) ?? traceWire(mark);
  tracedWires.set(mark, paths);
  return paths;
}

/** A symbol is drawn facing right about the origin, then turned: `depth` runs with the flow. */
export function orientation(
  box: Box,
  facing: Facing = "right",
): { transform: string; depth: number; breadth: number } {
  const isUpright = facing === "down" || facing === "up";
  // These matrices keep input 0 at the top or the left, whichever way the symbol faces.
  const matrix = { right: "1 0 0 1", left: "-1 0 0 1", down: "0 1 1 0", up: "0 -1 1 0" }[facing];
  return {
    transform: `matrix(${matrix} ${center(box).join(" ")})`,
    depth: isUpright ? box.height : box.width,
    breadth: isUpright ? box.width : box.height,
  };
}

/** The outline of the symbols that are not rectangles or circles. */
export function outlinePath(kind: SymbolMark["symbol"], depth: number, breadth: number): string {
  const [d, b] = [depth / 2, breadth / 2];
  const taper = taperOf(depth, breadth);
  const trapezium = `M${-d},${-b} L${d},${taper - b} L${d},${b - taper} L${-d},${b}`;
  switch (kind) {
    case "mux":
      return `${trapezium} Z`;
    case "adder":
      return `${trapezium} V${NOTCH.halfWidth} L${NOTCH.depth - d},0 L${-d},${-NOTCH.halfWidth} Z`;
    case "and":
      return `M${-d},${-b} H${-d / 4} A${1.25 * d},${b} 0 0 1 ${-d / 4},${b} H${-d} Z`;
    case "xor":
      return (
        `M${5 - d},${-b} Q${d / 2},${-b} ${d},0 Q${d / 2},${b} ${5 - d},${b} Q${14 - d},0 ${5 - d},${-b} Z ` +
        `M${-d},${-b} Q${2 * XOR_HOLLOW - d},0 ${-d},${b} Q${2 * XOR_HOLLOW - d},0 ${-d},${-b}`
      );
    default:
      return "";
  }
}
