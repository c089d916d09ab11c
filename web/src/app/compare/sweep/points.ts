// What is known of each candidate: its measurement, or else a guess.
import { least } from "d3-array";
import { apartTotal, LUTS_PER_DSP } from "../../../compiler/resources.ts";
import { type Candidate, sweepOf } from "../../../designs/candidates.ts";
import { settingsText } from "../../../designs/sweep-grid.ts";
import type { Measured } from "../../../designs/sweep-point.ts";
import type { ModelInfo } from "../../../engine/manifest.ts";
import { paretoFront } from "../../../math/pareto.ts";
import { shortTitle } from "../../controls/names.ts";
import { ROWS } from "../results/rows.ts";
import type { SweepSettings } from "./settings.ts";

export interface Known extends Measured {
  info: ModelInfo;
}

export interface SweepPoint extends Candidate {
  key: string;
  name: string;
  measured?: Measured;
  /** Without `measured` these are guesses, and either may be missing. */
  latency?: number;
  area?: number;
}

export type Placed = SweepPoint & { latency: number; area: number };

type View = Pick<SweepSettings, "area" | "unit">;

const RECORDED = ROWS.flatMap(({ info, measured, estimate }): Known[] =>
  estimate ? [{ info, cycles: measured, resources: estimate }] : [],
);

export function keyOf({ design, rtl }: ModelInfo): string {
  return JSON.stringify([design, Object.entries(rtl).sort()]);
}

/** The known size of the same design that is most like this one. */
function nearest(info: ModelInfo, known: readonly Known[]): Known | undefined {
  const bulkOf = (model: ModelInfo): number => sweepOf(model)?.bulkOf(model).luts ?? 1;
  const distance = ({ info: other }: Known): number =>
    Math.abs(Math.log(bulkOf(other) / bulkOf(info))) + Math.abs(Math.log(other.bits / info.bits));
  return least(
    known.filter((other) => other.info.design === info.design),
    distance,
  );
}

/** The area of `like`, scaled to `info`: the core by its bulk, and the parts by the width. */
function scaledArea(info: ModelInfo, like: Known, view: View): number | undefined {
  const family = sweepOf(info);
  if (!family) return undefined;
  const [bulk, likeBulk] = [family.bulkOf(info), family.bulkOf(like.info)];
  const scaled = (resource: "luts" | "dsps"): number => {
    const core = (like.resources[resource] * bulk[resource]) / likeBulk[resource];
    const parts = (apartTotal(like.resources, resource) * info.bits) / like.info.bits;
    return view.area === "whole" ? core + parts : core;
  };
  return Math.round(scaled("luts") + LUTS_PER_DSP * scaled("dsps"));
}

function guessCycles({ info, keepsSchedule }: Candidate): number | undefined {
  if (keepsSchedule) return ROWS.find(({ name }) => name === info.id)?.measured.compute;
  return sweepOf(info)?.predictCycles?.(info);
}

function latencyOf({ cycles, resources }: Measured, { unit, area }: View): number | undefined {
  const period = area === "whole" ? resources.wholePeriod : resources.period;
  return unit === "cycles" ? cycles.compute : ((cycles.compute ?? 0) * period) / 1000;
}

/** `fresh` are the page's own measurements. The recorded estimates count as measured too. */
export function pointsOf(
  candidates: readonly Candidate[],
  fresh: readonly Known[],
  view: View,
): SweepPoint[] {
  const known = [...fresh, ...RECORDED];
  const byKey = new Map(known.map((one) => [keyOf(one.info), one]));
  return candidates.map((candidate) => {
    const { info, parameters } = candidate;
    const key = keyOf(info);
    const measured = byKey.get(key);
    const like = measured ?? nearest(info, known);
    // No formula gives a period.
    const predicted = view.unit === "cycles" ? guessCycles(candidate) : undefined;
    return {
      ...candidate,
      key,
      name: `${shortTitle(info)} ${settingsText(parameters)}`,
      measured,
      latency: measured ? latencyOf(measured, view) : predicted,
      area: like && scaledArea(info, like, view),
    };
  });
}

export function isPlaced(point: SweepPoint): point is Placed {
  return Boolean(point.latency && point.area);
}

/** Fastest first. */
export function frontOf(points: readonly SweepPoint[]): Placed[] {
  const front = paretoFront(points.filter(isPlaced), ({ latency, area }) => [latency, area]);
  return front.sort((a, b) => a.latency - b.latency);
}
