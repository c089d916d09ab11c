// The one reader of numbers that people type or paste. docs/input.md lists the forms.
import { evaluate, isExpression } from "./pasted/expression.ts";
import { readLiteral } from "./pasted/literal.ts";
import { holdsPrivateKey, PRIVATE_KEY_MESSAGE } from "./pasted/private-key.ts";
import { readPublicKey } from "./pasted/public-key.ts";
import { type Reading, Refusal, subject } from "./pasted/reading.ts";
import { plainSymbols, tidySpacing, withoutWrapping } from "./pasted/tidy.ts";

/** Far above the widest model, and low enough that parsing stays instant. */
export const MOST_CHARACTERS = 100_000;

export type ParsedNumber =
  | (Reading & { error?: undefined })
  | { error: string /** A text that probably says what was meant. */; suggestion?: string };

/** Whether the text is like 1.23E+20, which has lost its lower digits. 1E20 might be hex. */
export function isRounded(text: string): boolean {
  return /^\d+([.,]\d+e\+?|e\+)\d+$/i.test(text);
}

function readText(pasted: string): Reading {
  const key = readPublicKey(pasted);
  if (key) return key;

  const text = withoutWrapping(plainSymbols(pasted).replace(/^(modulus|prime|p):\s?/i, ""));
  if (text === "") throw new Refusal("There is no number here.");
  if (isRounded(text)) {
    throw new Refusal(`${subject(text)} has been rounded. Give all its digits.`);
  }
  if (!isExpression(text)) return readLiteral(text);

  // Copied from a typeset page, 2²⁵⁵ − 19 arrives as 2255 − 19.
  if (/^2\d{2,4} ?[−–]/.test(pasted) && !/[*^]/.test(text)) {
    throw new Refusal(
      `${subject(text)} may have lost its exponents. Write a power as 2^255, ` +
        "or use a plain - to subtract.",
    );
  }
  const value = evaluate(text);
  if (value < 0n) throw new Refusal(`${subject(text)} is negative. Operands start at 0.`);
  return { value, radix: "dec", form: "expression" };
}

/**
 * Reads a whole number that is not negative, as a person typed or pasted it. For PEM,
 * `loadPemReader` must have finished; `NumberField`, links and the CLI see to that.
 */
export function parseNumber(input: string): ParsedNumber {
  if (input.length > MOST_CHARACTERS) {
    return { error: `The text has ${input.length} characters; the limit is ${MOST_CHARACTERS}.` };
  }
  const text = tidySpacing(input);
  if (holdsPrivateKey(text)) return { error: PRIVATE_KEY_MESSAGE };
  try {
    return readText(text);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { error: error.message, ...(error.suggestion && { suggestion: error.suggestion }) };
  }
}
