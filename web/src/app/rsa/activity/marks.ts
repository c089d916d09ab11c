// What the activity plots have in common.
import * as Plot from "@observablehq/plot";
import { ticks } from "d3-array";
import { at } from "../../../math/arrays.ts";
import { AXIS } from "../../plots/Chart.tsx";
import { bucketsOf } from "./toggles.ts";

/** The room for an axis's numbers, and for its title above them. */
export const MARGINS = { marginLeft: 46, marginTop: 26 };

/** A product's count for each cycle, and the cycle of the plot in which it begins. */
export interface Curve {
  counts: Uint32Array;
  start: number;
  color: string;
}

/** Each curve as its mean and its range, in steps of no less than a unit of the chart. */
export function curveMarks(curves: Curve[], unitsPerCycle: number): Plot.Markish {
  const points = curves.flatMap(({ counts, start, color }) => {
    const buckets = bucketsOf(counts, counts.length * unitsPerCycle);
    const last = at(buckets, buckets.length - 1);
    const closed = [...buckets, { ...last, from: last.to }];
    return closed.map((bucket) => ({ ...bucket, cycle: start + bucket.from, start, color }));
  });
  const steps = { x: "cycle", z: "start", curve: "step-after" } as const;
  return [
    Plot.areaY(points, { ...steps, y1: "low", y2: "high", fill: "color", fillOpacity: 0.25 }),
    Plot.line(points, { ...steps, y: "mean", stroke: "color", strokeWidth: 1.3 }),
  ];
}

/** About `lines` grid lines, at whole numbers only. */
export function countAxis(
  label: string,
  domain: [number, number],
  lines: number,
): Plot.ScaleOptions {
  return {
    ...AXIS,
    type: "linear",
    domain,
    label,
    labelAnchor: "top",
    grid: true,
    ticks: ticks(...domain, lines).filter(Number.isInteger),
    tickFormat: domain[1] < 1e4 ? "d" : "~s",
  };
}
