import type { Divergence } from "../engine/checkpoint.ts";
import { mention } from "../math/format-number.ts";
import { plainText } from "../scene/rich-text.ts";

export function describeDivergence(divergence: Divergence): string {
  const { cycle, signal, expected, actual, kind } = divergence;
  const label = plainText(divergence.label);
  if (kind === "missing") return `by cycle ${cycle}, ${signal} had not announced ${label}`;
  if (kind === "surplus") return `in cycle ${cycle}, ${signal} announced ${label} once too often`;
  return `in cycle ${cycle}, ${signal} (${label}) is ${mention(actual)}, not ${mention(expected)}`;
}
