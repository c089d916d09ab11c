import { statSync } from "node:fs";
import { join } from "node:path";
import { readModelSpecs } from "../../../wasm/build/families.ts";
import { MODELS_DIR } from "../../../wasm/build/paths.ts";

const bytesOf = ({ id }) => statSync(join(MODELS_DIR, `${id}.wasm`)).size;

/** By operand width; of equally wide ones, by the size of the compiled model. */
const ALL = readModelSpecs()
  .map(({ info }) => info)
  .sort((a, b) => a.bits - b.bits || bytesOf(a) - bytesOf(b));

const idsOf = (models) => models.map(({ id }) => id);
const PAPER_SIZE = ALL.filter(({ toy }) => !toy);
const FAMILIES = [...new Set(ALL.map(({ family }) => family))]
  .sort()
  .map((family) => idsOf(PAPER_SIZE.filter((info) => info.family === family)));

export const PAPER_SIZE_IDS = idsOf(PAPER_SIZE);
export const LARGEST_IDS = FAMILIES.map((ids) => ids.at(-1));
export const EXTREME_IDS = FAMILIES.flatMap((ids) => [ids[0], ids.at(-1)]);
/** The smallest paper-size model of each design. */
export const SMALLEST_IDS = idsOf(
  PAPER_SIZE.filter((info) => info === PAPER_SIZE.find(({ design }) => design === info.design)),
);
export const ALL_TOY_IDS = idsOf(ALL.filter(({ toy }) => toy)).sort();
export const TOY_IDS = idsOf(ALL.filter(({ id, design }) => id === `${design}-toy`)).sort();

/** `MODELS=arch2,amns` keeps the ids that contain one of those words. */
export function chosen(ids) {
  const patterns = (process.env.MODELS ?? "").split(",");
  return ids.filter((id) => patterns.some((pattern) => id.includes(pattern)));
}
