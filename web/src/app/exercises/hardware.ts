import type { Bug } from "../../exercises/bugs.ts";
import type { Hardware } from "../../exercises/puzzle.ts";
import { loadSource, type Token } from "../debugger/source-files.ts";
import { fetchModel, sharedMultiplier } from "../fetch-multiplier.ts";

const FAULTY_SOURCES = import.meta.glob<Token[][]>("../../../../wasm/models/bugs/*.sv", {
  query: "?highlighted",
  import: "default",
});

export const PAGE_HARDWARE: Hardware = {
  sound: sharedMultiplier,
  faulty: ({ id }) => fetchModel(`bugs/${id}`),
};

/** A file of a faulty model, as it was compiled. */
export function loadFaultySource(bug: Bug, file: string): Promise<Token[][]> {
  if (file !== bug.file) return loadSource(file);
  const load = FAULTY_SOURCES[`../../../../wasm/models/bugs/${bug.id}.sv`];
  return load?.() ?? Promise.reject(new Error(`rtl/${file} is not part of this site.`));
}
