import type { ReactElement } from "react";
import { range } from "../../math/arrays.ts";

/** The edges of the area that a plot's data is drawn in. */
export interface PlotArea {
  left: number;
  right: number;
  top: number;
  bottom: number;
}

/** From 2^lowest up to 2^highest, thinned out evenly to at most so many. */
export function powersOfTwo(lowest: number, highest: number, most: number): number[] {
  const stride = Math.ceil((highest - lowest + 1) / most);
  const count = Math.floor((highest - lowest) / stride) + 1;
  return range(count).map((index) => 2 ** (lowest + index * stride));
}

interface GridProps {
  /** Where the labels stand. */
  side: "left" | "bottom";
  area: PlotArea;
  ticks: readonly number[];
  scale(value: number): number;
  format?(value: number): string;
}

/** A line across the plot and a label for each tick. */
export function Grid({ side, area, ticks, scale, format = String }: GridProps): ReactElement[] {
  return ticks.map((tick) => {
    const place = scale(tick);
    return side === "left" ? (
      <g key={tick}>
        <line className="grid" x1={area.left} x2={area.right} y1={place} y2={place} />
        <text x={area.left - 6} y={place} textAnchor="end">
          {format(tick)}
        </text>
      </g>
    ) : (
      <g key={tick}>
        <line className="grid" x1={place} x2={place} y1={area.top} y2={area.bottom} />
        <text x={place} y={area.bottom + 12} textAnchor="middle">
          {format(tick)}
        </text>
      </g>
    );
  });
}
