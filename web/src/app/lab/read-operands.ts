import type { Operands, Problem } from "../../designs/design.ts";
import { findProblems, operandNames } from "../../designs/operands.ts";
import type { Multiplier } from "../../designs/product.ts";
import { shorten } from "../../math/format-number.ts";
import { parseNumber } from "../../math/parse-number.ts";
import type { OperandTexts } from "./link.ts";

/** The operands in the fields' texts, or else what is wrong with them. */
export function readOperands(
  { model, design }: Multiplier,
  texts: OperandTexts,
): { operands?: Operands; problems: Problem[] } {
  const operands: Operands = { x: 0n, y: 0n };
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
