import type { ScaleLinear } from "d3-scale";
import { area, curveStepAfter, line } from "d3-shape";
import type { ReactElement } from "react";
import { at } from "../../../math/arrays.ts";
import { type Bucket, bucketsOf } from "./traces.ts";

export type Scale = ScaleLinear<number, number>;

/** Room for the numbers of an axis. */
export const AXIS_WIDTH = 46;

/** A count for each cycle, as its mean and its range. `x` places cycle 0 and the last. */
export function Curve(props: { counts: Uint32Array; x: Scale; y: Scale }): ReactElement {
  const { counts, x, y } = props;
  const buckets = bucketsOf(counts, x(counts.length) - x(0));
  const last = at(buckets, buckets.length - 1);
  const points = [...buckets, { ...last, from: last.to }];
  const left = ({ from }: Bucket): number => x(from);
  const spread = area<Bucket>(
    left,
    ({ low }) => y(low),
    ({ high }) => y(high),
  );
  const middle = line<Bucket>(left, ({ mean }) => y(mean));
  return (
    <>
      <path className="spread" d={spread.curve(curveStepAfter)(points) ?? ""} />
      <path className="mean" d={middle.curve(curveStepAfter)(points) ?? ""} />
    </>
  );
}

interface AxisProps {
  y: Scale;
  width: number;
  title: string;
  /** About how many grid lines. */
  ticks?: number;
}

/** Grid lines across the plot, their numbers, and a title above them. */
export function CountAxis({ y, width, title, ticks = 3 }: AxisProps): ReactElement {
  const format = y.tickFormat(ticks, (y.domain()[1] ?? 0) < 1e4 ? "d" : "~s");
  return (
    <g className="axis">
      <text className="axis-title" y={at(y.range(), 1) - 15}>
        {title}
      </text>
      {y
        .ticks(ticks)
        .filter(Number.isInteger)
        .map((tick) => (
          <g key={tick} transform={`translate(0 ${y(tick)})`}>
            <path d={`M${AXIS_WIDTH} 0H${width}`} />
            <text x={AXIS_WIDTH - 6}>{format(tick)}</text>
          </g>
        ))}
    </g>
  );
}
