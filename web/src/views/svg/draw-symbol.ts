import { center } from "../../scene/geometry.ts";
import type { SymbolMark, Tone } from "../../scene/marks.ts";
import type { MarkState } from "./mark-state.ts";
import { type Attributes, node, type SvgNode, type Theme, textNode } from "./node.ts";
import { orientation, outlinePath } from "./paths.ts";

function inkOf({ role = "plain" }: SymbolMark, tone: Tone, theme: Theme): string {
  if (tone === "idle") return theme("muted");
  return theme(tone === "wrong" ? "wrong" : `paint-${role}`);
}

function bodyStyle(mark: SymbolMark, tone: Tone, theme: Theme): Attributes {
  const isActive = tone === "active";
  const line = tone === "idle" ? theme("dim") : inkOf(mark, tone, theme);
  const ground = theme(isActive ? "live-wash" : "unit");
  switch (mark.symbol) {
    case "region":
      return { fill: ground };
    case "unit":
      return { fill: ground, stroke: theme(isActive ? "live" : "line") };
    case "junction":
      return { fill: line };
    case "cursor":
      return { fill: theme("selection") };
    case "gauge":
      return { fill: theme("canvas"), stroke: theme("dim") };
    default: {
      const fill = theme({ active: "live-fill", wrong: "wrong-fill" }[tone as string] ?? "canvas");
      const weight = { active: 1.8, wrong: 2.4 }[tone as string] ?? 1.4;
      const strokeWidth = mark.symbol === "span" ? 0.8 : weight;
      return { fill, stroke: line, strokeWidth, strokeLinejoin: "round" };
    }
  }
}

function cornerRadius({ symbol, box }: SymbolMark): number {
  if (symbol === "operator" || symbol === "junction" || symbol === "state") return box.height / 2;
  return symbol === "span" || symbol === "cursor" || symbol === "gauge" ? 0 : 6;
}

function bodyNodes(mark: SymbolMark, state: MarkState, theme: Theme): SvgNode[] {
  const { symbol, box, facing, choice, role = "plain" } = mark;
  const { tone, chosen, level = 0 } = state;
  const { transform, depth, breadth } = orientation(box, facing);
  const style = { className: "body", ...bodyStyle(mark, tone, theme) };
  const ink = inkOf(mark, tone, theme);
  const outline = outlinePath(symbol, depth, breadth);
  const nodes = [
    outline
      ? node("path", { d: outline, transform, ...style })
      : node("rect", { ...box, rx: cornerRadius(mark), ...style }),
  ];

  if (choice && chosen !== undefined) {
    const input = ((chosen + 0.5) / choice.of - 0.5) * breadth;
    const d = `M${-depth / 2},${input} L${depth / 2},0`;
    nodes.push(node("path", { d, transform, stroke: ink, strokeWidth: 2, strokeLinecap: "round" }));
  }
  if (symbol === "gauge") {
    const width = depth * Math.max(0, Math.min(1, level));
    const filled = { x: -depth / 2, y: -breadth / 2, width, height: breadth };
    nodes.push(node("rect", { ...filled, transform, fill: ink, fillOpacity: 0.55 }));
  }
  if (symbol === "span") {
    const fillOpacity = { active: 0, idle: 0.1 }[tone as string] ?? 0.26;
    nodes.push(node("rect", { ...box, fill: theme(`paint-${role}`), fillOpacity }));
  }
  return nodes;
}

export function drawSymbol(mark: SymbolMark, state: MarkState, theme: Theme): SvgNode[] {
  const body = bodyNodes(mark, state, theme);
  if (!state.content) return body;
  const size = mark.box.height <= 24 || mark.symbol === "span" ? 12 : 15;
  const style = { fill: inkOf(mark, state.tone, theme), fontWeight: 600 };
  return [...body, textNode(...center(mark.box), size, state.content, style)];
}
