import { expose } from "comlink";
import { loadDesign, requireModel } from "../designs/catalog.ts";
import type { SearchProgress } from "../designs/design.ts";

async function search(
  id: string,
  m: bigint,
  report: (progress: SearchProgress) => void,
): Promise<unknown> {
  const design = await loadDesign(requireModel(id));
  return design.parameterSets?.search(m, report);
}

export type Search = typeof search;

expose(search);
