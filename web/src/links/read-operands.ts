import type { Operands, Problem } from "../designs/design.ts";
import { findProblems, operandNames, readValue } from "../designs/operands.ts";
import type { Multiplier } from "../designs/product.ts";
import { bitLength } from "../math/bits.ts";
import { shorten } from "../math/format-number.ts";
import { parseNumber } from "../math/parse-number.ts";
import type { OperandTexts } from "./scene.ts";

/** Whether the model cannot judge m before it has searched for a parameter set. */
export function needsSearch({ model, design }: Multiplier, { m }: Partial<Operands>): boolean {
  if (!m || bitLength(m) > model.info.bits) return false;
  return design.parameterSets?.isKnown(m) === false;
}

export function modulusToSearch(multiplier: Multiplier, texts: OperandTexts): bigint | undefined {
  const parsed = parseNumber(texts.m ?? "");
  if (parsed.error !== undefined || texts.set !== undefined) return undefined;
  return needsSearch(multiplier, { m: parsed.value }) ? parsed.value : undefined;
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
  const operands: Operands = { x: 0n, y: 0n, set: texts.set, mode: texts.mode };
  const unreadable: Problem[] = [];
  for (const operand of operandNames(model.info)) {
    const parsed = readValue(design, texts[operand] ?? "");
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
