import { max, min } from "d3-array";
import { type ScaleLogarithmic, scaleLog } from "d3-scale";
import type { ReactElement } from "react";
import { range } from "../../../math/arrays.ts";
import { Grid, type PlotArea } from "../../plots/axes.tsx";

export type LogScale = ScaleLogarithmic<number, number>;

/** From sparse to dense: the leading digits that get a tick. */
const TICK_DIGITS = [[1], [1, 3], [1, 2, 5], [1, 1.5, 2, 3, 5, 7]];
const LEAST_TICKS = 4;

/** Leaves a factor of `margin` free beyond the least and the greatest value. */
export function logScale(values: number[], pixels: [number, number], margin = 1.4): LogScale {
  return scaleLog([(min(values) ?? 1) / margin, (max(values) ?? 1) * margin], pixels);
}

function roundTicks(scale: LogScale): number[] {
  const [low = 1, high = 1] = scale.domain();
  const first = Math.floor(Math.log10(low));
  const decades = range(Math.ceil(Math.log10(high)) - first).map((index) => 10 ** (first + index));
  const choices = TICK_DIGITS.map((digits) =>
    decades
      .flatMap((decade) => digits.map((digit) => digit * decade))
      .filter((tick) => low <= tick && tick <= high),
  );
  return choices.find((ticks) => ticks.length >= LEAST_TICKS) ?? choices.flat();
}

export function formatCompact(value: number): string {
  const notation = value < 10_000 ? "standard" : "compact";
  return value.toLocaleString("en-US", { notation, maximumSignificantDigits: 3 });
}

interface Props {
  side: "left" | "bottom";
  title: string;
  area: PlotArea;
  scale: LogScale;
  em: number;
  ticks?: number[];
}

export function LogAxis({ side, title, area, scale, em, ticks }: Props): ReactElement {
  const place =
    side === "left"
      ? `translate(${0.7 * em},${(area.top + area.bottom) / 2}) rotate(-90)`
      : `translate(${(area.left + area.right) / 2},${area.bottom + 2.5 * em})`;
  return (
    <g className="plot-axis">
      <Grid
        side={side}
        area={area}
        scale={scale}
        ticks={ticks ?? [...new Set(roundTicks(scale))]}
        format={ticks ? String : formatCompact}
      />
      <text transform={place} textAnchor="middle">
        {title}
      </text>
    </g>
  );
}
