// What the plots have in common: the families' looks, direct labels and logarithmic axes.
import * as Plot from "@observablehq/plot";
import { groups, max, min } from "d3-array";
import {
  type SymbolType,
  symbol,
  symbolCircle,
  symbolCross,
  symbolDiamond,
  symbolSquare,
  symbolStar,
  symbolTriangle,
  symbolWye,
} from "d3-shape";
import type { ReactElement } from "react";
import { FAMILIES } from "../../../designs/content.ts";
import { at, range } from "../../../math/arrays.ts";
import { AXIS } from "../../plots/Chart.tsx";
import { FONT_SIZE, type Label, type PlacedLabel } from "../../plots/labels.ts";
import type { Row } from "./rows.ts";

/** As much of a model as its mark needs. */
type Marked = Pick<Row, "name" | "info">;

const LOOKS = [
  { shape: symbolCircle, color: "var(--paint-x)" },
  { shape: symbolSquare, color: "var(--paint-y)" },
  { shape: symbolCross, color: "var(--paint-select)" },
  { shape: symbolTriangle, color: "var(--paint-carry)" },
  { shape: symbolDiamond, color: "var(--paint-m)" },
  { shape: symbolStar, color: "var(--paint-quotient)" },
  { shape: symbolWye, color: "var(--paint-twiddle)" },
];

/** From sparse to dense: the leading digits that get a tick. */
const TICK_DIGITS = [[1], [1, 3], [1, 2, 5], [1, 1.5, 2, 3, 5, 7]];
const LEAST_TICKS = 4;

/** The room for the axes' numbers and titles. */
export const MARGINS = { marginLeft: 5 * FONT_SIZE, marginBottom: 3.4 * FONT_SIZE };

export const LEADER = { strokeWidth: 1, strokeDasharray: "1 2", strokeLinecap: "butt" };

export const LETTERING = { fontWeight: 500, stroke: "var(--canvas)", strokeWidth: 4 };

function lookOf(family: string): (typeof LOOKS)[number] {
  return at(LOOKS, FAMILIES.findIndex(({ id }) => id === family) % LOOKS.length);
}

export function colorOf({ info }: Marked): string {
  return lookOf(info.family).color;
}

export function shapeOf({ info }: Marked): SymbolType {
  return lookOf(info.family).shape;
}

export function FamilyIcon({ family }: { family: string }): ReactElement {
  const { shape, color } = lookOf(family);
  return (
    <svg className="family-icon" viewBox="-9 -9 18 18" aria-hidden="true">
      <path d={symbol(shape, 82)() ?? ""} fill={color} />
    </svg>
  );
}

/** Each model in its family's shape. `facts` gives its figures, for the tooltip. */
export function markers<Point extends Marked>(
  points: Point[],
  place: Pick<Plot.DotOptions, "x" | "y">,
  facts: (point: Point) => string,
): Plot.Markish {
  return Plot.dot(points, {
    ...place,
    className: "markers",
    r: 4.6,
    symbol: shapeOf,
    fill: colorOf,
    stroke: "var(--canvas)",
    strokeWidth: 1,
    title: (point: Point) => `${point.name}: ${facts(point)}`,
    tip: { lineWidth: 40 },
  });
}

type Named = PlacedLabel<Label & { row: Marked }>;

/** Labels that `placeLabels` has placed, so that their positions go through no scale. */
export function directLabels(labels: Named[]): Plot.Markish {
  const unscaled = (value: (label: Named) => number | undefined): Plot.ChannelValueSpec => ({
    value,
    scale: null,
  });
  const color = ({ row }: Named): string => colorOf(row);
  return [
    Plot.link(labels, {
      x1: unscaled(({ at }) => at[0]),
      y1: unscaled(({ at }) => at[1]),
      x2: unscaled(({ leader }) => leader?.[0]),
      y2: unscaled(({ leader }) => leader?.[1]),
      stroke: color,
      ...LEADER,
    }),
    groups(labels, ({ anchor }) => anchor).map(([textAnchor, alike]) =>
      Plot.text(alike, {
        x: unscaled(({ textAt }) => textAt[0]),
        y: unscaled(({ textAt }) => textAt[1]),
        text: "text",
        textAnchor,
        fill: color,
        ...LETTERING,
      }),
    ),
  ];
}

export function formatCompact(value: number): string {
  const notation = value < 10_000 ? "standard" : "compact";
  return value.toLocaleString("en-US", { notation, maximumSignificantDigits: 3 });
}

/** Plot's own would leave two or three numbers on an axis that spans less than a decade. */
function roundTicks({ domain = [] }: Plot.Scale): number[] {
  const [low, high] = domain;
  const first = Math.floor(Math.log10(low));
  const decades = range(Math.ceil(Math.log10(high)) - first).map((index) => 10 ** (first + index));
  const choices = TICK_DIGITS.map((digits) =>
    decades
      .flatMap((decade) => digits.map((digit) => digit * decade))
      .filter((tick) => low <= tick && tick <= high),
  );
  return choices.find((ticks) => ticks.length >= LEAST_TICKS) ?? [...new Set(choices.flat())];
}

/** It leaves a factor of `margin` free beyond the least and the greatest value. */
export function logScale(values: number[], ends: [number, number], margin = 1.4): Plot.Scale {
  const domain = [(min(values) ?? 1) / margin, (max(values) ?? 1) * margin];
  return Plot.scale({ x: { type: "log", domain, range: ends } });
}

/** The grid, numbers and title of a `logScale`. */
export function logAxis(
  direction: "x" | "y",
  scale: Plot.Scale,
  label: string,
  { ticks = roundTicks(scale), format = formatCompact } = {},
): Plot.Markish {
  // Not `tickFormat`, which on a logarithmic scale blanks the numbers that D3 finds too dense.
  const options = { ...AXIS, label, text: format };
  if (direction === "x") return [Plot.gridX(ticks), Plot.axisX(ticks, options)];
  return [Plot.gridY(ticks), Plot.axisY(ticks, options)];
}
