import type { Radix } from "../../math/format-number.ts";
import type { Diagram } from "../../scene/figure.ts";
import type { Frame } from "../../scene/frame.ts";
import { type Box, box, centered, indicesWithin } from "../../scene/geometry.ts";
import { type Mark, text } from "../../scene/marks.ts";
import themeSheet from "../theme.css?raw";
import { drawMark } from "./draw-mark.ts";
import { inLayers, stateOf } from "./mark-state.ts";
import { node, type SvgNode, svgName } from "./node.ts";

const AXIS_MARGINS = { left: 60, top: 26 };

/** The light theme, which the sheet defines first, with its variables written out. */
function printTheme(name: string): string {
  const value = new RegExp(`--${name}:\\s*([^;]+);`).exec(themeSheet)?.[1] ?? "";
  return value.replace(/var\(--([\w-]+)\)/, (_, other) => printTheme(other));
}

export function escapeXml(content: string): string {
  return content.replace(/[<>&"]/g, (character) => `&#${character.charCodeAt(0)};`);
}

export function serialize(item: SvgNode | string): string {
  if (typeof item === "string") return escapeXml(item);
  const attributes = Object.entries(item.attributes).flatMap(([name, value]) => {
    if (value === undefined || name === "className") return [];
    return ` ${svgName(name)}="${escapeXml(String(value))}"`;
  });
  const content = item.children.map(serialize).join("");
  return `<${item.tag}${attributes.join("")}>${content}</${item.tag}>${item.tag === "g" ? "\n" : ""}`;
}

/** The labels that the page keeps at the edge of the view. */
function axisMarks({ axes }: Diagram, { x, y, width, height }: Box): Mark[] {
  if (!axes) return [];
  const labels = (axis: typeof axes.rows, from: number, length: number) =>
    indicesWithin(from - axis.origin, from + length - axis.origin, axis.pitch, axis.count)
      .map((index) => ({ at: axis.origin + index * axis.pitch, label: axis.label(index) }))
      .filter(({ at }) => at >= from);
  return [
    ...labels(axes.columns, x, width).map(({ at, label }) => text([at, y - 13], label)),
    ...labels(axes.rows, y, height).map(({ at, label }) =>
      text([x - 4, at], label, { anchor: "end" }),
    ),
  ];
}

/** The whole of a small diagram; of a large one, a view's worth round the frame's activity. */
export function areaOfInterest(diagram: Diagram, frame: Frame): Box {
  const { bounds, home = bounds } = diagram;
  const target = diagram.follow?.(frame, home);
  if (!target) return home;
  const { x, y, width, height } = centered(target, home.width, home.height);
  const within = (value: number, low: number, slack: number): number =>
    Math.max(low, Math.min(value, low + slack));
  const left = within(x, bounds.x, bounds.width - width);
  return box(left, within(y, bounds.y, bounds.height - height), width, height);
}

export interface Picture {
  diagram: Diagram;
  frame: Frame;
  radix: Radix;
  title: string;
  area: Box;
}

/** A stand-alone SVG file: no style sheet, no variables and no script. */
export function svgDocument({ diagram, frame, radix, title, area }: Picture): string {
  const draw = (marks: Mark[]): SvgNode[] =>
    inLayers(marks)
      .flat()
      .map((mark) => {
        const state = stateOf(mark, frame, radix);
        return node("g", { transform: state.transform }, ...drawMark(mark, state, printTheme, 1));
      });
  const { left, top } = diagram.axes ? AXIS_MARGINS : { left: 0, top: 0 };
  const page = box(area.x - left, area.y - top, area.width + left, area.height + top);
  const root = node(
    "svg",
    {
      xmlns: "http://www.w3.org/2000/svg",
      viewBox: `${page.x} ${page.y} ${page.width} ${page.height}`,
      width: page.width,
      height: page.height,
      fontFamily: "Inter, Helvetica, Arial, sans-serif",
    },
    node("title", {}, title),
    node("clipPath", { id: "area" }, node("rect", { ...area })),
    node("rect", { ...page, fill: printTheme("canvas") }),
    node("g", { clipPath: "url(#area)" }, ...draw(diagram.marks(area))),
    ...draw(axisMarks(diagram, area)),
  );
  return `${serialize(root)}\n`;
}
