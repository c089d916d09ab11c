// The workbench's work for the Worker.
import { loadDesign, requireModel } from "../../designs/catalog.ts";
import type { Operands, SearchProgress } from "../../designs/design.ts";
import { runProduct } from "../../designs/product.ts";
import type { Fault } from "../../engine/faults.ts";
import { vcdChunks } from "../../engine/vcd.ts";
import { fetchMultiplier } from "../fetch-multiplier.ts";

export type Report = (progress: SearchProgress) => void;

/** Text goes into blobs of this many cycles, which the browser may keep on disk. */
const CYCLES_PER_BLOB = 64;

export const tasks = {
  async search(id: string, m: bigint, report: Report): Promise<unknown> {
    const design = await loadDesign(requireModel(id));
    return design.parameterSets?.search(m, report);
  },

  async vcd(
    id: string,
    operands: Operands,
    faults: readonly Fault[],
    report: Report,
  ): Promise<Blob> {
    const run = runProduct(await fetchMultiplier(requireModel(id)), operands, { faults });
    const blobs: Blob[] = [];
    let chunks: string[] = [];
    for (const chunk of vcdChunks(run)) {
      if (chunks.push(chunk) < CYCLES_PER_BLOB) continue;
      blobs.push(new Blob(chunks));
      chunks = [];
      report({ share: (blobs.length * CYCLES_PER_BLOB) / run.lastCycle, message: "" });
    }
    return new Blob([...blobs, ...chunks]);
  },
};

export type Tasks = typeof tasks;
