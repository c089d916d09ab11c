// The rows that have the figures that a plot needs.
import { groups, min } from "d3-array";
import { formatCount } from "../../../math/format-number.ts";
import { formatRounded } from "../../controls/names.ts";
import { type AreaSource, areaOf, latencyOf, type Row, type TimeUnit } from "./rows.ts";
import { NEEDS, type Settings } from "./settings.ts";

export interface Timed extends Row {
  latency: number;
}

export interface Sized extends Timed {
  area: number;
}

export const UNIT_NAMES = { cycles: "cycles", estimated: "µs", time: "µs" };

export const LATENCY_TITLES = {
  cycles: "Measured cycles of a product",
  estimated: "µs of a product, by Yosys's timing",
  time: "µs of a product, quoted",
};

export function describeLatency(latency: number, unit: TimeUnit): string {
  return `${unit === "cycles" ? formatCount(latency) : formatRounded(latency)} ${UNIT_NAMES[unit]}`;
}

export function timedRows(rows: readonly Row[], unit: TimeUnit, source?: AreaSource): Timed[] {
  return rows.flatMap((row) => {
    const latency = latencyOf(row, unit, source);
    return latency === undefined ? [] : { ...row, latency };
  });
}

/** Of every width. */
export function sizedRows(rows: readonly Row[], settings: Settings): Sized[] {
  return timedRows(rows, settings.unit, settings.area).flatMap((row) => {
    const area = areaOf(row, settings.area, settings.dsps === "counted");
    return area === undefined ? [] : { ...row, area };
  });
}

/** Of each modular design, its narrowest models that take a modulus of so many bits. */
function narrowestFor(points: readonly Sized[], bits: number): Sized[] {
  const fitting = points.filter(({ info }) => info.operation === "modular" && info.bits >= bits);
  return groups(fitting, ({ info }) => info.design).flatMap(([, ofDesign]) => {
    const narrowest = min(ofDesign, ({ info }) => info.bits);
    return ofDesign.filter(({ info }) => info.bits === narrowest);
  });
}

/** Those that a link's `bits` picks. */
export function pointsAt(points: readonly Sized[], bits: Settings["bits"]): Sized[] {
  const need = NEEDS.find(({ value }) => value === bits);
  if (need) return narrowestFor(points, need.bits);
  return points.filter(({ info }) => bits === "all" || String(info.bits) === bits);
}
