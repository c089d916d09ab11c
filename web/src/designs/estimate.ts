// The lines of `content/synthesis.json`. Import its values only from code that loads on demand.
import synthesis from "../../../content/synthesis.json";
import type { Resources } from "../compiler/resources.ts";
import type { ModelInfo } from "../engine/manifest.ts";

/** A size that no model of the catalog has, so that its cycles are recorded with its area. */
export interface OwnSize extends Pick<ModelInfo, "bits" | "params" | "rtl"> {
  /** What `-G` was given. */
  given: Record<string, string>;
  cycles: Record<string, number>;
}

export interface Estimate extends Resources {
  size?: OwnSize;
  hash: string;
}

/** By a model's id; a size of its own has its settings behind that, as in `arch2-1024 N=384`. */
export const ESTIMATES = synthesis.models as unknown as Record<string, Estimate | undefined>;

export const SYNTHESIS = { tool: synthesis.tool, flow: synthesis.flow };

/** The clock rate of a whole model, parts included, by Yosys's timing. */
export function estimatedMhz({ id, changes }: ModelInfo): number | undefined {
  const period = changes ? undefined : ESTIMATES[id]?.wholePeriod;
  return period && 1000 / period;
}
