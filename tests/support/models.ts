import { multiplierLoader } from "../../web/src/cli/load.ts";
import { CATALOG } from "../../web/src/designs/catalog.ts";
import { defaultOperands, presetGroups, randomOperands } from "../../web/src/designs/presets.ts";
import { runProduct } from "../../web/src/designs/product.ts";
import { seededRandom } from "../../web/src/math/random.ts";

export const load = multiplierLoader(new URL("../../wasm/models/", import.meta.url));

/** The whole catalog; `MODELS=arch2,toy` keeps the ids that contain one of those words. */
export const MODELS = CATALOG.filter(({ id }) =>
  (process.env.MODELS ?? "").split(",").some((pattern) => id.includes(pattern)),
);

export const TOYS = MODELS.filter(({ toy }) => toy);

/** Those of `models` that fall to the running suite: `npm test` has the quick ones, and no others. */
export function shareOf(models, isQuick) {
  const { SUITE } = process.env;
  if (SUITE !== "quick" && SUITE !== "exhaustive") return models;
  return models.filter((info) => isQuick(info) === (SUITE === "quick"));
}

/** A toy, or its design's smallest model of paper size. */
export function isSmall(info) {
  const alike = CATALOG.filter(({ design, toy }) => design === info.design && !toy);
  return info.toy || info === alike.toSorted((a, b) => a.bits - b.bits)[0];
}

/** The first toy of its `design` or `family`. */
export function isFirstToy(info, group) {
  return info === TOYS.find((other) => other[group] === info[group]);
}

/** Every toy; with `SAMPLE=1`, which keeps CI short, the first of each family. */
export function toysToBuild() {
  return TOYS.filter((info) => !process.env.SAMPLE || isFirstToy(info, "family"));
}

/** The product that a model opens with. */
export function exampleRun(multiplier, options) {
  const { model, design } = multiplier;
  return runProduct(multiplier, defaultOperands(model.info, design), options);
}

export function randomCases({ model, design }, count) {
  const random = seededRandom(2024n);
  return Array.from({ length: count }, () => randomOperands(model.info, design, random));
}

/** The worst cases, and a preset of every other kind. A toy is quick enough for all of them. */
export function edgeCases({ model, design }) {
  return presetGroups(model.info, design).flatMap(({ title, presets }) =>
    (model.info.toy || title === "Worst cases" ? presets : presets.slice(0, 1)).map(
      ({ operands }) => operands,
    ),
  );
}

/** Every cycle of a short run; of a long one, the ends and the middle of each state. */
export function sampleCycles(run, most = 60) {
  if (run.lastCycle <= most) return Array.from({ length: run.lastCycle + 1 }, (_, cycle) => cycle);
  const cycles = run.timeline.segments.flatMap(({ from, to }) => [from, (from + to) >> 1, to - 1]);
  const stride = Math.ceil(cycles.length / most);
  return [...new Set([...cycles.filter((_, index) => index % stride === 0), run.lastCycle])];
}

export function sameBytes(a, b) {
  return Buffer.compare(a, b) === 0;
}
