// What is known of each paper-size model: measured, quoted and estimated, kept apart.
import results from "../../../../../content/results.json";
import synthesis from "../../../../../content/synthesis.json";
import { CATALOG } from "../../../designs/catalog.ts";
import { contentOf, FAMILIES, type Published } from "../../../designs/content.ts";
import type { ModelInfo } from "../../../engine/manifest.ts";
import type { Phase } from "../../../engine/timeline.ts";
import { publishedOf } from "../unlike.ts";

export interface Estimate {
  luts: number;
  flipFlops: number;
  dsps: number;
  blockRams: number;
  depth: number;
}

export interface Row {
  info: ModelInfo;
  measured: Record<Phase, number> & Record<string, number>;
  published: Published | undefined;
  estimate: Estimate | undefined;
}

const MEASURED: Record<string, Row["measured"] | undefined> = results.models;
export const ESTIMATES: Record<string, Estimate | undefined> = synthesis.models;
export const SYNTHESIS = { tool: synthesis.tool, flow: synthesis.flow };

/** In the order of the papers. */
export const ROWS: readonly Row[] = FAMILIES.flatMap(({ id }) =>
  CATALOG.filter(({ family }) => family === id),
).flatMap((info) => {
  const measured = MEASURED[info.id];
  if (!measured) return [];
  return { info, measured, published: publishedOf(info), estimate: ESTIMATES[info.id] };
});

/** Our count of what the paper counted, which may be less than a product. */
export function countedCycles({ measured, published }: Row): number {
  return measured[published?.measure ?? "compute"] ?? measured.compute;
}

export function differenceOf(row: Row): number | undefined {
  const quoted = row.published?.cycles ?? undefined;
  return quoted === undefined ? undefined : countedCycles(row) - quoted;
}

export function reasonOf({ info, published }: Row): string | undefined {
  return published?.cycleNote ?? contentOf(info).design.cycleNote;
}

export type TimeUnit = "cycles" | "time";

/** Of a whole product: our cycles, or the microseconds that they take at the quoted clock rate. */
export function latencyOf({ measured, published }: Row, unit: TimeUnit): number | undefined {
  if (unit === "cycles") return measured.compute;
  return published?.mhz && measured.compute / published.mhz;
}

export type AreaSource = "yosys" | "quoted";

/** The AMNS paper's weight on a Virtex-6: the device's LUTs divided by its DSP blocks. */
export const LUTS_PER_DSP = 161;

export function areaOf(row: Row, source: AreaSource, countsDsps: boolean): number | undefined {
  const { luts, dsps = 0 } = (source === "yosys" ? row.estimate : row.published) ?? {};
  return luts && luts + (countsDsps ? LUTS_PER_DSP * dsps : 0);
}
