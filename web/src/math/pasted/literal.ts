// One number, in any base and grouping. The text has been through `tidySpacing`.
import { bitLength } from "../bits.ts";
import { quoted } from "../format-number.ts";
import { type Reading, Refusal, subject } from "./reading.ts";

/** From this length on, bare text with the letters a to f is hex, not a word or a typing slip. */
const BARE_HEX_DIGITS = 16;

const BASES = {
  d: { name: "a decimal", prefix: "", stranger: /[^0-9]/u, told: { radix: "dec" } },
  h: { name: "a hexadecimal", prefix: "0x", stranger: /[^0-9a-fA-F]/u, told: { radix: "hex" } },
  b: { name: "a binary", prefix: "0b", stranger: /[^01]/u, told: { radix: "bin" } },
  o: { name: "an octal", prefix: "0o", stranger: /[^0-7]/u, told: { radix: "dec", form: "octal" } },
} as const;
type BaseLetter = keyof typeof BASES;

/** Groupings that nobody uses for hex. */
const DECIMAL_GROUPINGS = [
  /^\d{1,3}((, ?|,\n|\s)\d{3})+$/,
  /^\d{1,3}('\d{3})+$/,
  /^\d{1,3}(\.\d{3}){2,}$/,
  /^\d{1,2}(,\d\d)+,\d{3}$/,
  /^(\d{1,5}(\s\d{5}){2,}|(\d{5}\s){2,}\d{1,4})$/,
  /^(\d{1,10}(\s\d{10}){2,}|(\d{10}\s){2,}\d{1,9})$/,
];

function readDigits(text: string, digits: string, base: BaseLetter): Reading {
  const { name, prefix, stranger, told } = BASES[base];
  if (digits === "") throw new Refusal(`${subject(text)} has no digits.`);
  const [character] = stranger.exec(digits) ?? [];
  if (character !== undefined) {
    throw new Refusal(
      `${subject(text)} is not a number: ${quoted(character)} is not ${name} digit.`,
    );
  }
  return { value: BigInt(prefix + digits), ...told };
}

function ungrouped(digits: string): string {
  return digits.replace(/[\s_:]/g, "");
}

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

function readBare(text: string, body: string): Reading {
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
    return readDigits(text, body.replace(/\D/g, ""), "d");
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
  return readDigits(text, unwrapped, "d");
}

function readVerilog(text: string, [, size, sign, base = "", written = ""]: string[]): Reading {
  const digits = ungrouped(written);
  if (/[xz?]/i.test(digits)) throw new Refusal(`${subject(text)} has unknown bits (x or z).`);
  const reading = readDigits(text, digits, base.toLowerCase() as BaseLetter);
  const bits = bitLength(reading.value);
  if (size && bits > Number(size)) {
    throw new Refusal(`${subject(text)} needs ${bits} bits, but its size is ${size}.`);
  }
  if (sign && bits === Number(size || 32)) {
    throw new Refusal(`${subject(text)} is signed and negative. Operands start at 0.`);
  }
  return reading;
}

export function readLiteral(text: string): Reading {
  const verilog = /^(\d*) ?'(s?)([hdbo])(.*)$/is.exec(text);
  if (verilog) return readVerilog(text, verilog);

  // The suffixes of JavaScript, and of C and old Python.
  const body = text.replace(/(?<=[0-9a-f])n$/i, "").replace(/(?<=[\da-fA-F])(U?LL?|u?ll)$/, "");
  const [, prefix, rest = ""] = /^0([xbo])(.*)$/is.exec(body) ?? [];
  if (prefix === undefined) return readBare(text, body);
  if (/[\s,]0x/i.test(rest)) {
    throw new Refusal(
      `${subject(text)} is a list of words, and either end could be the lowest. ` +
        "Join them after one 0x, the highest first.",
    );
  }
  const base = prefix.toLowerCase().replace("x", "h") as BaseLetter;
  const digits = ungrouped(rest).replace(/(?<=\w)'(?=\w)/g, "");
  // Bare hex may well begin with the digits 0 and b.
  const mayBeHex = base === "b" && /[^01]/.test(digits);
  if (mayBeHex && (isColonHex(body) || isLongHex(ungrouped(body)))) return readBare(text, body);
  return readDigits(text, digits, base);
}
