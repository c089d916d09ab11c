import type { Operands, Problem } from "../../designs/design.ts";
import { findProblems, operandNames } from "../../designs/operands.ts";
import type { Multiplier } from "../../designs/product.ts";
import { bitLength } from "../../math/bits.ts";
import { shorten } from "../../math/format-number.ts";
import { parseNumber } from "../../math/parse-number.ts";
import type { OperandTexts } from "./link.ts";

/** The modulus in the texts, if a parameter set must be found for it before it can be judged. */
export function modulusToSearch(
  { model, design }: Multiplier,
  texts: OperandTexts,
): bigint | undefined {
  const parsed = parseNumber(texts.m ?? "");
  if (parsed.error !== undefined || texts.set !== undefined) return undefined;
  const fits = parsed.value > 0n && bitLength(parsed.value) <= model.info.bits;
  return fits && design.parameterSets?.isKnown(parsed.value) === false ? parsed.value : undefined;
}

const SEARCH_UNFINISHED: Problem = {
  operand: "m",
  message: "This m has no parameter set yet: the search did not finish.",
  offer: { label: "Search again", operands: {} },
};

/** The operands in the fields' texts, or else what is wrong with them. */
export function readOperands(
  multiplier: Multiplier,
  texts: OperandTexts,
): { operands?: Operands; problems: Problem[] } {
  const { model, design } = multiplier;
  if (modulusToSearch(multiplier, texts) !== undefined) return { problems: [SEARCH_UNFINISHED] };
  const operands: Operands = { x: 0n, y: 0n, set: texts.set };
  const unreadable: Problem[] = [];
  for (const operand of operandNames(model.info)) {
    const parsed = parseNumber(texts[operand] ?? "");
    if (parsed.error === undefined) {
      operands[operand] = parsed.value;
      continue;
    }
    const { error, suggestion } = parsed;
    const offer = suggestion && {
      label: `Read it as ${shorten(suggestion, 16)}`,
      operands: { [operand]: BigInt(suggestion) },
    };
    unreadable.push({ operand, message: `${operand}: ${error}`, offer: offer || undefined });
  }
  const problems = unreadable.length > 0 ? unreadable : findProblems(model.info, design, operands);
  return problems.length > 0 ? { problems } : { operands, problems };
}
