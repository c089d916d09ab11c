// A line of `content/synthesis.json`.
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
