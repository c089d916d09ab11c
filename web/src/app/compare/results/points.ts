// The rows that have the figures that a plot needs.
import { formatCount } from "../../../math/format-number.ts";
import { formatRounded } from "../names.ts";
import { areaOf, latencyOf, type Row, type TimeUnit } from "./rows.ts";
import type { Settings } from "./settings.ts";

export interface Timed extends Row {
  latency: number;
}

export interface Sized extends Timed {
  area: number;
}

export const UNIT_NAMES = { cycles: "cycles", time: "µs" };

export const LATENCY_TITLES = {
  cycles: "Measured cycles of a product",
  time: "µs of a product, at the quoted clock rate",
};

export function describeLatency(latency: number, unit: TimeUnit): string {
  return `${unit === "cycles" ? formatCount(latency) : formatRounded(latency)} ${UNIT_NAMES[unit]}`;
}

export function timedRows(rows: readonly Row[], unit: TimeUnit): Timed[] {
  return rows.flatMap((row) => {
    const latency = latencyOf(row, unit);
    return latency === undefined ? [] : { ...row, latency };
  });
}

/** Of every width. */
export function sizedRows(rows: readonly Row[], settings: Settings): Sized[] {
  return timedRows(rows, settings.unit).flatMap((row) => {
    const area = areaOf(row, settings.area, settings.dsps === "counted");
    return area === undefined ? [] : { ...row, area };
  });
}
