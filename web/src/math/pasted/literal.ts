// One number, in any base and grouping. The text has been through `tidySpacing`.
import { type BaseLetter, readDigits, ungrouped } from "./digits.ts";
import { readHdlLiteral } from "./hdl.ts";
import { type Reading, Refusal, subject } from "./reading.ts";
import { requireOneNumber, severalNumbers } from "./words.ts";

/** From this length on, bare text with the letters a to f is hex, not a word or a typing slip. */
const BARE_HEX_DIGITS = 16;

/** Groupings that nobody uses for hex. */
const DECIMAL_GROUPINGS = [
  /^\d{1,3}(,\s?\d{3})+$/,
  /^\d{1,3}(\s\d{3})+$/,
  /^\d{1,3}('\d{3})+$/,
  /^\d{1,3}(\.\d{3}){2,}$/,
  /^\d{1,2}(,\d\d)+,\d{3}$/,
  /^(\d{1,5}(\s\d{5}){2,}|(\d{5}\s){2,}\d{1,4})$/,
  /^(\d{1,10}(\s\d{10}){2,}|(\d{10}\s){2,}\d{1,9})$/,
];

function isColonHex(body: string): boolean {
  const isShaped = /^[0-9a-f]{2}(:\s?[0-9a-f]{2})+:?$/i.test(body);
  // 12:34 might be anything.
  return isShaped && !/^\d\d:\d\d$/.test(body);
}

function isLongHex(digits: string): boolean {
  // 1e30 and its like are too often meant as a power of ten.
  const isHex = /^[0-9a-f]+$/i.test(digits) && !/^\d+(e\d{1,4})?$/i.test(digits);
  return isHex && digits.length >= BARE_HEX_DIGITS;
}

/** Zeros pad hex and binary far more often than decimal. One digit is the same in them all. */
function readDecimal(text: string, digits: string): Reading {
  if (!/^0+[1-9]\d+$/.test(digits)) return readDigits(text, digits, "d");
  const binary = /^[01]+$/.test(digits) ? " 0b for binary," : "";
  throw new Refusal(
    `${subject(text)} has leading zeros but no base, so it is ambiguous. ` +
      `Put 0x before it for hexadecimal,${binary} or drop the zeros for decimal.`,
  );
}

function readBare(text: string, body: string): Reading {
  requireOneNumber(body);
  const compact = ungrouped(body);
  if (isColonHex(body) || isLongHex(compact)) return readDigits(text, compact, "h");
  if (/^[0-9a-f]+$/i.test(compact) && /[a-f]/i.test(compact)) {
    const power = /^\d+e\d+$/i.test(compact) ? " For a power of ten, write it as 3*10^8." : "";
    throw new Refusal(
      `${subject(text)} is not a decimal number. If it is hexadecimal, put 0x before it.${power}`,
      `0x${compact}`,
    );
  }
  // Line breaks only wrap a long number; other gaps group it, and so might mean hex.
  const unwrapped = body.replace(/[\n_]/g, "");
  if (DECIMAL_GROUPINGS.some((grouping) => grouping.test(body) || grouping.test(unwrapped))) {
    return readDecimal(text, body.replace(/\D/g, ""));
  }
  if (/^\d[\d :]*\d$/.test(unwrapped) && /\D/.test(unwrapped)) {
    throw new Refusal(
      `${subject(text)} could be decimal or hexadecimal. ` +
        "Remove the gaps for decimal, or put 0x before it.",
    );
  }
  if (/^\d{1,3}\.\d{3}$/.test(body)) {
    throw new Refusal(`${subject(text)} could be a fraction. If the dot only groups, remove it.`);
  }
  return readDecimal(text, unwrapped);
}

export function readLiteral(text: string): Reading {
  const hdl = readHdlLiteral(text);
  if (hdl) {
    const { width: _, ...reading } = hdl;
    return reading;
  }

  // The suffixes of JavaScript, and of C and old Python.
  const body = text.replace(/(?<=[0-9a-f])n$/i, "").replace(/(?<=[\da-fA-F])(U?LL?|u?ll)$/, "");
  const [, prefix, rest = ""] = /^0([xbo])(.*)$/is.exec(body) ?? [];
  if (prefix === undefined) return readBare(text, body);
  // One prefix makes one number of its lines, unless they are too short to have been wrapped.
  if (/^\w{1,7}\n|\n\n/.test(rest)) throw severalNumbers(text);
  const base = prefix.toLowerCase().replace("x", "h") as BaseLetter;
  const digits = ungrouped(rest).replace(/(?<=\w)'(?=\w)/g, "");
  // Bare hex may well begin with the digits 0 and b.
  const mayBeHex = base === "b" && /[^01]/.test(digits);
  if (mayBeHex && (isColonHex(body) || isLongHex(ungrouped(body)))) return readBare(text, body);
  return readDigits(text, digits, base);
}
