import { contentOf } from "../../designs/content.ts";
import { partToShow } from "../../designs/figures.ts";
import { operandNames } from "../../designs/operands.ts";
import { formatNumber, shorten } from "../../math/format-number.ts";
import type { Bench } from "../lab/store.ts";
import { figureIn } from "../lab/view-actions.ts";

const MOST_DIGITS = 11;

/** "Architecture 2: Inside a PE · PE 1", as rich text. */
export function sceneTitle(bench: Bench): string {
  const { design } = contentOf(bench.multiplier.model.info);
  const figure = figureIn(bench, 0);
  const shown = partToShow(figure, bench.parts[figure.id], bench.frame);
  const part = figure.parts?.choices.find(({ id }) => id === shown);
  return `${design.title}: ${figure.title}${part ? ` · ${part.label}` : ""}`;
}

/** "x = 21", and so on. */
export function operandLabels(bench: Bench): { name: string; label: string }[] {
  const { multiplier, operands, radix } = bench;
  return operandNames(multiplier.model.info).map((name) => {
    const digits = shorten(formatNumber(operands[name] ?? 0n, radix), MOST_DIGITS);
    return { name, label: `${name} = ${digits}` };
  });
}
