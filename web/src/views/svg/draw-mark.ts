import type { Mark, TextMark, Tone, WireMark } from "../../scene/marks.ts";
import { drawReadout } from "./draw-readout.ts";
import { drawSymbol } from "./draw-symbol.ts";
import type { MarkState } from "./mark-state.ts";
import { node, type SvgNode, type Theme, textNode } from "./node.ts";
import { wirePaths } from "./paths.ts";

function wireColour({ role = "plain", selects }: WireMark, tone: Tone): string {
  if (tone === "idle") return "dim";
  if (tone === "wrong") return "wrong";
  // Among many wires of one role, as in a butterfly stage, the lit ones need a colour of their own.
  const isLit = tone === "active" || tone === "near";
  return isLit && (role === "plain" || selects) ? "live" : `paint-${role}`;
}

function wireWidth({ bus, selects }: WireMark, tone: Tone): number {
  if (tone === "active") return bus || selects ? 3 : 2;
  if (bus) return 2.2;
  return tone === "near" ? 2 : 1.3;
}

function drawWire(mark: WireMark, tone: Tone, theme: Theme): SvgNode[] {
  const { line, head } = wirePaths(mark);
  const colour = theme(wireColour(mark, tone));
  const opacity = tone === "normal" ? 0.7 : 1;
  const stroke = {
    stroke: colour,
    strokeOpacity: opacity,
    strokeWidth: wireWidth(mark, tone),
    strokeDasharray: mark.dashed ? "5 3" : undefined,
    strokeLinejoin: "round",
  };
  const reach = {
    className: "reach",
    stroke: theme("selection"),
    strokeOpacity: 0,
    strokeWidth: 9,
  };
  return [
    ...(mark.selects ? [node("path", { d: line, fill: "none", ...reach })] : []),
    node("path", { d: line, fill: "none", ...stroke }),
    ...(head ? [node("path", { d: head, fill: colour, fillOpacity: opacity })] : []),
  ];
}

function textColour({ role = "plain", size }: TextMark, tone: Tone): string {
  if (tone === "idle") return "muted";
  if (tone === "wrong") return "wrong";
  if (role !== "plain") return `paint-${role}`;
  if (tone === "active") return "live-text";
  return size === "small" ? "muted" : "text";
}

function drawText(mark: TextMark, { tone, content = "" }: MarkState, theme: Theme): SvgNode {
  // The halo keeps text legible where it crosses a wire.
  const halo = {
    paintOrder: "stroke",
    stroke: theme("canvas"),
    strokeWidth: 4,
    strokeLinejoin: "round",
  };
  return textNode(...mark.at, mark.size === "small" ? 12.5 : 14, content, {
    fill: theme(textColour(mark, tone)),
    fontWeight: mark.size === "heading" || tone === "active" ? 700 : 500,
    textAnchor: mark.anchor ?? "middle",
    ...halo,
  });
}

export function drawMark(mark: Mark, state: MarkState, theme: Theme, scale: number): SvgNode[] {
  if (state.tone === "hidden") return [];
  switch (mark.kind) {
    case "readout":
      return drawReadout(mark, state, theme, scale);
    case "symbol":
      return drawSymbol(mark, state, theme);
    case "text":
      return [drawText(mark, state, theme)];
    case "wire":
      return drawWire(mark, state.tone, theme);
  }
}
