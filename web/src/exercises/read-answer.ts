// From what a student typed to what can be marked. A text that fails here does not count as a try.
import type { OperandName, Operands } from "../designs/design.ts";
import { operandNames, readValue } from "../designs/operands.ts";
import { formatNumber } from "../math/format-number.ts";
import { parseNumber } from "../math/parse-number.ts";
import { MOST_DIGITS } from "./answer-file.ts";
import type { Question } from "./exercise.ts";
import { type OperandPuzzle, refuseOperands } from "./puzzle.ts";

/** From here on an operand is easier to edit in hex. */
const LEAST_HEX_OPERAND = 1n << 32n;

/** A choice, or a whole number of either sign, as decimal text. */
export function readPrediction(
  { choices }: Pick<Question, "choices">,
  text: string,
): { value: string } | { error: string } {
  if (choices)
    return choices.includes(text) ? { value: text } : { error: "Choose an answer first." };
  if (text.trim() === "") return { error: "Type an answer first." };
  const [, minus, digits = ""] = /^\s*([-−–])?(.*)$/s.exec(text) ?? [];
  const parsed = parseNumber(digits);
  if (parsed.error !== undefined) return { error: parsed.error };
  // The sign of -2 + 5 is not the sign of the whole.
  if (minus && parsed.form) return { error: "Give a negative answer as one number." };
  const value = String(minus ? -parsed.value : parsed.value);
  return value.length <= MOST_DIGITS
    ? { value }
    : { error: "The answer is far smaller than that." };
}

export function freeOperands({ multiplier, fixed }: OperandPuzzle): OperandName[] {
  return operandNames(multiplier.model.info).filter((name) => !fixed.includes(name));
}

export function writeOperand(
  { multiplier }: OperandPuzzle,
  operands: Operands,
  name: OperandName,
): string {
  const value = operands[name] ?? 0n;
  if (multiplier.design.polynomials) return multiplier.design.polynomials.write(value);
  return formatNumber(value, value < LEAST_HEX_OPERAND ? "dec" : "hex");
}

export function readInput(
  puzzle: OperandPuzzle,
  textOf: (name: OperandName) => string,
): { operands: Operands } | { error: string } {
  const operands = { ...puzzle.witness };
  for (const name of freeOperands(puzzle)) {
    const parsed = readValue(puzzle.multiplier.design, textOf(name));
    if (parsed.error !== undefined) return { error: `${name}: ${parsed.error}` };
    operands[name] = parsed.value;
  }
  const error = refuseOperands(puzzle, operands);
  return error === undefined ? { operands } : { error };
}
