// The one reader of numbers that people type or paste. docs/input.md lists the forms.
import { evaluate, isExpression } from "./pasted/expression.ts";
import { isConcatenation, readConcatenation } from "./pasted/hdl.ts";
import { readLiteral } from "./pasted/literal.ts";
import { holdsPrivateKey, isPrivateKey, PRIVATE_KEY_MESSAGE } from "./pasted/private-key.ts";
import { readBareKey, readPublicKey } from "./pasted/public-key.ts";
import { type PublicKey, type Reading, Refusal, subject } from "./pasted/reading.ts";
import { plainSymbols, tidySpacing, unwrap, withoutComments } from "./pasted/tidy.ts";
import { readWords, severalNumbers, splitOrder } from "./pasted/words.ts";

/** Far above the widest model, and low enough that parsing stays instant. */
export const MOST_CHARACTERS = 100_000;

/** Decides what a public key stands for. Without one, it gives its modulus. */
export type NumberRole = "exponent" | "private exponent";

export type ParsedNumber =
  | (Reading & { error?: undefined })
  | { error: string /** A text that probably says what was meant. */; suggestion?: string };

/** Whether the text is like 1.23E+20, which has lost its lower digits. 1E20 might be hex. */
export function isRounded(text: string): boolean {
  return /^\d+([.,]\d+e\+?|e\+)\d+$/i.test(text);
}

function numberOfKey({ kind, modulus, exponent }: PublicKey, role?: NumberRole): Reading {
  if (!role) return { value: modulus, radix: "hex", form: kind };
  if (role === "private exponent") {
    throw new Refusal("This is a public key, which holds no private exponent.");
  }
  if (exponent === undefined) throw new Refusal(`The text gives the ${kind}, but no exponent.`);
  return { value: exponent, radix: "dec", form: "RSA exponent" };
}

/** `65537 (0x10001)`, as OpenSSL and debuggers print a number. */
function readInTwoBases(text: string): Reading | undefined {
  const [, first, second] = /^(\d+|0x[\da-f]+) \((\d+|0x[\da-f]+)\)$/i.exec(text) ?? [];
  if (!first || !second || /x/i.test(first) === /x/i.test(second)) return undefined;
  if (BigInt(first) === BigInt(second)) return readLiteral(first);
  throw new Refusal(`${subject(text)} gives two different numbers.`);
}

function readExpression(text: string, pasted: string): Reading {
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

function readText(pasted: string, role?: NumberRole): Reading {
  const { order, rest } = splitOrder(pasted);
  const { bare: text, quote } = unwrap(withoutComments(plainSymbols(rest)));
  const key = readPublicKey(pasted) ?? readBareKey(text);
  if (key) return numberOfKey(key, role);

  if (text === "") throw new Refusal("There is no number here.");
  if (/[;=]\s?\w/.test(text)) throw severalNumbers(pasted);
  if (isRounded(text)) {
    throw new Refusal(`${subject(text)} has been rounded. Give all its digits.`);
  }
  if (quote === '"' && /^[01][01_]+$/.test(text)) {
    throw new Refusal(
      `${subject(text)} in quotes is ambiguous: VHDL would read it as binary. ` +
        "Put 0b before it for binary, or drop the quotes for decimal.",
    );
  }
  if (!order && isConcatenation(text)) return readConcatenation(text);
  const reading = readWords(text, order) ?? readInTwoBases(text);
  return reading ?? (isExpression(text) ? readExpression(text, pasted) : readLiteral(text));
}

/** Reads a whole number that is not negative, as a person typed or pasted it. */
export function parseNumber(input: string, { role }: { role?: NumberRole } = {}): ParsedNumber {
  if (input.length > MOST_CHARACTERS) {
    return { error: `The text has ${input.length} characters; the limit is ${MOST_CHARACTERS}.` };
  }
  const text = tidySpacing(input);
  if (holdsPrivateKey(text)) return { error: PRIVATE_KEY_MESSAGE };
  try {
    const reading = readText(text, role);
    return isPrivateKey(reading.value) ? { error: PRIVATE_KEY_MESSAGE } : reading;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { error: error.message, ...(error.suggestion && { suggestion: error.suggestion }) };
  }
}
