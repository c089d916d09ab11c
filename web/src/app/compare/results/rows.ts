// What is known of each paper-size model: measured, quoted and estimated, kept apart.
import results from "../../../../../content/results.json";
import { apartTotal, LUTS_PER_DSP } from "../../../compiler/resources.ts";
import { CATALOG } from "../../../designs/catalog.ts";
import { contentOf, FAMILIES, type Published } from "../../../designs/content.ts";
import { ESTIMATES, type Estimate } from "../../../designs/estimate.ts";
import type { ModelInfo } from "../../../engine/manifest.ts";
import type { Phase } from "../../../engine/timeline.ts";
import { publishedOf } from "../unlike.ts";

export interface Row {
  /** The model's id, and behind it the settings of a size that no model has. */
  name: string;
  info: ModelInfo;
  measured: Record<Phase, number> & Record<string, number>;
  published: Published | undefined;
  estimate: Estimate | undefined;
}

const MEASURED: Record<string, Row["measured"] | undefined> = results.models;

function builtRow(info: ModelInfo): Row[] {
  const measured = MEASURED[info.id];
  if (!measured) return [];
  const estimate = ESTIMATES[info.id];
  return [{ name: info.id, info, measured, published: publishedOf(info), estimate }];
}

function ownSizeRows(base: ModelInfo): Row[] {
  return Object.entries(ESTIMATES).flatMap(([name, estimate]) => {
    if (!estimate?.size || !name.startsWith(`${base.id} `)) return [];
    const { bits, params, rtl, cycles } = estimate.size;
    const info = { ...base, bits, params, rtl, toy: false };
    return { name, info, measured: cycles as Row["measured"], published: undefined, estimate };
  });
}

/** In the order of the papers. */
export const ROWS: readonly Row[] = FAMILIES.flatMap(({ id }) =>
  CATALOG.filter(({ family }) => family === id),
).flatMap((info) => [...ownSizeRows(info), ...builtRow(info)]);

/** Whether the paper's count, and so ours beside it, is of less than a product. */
export function countsTransform({ published }: Row): boolean {
  return published?.measure === "transform";
}

/** Our count of what the paper counted. */
export function countedCycles({ measured, published }: Row): number {
  return measured[published?.measure ?? "compute"] ?? measured.compute;
}

export function differenceOf(row: Row): number | undefined {
  const quoted = row.published?.cycles ?? undefined;
  return quoted === undefined ? undefined : countedCycles(row) - quoted;
}

export function reasonOf({ info, published, estimate }: Row): string | undefined {
  if (estimate?.size) return "The paper does not build this size.";
  return published?.cycleNote ?? contentOf(info).design.cycleNote;
}

/** The paper's own cycles at its own clock rate. Nothing of ours enters. */
export function quotedMicroseconds({ published }: Row): number | undefined {
  return published?.cycles && published.mhz ? published.cycles / published.mhz : undefined;
}

/** Our core; the same with its parts; or the paper's figure. */
export type AreaSource = "yosys" | "whole" | "quoted";

/** Our cycles; our time, by Yosys's period; or the paper's time. */
export type TimeUnit = "cycles" | "estimated" | "time";

/** Of a whole product, in cycles or microseconds. The parts share the clock, where they count. */
export function latencyOf(row: Row, unit: TimeUnit, source?: AreaSource): number | undefined {
  const { measured, estimate } = row;
  if (unit === "cycles") return measured.compute;
  if (unit === "time") return countsTransform(row) ? undefined : quotedMicroseconds(row);
  const period = source === "whole" ? estimate?.wholePeriod : estimate?.period;
  return period && (measured.compute * period) / 1000;
}

export function areaOf(
  { estimate, published }: Pick<Row, "estimate" | "published">,
  source: AreaSource,
  countsDsps: boolean,
): number | undefined {
  const countOf = (resource: "luts" | "dsps"): number => {
    if (source === "quoted") return published?.[resource] ?? 0;
    if (!estimate) return 0;
    return estimate[resource] + (source === "whole" ? apartTotal(estimate, resource) : 0);
  };
  const luts = countOf("luts");
  return luts > 0 ? luts + (countsDsps ? LUTS_PER_DSP * countOf("dsps") : 0) : undefined;
}
