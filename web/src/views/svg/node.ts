// Marks are drawn to plain nodes, which the page shows and the exports write to a file.
import { rememberAll } from "../../math/memo.ts";
import { textRuns } from "../../scene/rich-text.ts";

/** In camel case; see `svgName`. */
export type Attributes = Record<string, string | number | undefined>;

export const svgName = rememberAll((attribute: string): string => {
  if (attribute === "className") return "class";
  return attribute === "viewBox" ? attribute : attribute.replace(/[A-Z]/g, "-$&").toLowerCase();
});

export interface SvgNode {
  tag: string;
  attributes: Attributes;
  children: (SvgNode | string)[];
}

/** A value of the theme by its name there, such as `live` or `mono`. */
export type Theme = (name: string) => string;

export function node(
  tag: string,
  attributes: Attributes,
  ...children: SvgNode["children"]
): SvgNode {
  return { tag, attributes, children };
}

/** Text with `_{…}` and `^{…}`, as nodes of HTML. */
export function richContent(text: string): SvgNode["children"] {
  return textRuns(text).map(({ text: run, level }) =>
    level === "base" ? run : node(level, {}, run),
  );
}

const BASELINE_SHIFTS = { base: 0, sub: 3.5, sup: -4.5 };

/** Text centred on `y`. Offsets do it, since many programs ignore SVG's baseline properties. */
export function textNode(
  x: number,
  y: number,
  size: number,
  text: string,
  style: Attributes,
): SvgNode {
  const runs = textRuns(text);
  const spans = runs.map(({ text: run, level }, index) => {
    const dy = BASELINE_SHIFTS[level] - BASELINE_SHIFTS[runs[index - 1]?.level ?? "base"];
    if (level === "base" && dy === 0) return run;
    return node("tspan", { dy, fontSize: level === "base" ? undefined : 0.8 * size }, run);
  });
  const place = { x, y: y + 0.36 * size, fontSize: size, textAnchor: "middle" };
  return node("text", { ...place, ...style }, ...spans);
}
