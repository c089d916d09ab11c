// The cycles of every paper-size model, as `content/results.json` records them.
import type { Run } from "../engine/run.ts";
import { CATALOG } from "./catalog.ts";
import type { Design } from "./design.ts";
import { defaultOperands } from "./presets.ts";
import { cycleCounts, type Multiplier, runProduct } from "./product.ts";

export const RESULTS_VERSION = 1;

export const PAPER_SIZE_MODELS = CATALOG.filter(({ toy }) => !toy);

/** The counts of one product, which must be right. No design's count depends on its operands. */
export function measureCycles(multiplier: Multiplier): Record<string, number> {
  const { model, design } = multiplier;
  const run = runProduct(multiplier, defaultOperands(model.info, design));
  if (run.divergence) {
    throw new Error(`${model.info.id} goes wrong in cycle ${run.divergence.cycle}.`);
  }
  return countsToRecord(design, run);
}

export function countsToRecord(design: Design, run: Run): Record<string, number> {
  const { load, compute, finish, unload, transform } = cycleCounts(design, run);
  const counts = Object.entries({ load, compute, finish, unload, transform });
  return Object.fromEntries(
    counts.filter((entry): entry is [string, number] => entry[1] !== undefined),
  );
}
