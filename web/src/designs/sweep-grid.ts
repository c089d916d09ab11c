// Lists of values, such as `W=8,16,32`, and the sizes that they make of a model.
import type { ModelInfo } from "../engine/manifest.ts";
import { InputError, need } from "../input/errors.ts";
import { resize } from "./sizing.ts";

/** Each takes seconds or minutes. */
const MOST_COMBINATIONS = 256;

type Settings = Record<string, string>;

export function settingsText(settings: Readonly<Settings>): string {
  return Object.entries(settings)
    .map(([name, value]) => `${name}=${value}`)
    .join(" ");
}

function crossProduct(lists: Readonly<Settings>): Settings[] {
  let combinations: Settings[] = [{}];
  for (const [name, list] of Object.entries(lists)) {
    const values = [...new Set(list.split(",").map((value) => value.trim()))];
    need(
      combinations.length * values.length <= MOST_COMBINATIONS,
      `That is more than ${MOST_COMBINATIONS} combinations. Give fewer values.`,
    );
    combinations = combinations.flatMap((some) => values.map((one) => ({ ...some, [name]: one })));
  }
  return combinations;
}

/** Values that do not go together are `skipped`. A value that goes with none is an error. */
export function combinationsOf(
  base: ModelInfo,
  lists: Readonly<Settings>,
): { sizes: { info: ModelInfo; settings: Settings }[]; skipped: string[] } {
  const sizes: { info: ModelInfo; settings: Settings }[] = [];
  const refused: { settings: Settings; reason: string }[] = [];
  for (const settings of crossProduct(lists)) {
    try {
      sizes.push({ info: resize(base, settings), settings });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      refused.push({ settings, reason: error.message });
    }
  }
  const isUsed = ([name, value]: [string, string]): boolean =>
    sizes.some(({ settings }) => settings[name] === value);
  const hopeless = refused.find(({ settings }) => !Object.entries(settings).every(isUsed));
  if (hopeless) throw new InputError(hopeless.reason);
  const skipped = refused.map(({ settings, reason }) => `${settingsText(settings)}: ${reason}`);
  return { sizes, skipped };
}
