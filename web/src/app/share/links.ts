import { areSameOperands } from "../../designs/operands.ts";
import { defaultOperands } from "../../designs/presets.ts";
import { formatLink, type Scene } from "../lab/link.ts";
import { findPreset, presetKey } from "../lab/preset-key.ts";
import { type Bench, sceneOf } from "../lab/store.ts";

/** The pages that take the workbench's fields. */
type ScenePage = "lab" | "present" | "embed";

export const NO_DEBUGGER: Scene["debug"] = {
  tool: undefined,
  watches: undefined,
  breakpoints: [],
  marker: undefined,
};

/** The same scene on another page. */
export function onPage(page: ScenePage, hash: string): string {
  return hash.replace(/^#\/\w+/, `#/${page}`);
}

/** With the site's address before it, and without any query that the page was opened with. */
export function absoluteLink(hash: string): string {
  return `${location.origin}${location.pathname}${hash}`;
}

/** A toy's numbers are short, and worth reading in the link. */
function shortOperands({ multiplier, operands }: Bench): Partial<Scene> {
  const { model, design } = multiplier;
  if (model.info.toy) return {};
  if (areSameOperands(operands, defaultOperands(model.info, design))) return { operands: {} };
  const preset = presetKey(operands);
  return areSameOperands(operands, findPreset(multiplier, preset)) ? { operands: {}, preset } : {};
}

/** The exact scene, without the fields that a link would get anyway. */
export function shortScene(bench: Bench): Scene {
  const { multiplier, figures, views, radix } = bench;
  const isFirstView = views.length === 1 && views[0] === figures[0]?.id;
  const usualRadix = multiplier.model.info.toy ? "dec" : "hex";
  return {
    ...sceneOf(bench),
    ...shortOperands(bench),
    views: isFirstView ? [] : views,
    radix: radix === usualRadix ? undefined : radix,
  };
}

export function shareLink(bench: Bench): string {
  return absoluteLink(formatLink(shortScene(bench)));
}

/** Changes the field in the text, so that any damage in the rest of the link is still reported. */
export function atCycle(link: string, cycle: number): string {
  const [path, query] = link.split(/\?(.*)/s);
  const fields = query?.split("&").filter((field) => field && !field.startsWith("cycle=")) ?? [];
  return `${path}?${[...fields, `cycle=${cycle}`].join("&")}`;
}
