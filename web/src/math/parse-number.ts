import { PREFIXES, quoted, type Radix } from "./format-number.ts";

/** Far above the widest model, and low enough that parsing stays instant. */
export const MOST_CHARACTERS = 100_000;

/** From this length on, bare text with the letters a to f is hex, not a word or a typing slip. */
const BARE_HEX_DIGITS = 16;

export type ParsedNumber =
  | { value: bigint; radix: Radix; error?: undefined }
  | { error: string /** A text that probably says what was meant. */; suggestion?: string };

const DIGITS = { dec: /[0-9]/, hex: /[0-9a-f]/i, bin: /[01]/ };
const RADIX_NAMES = { dec: "decimal", hex: "hexadecimal", bin: "binary" };

function readDigits(text: string, digits: string, radix: Radix): ParsedNumber {
  if (digits === "") return { error: `${quoted(text)} has no digits.` };
  const stranger = [...digits].find((character) => !DIGITS[radix].test(character));
  if (stranger !== undefined) {
    const reason = `"${stranger}" is not a ${RADIX_NAMES[radix]} digit`;
    return { error: `${quoted(text)} is not a number: ${reason}.` };
  }
  return { value: BigInt(PREFIXES[radix] + digits), radix };
}

function readBare(text: string, body: string): ParsedNumber {
  const compact = body.replace(/[\s_:]/g, "");
  if (/^[0-9a-f]+$/i.test(compact) && /[a-f]/i.test(compact)) {
    // 1e30 and its like are too often meant as a power of ten.
    const isClear = compact.length >= BARE_HEX_DIGITS && !/^\d+e\d{1,4}$/i.test(compact);
    if (isClear) return readDigits(text, compact, "hex");
    const error = `${quoted(text)} is not a decimal number. If it is hexadecimal, put 0x before it.`;
    return { error, suggestion: `0x${compact}` };
  }
  if (/^\d{1,3}([,\s]\s*\d{3})+$/.test(body)) {
    return readDigits(text, body.replace(/[,\s]/g, ""), "dec");
  }
  // Line breaks only wrap a long number; other gaps group it, and so might mean hex.
  const unwrapped = body.replace(/[ \t]*[\r\n]\s*|_/g, "");
  if (/^\d[\d\s:]*[\s:]\d+$/.test(unwrapped)) {
    const error =
      `${quoted(text)} could be decimal or hexadecimal. ` +
      "Remove the gaps for decimal, or put 0x before it.";
    return { error };
  }
  return readDigits(text, unwrapped, "dec");
}

/** Reads a whole number that is not negative, as a person typed or pasted it. */
export function parseNumber(input: string): ParsedNumber {
  if (input.length > MOST_CHARACTERS) {
    return { error: `The text has ${input.length} characters; the limit is ${MOST_CHARACTERS}.` };
  }
  const text = input.trim();
  if (text === "") return { error: "There is no number here." };
  if (/^[-−]/.test(text)) return { error: `${quoted(text)} is negative. Operands start at 0.` };

  const body = text.replace(/(?<=[0-9a-f])n$/i, "");
  const [, prefix, rest = ""] = /^0([xb])(.*)$/is.exec(body) ?? [];
  if (prefix === undefined) return readBare(text, body);
  const radix = prefix.toLowerCase() === "x" ? "hex" : "bin";
  const parsed = readDigits(text, rest.replace(/[\s_:]/g, ""), radix);
  // Bare hex may well begin with the digits 0 and b.
  const asBareHex = parsed.error && radix === "bin" ? readBare(text, body) : undefined;
  return asBareHex && !asBareHex.error ? asBareHex : parsed;
}
