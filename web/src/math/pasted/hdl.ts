// The literals of Verilog and VHDL, alone or joined.
import { bitLength } from "../bits.ts";
import { formatCount } from "../format-number.ts";
import { type BaseLetter, MOST_BITS, readDigits, ungrouped } from "./digits.ts";
import { type Reading, Refusal, subject } from "./reading.ts";

const VERILOG = /^(\d*) ?'(s?)([hdbo])(.*)$/is;
const VHDL_BIT_STRING = /^(\d*)u?(s?)([xdbo])"([^"]*)"$/is;
const VHDL_BASED = /^(2|8|10|16)#([^#]*)#$/;

const BASE_LETTERS: Record<string, BaseLetter> = { 2: "b", 8: "o", 10: "d", 16: "h" };
const DIGIT_BITS: Record<string, number> = { b: 1, o: 3, x: 4 };
const MOST_DEPTH = 32;

interface Sized extends Reading {
  /** Undefined if the literal does not say. */
  width?: number;
}

/** Undefined if the text is no literal of either language. */
export function readHdlLiteral(text: string): Sized | undefined {
  const [, radix = "", based] = VHDL_BASED.exec(text) ?? [];
  if (based !== undefined) return readDigits(text, ungrouped(based), BASE_LETTERS[radix] ?? "d");

  const bitString = VHDL_BIT_STRING.exec(text);
  const [, size, sign, letter = "", written] = bitString ?? VERILOG.exec(text) ?? [];
  if (written === undefined) return undefined;
  if (/'s?[hdbo]/i.test(written)) {
    throw new Refusal(
      `${subject(text)} holds several numbers. Give one, or join them as {8'h01, 8'h1d}.`,
    );
  }
  const digits = ungrouped(written);
  if (/[xz?]/i.test(digits)) throw new Refusal(`${subject(text)} has unknown bits (x or z).`);
  const base = letter.toLowerCase();
  const reading = readDigits(text, digits, base.replace("x", "h") as BaseLetter);
  const ownWidth = bitString ? digits.length * (DIGIT_BITS[base] ?? 0) : 0;
  const width = Number(size || ownWidth) || undefined;
  const bits = bitLength(reading.value);
  if (size && bits > Number(size)) {
    throw new Refusal(`${subject(text)} needs ${bits} bits, but its size is ${size}.`);
  }
  if (sign && bits === (width ?? 32)) {
    throw new Refusal(`${subject(text)} is signed and negative. Operands start at 0.`);
  }
  return { ...reading, width };
}

export function isConcatenation(text: string): boolean {
  return /^\{.*'s?[hdbo].*\}$|^\d*[xbo]?"\w*"\s?&/is.test(text);
}

function requireRoom(bits: number): void {
  if (bits <= MOST_BITS) return;
  throw new Refusal(`The concatenation is too wide: the limit is ${formatCount(MOST_BITS)} bits.`);
}

function bitsOfPart(part: string): string {
  // Beside other bit strings, VHDL's plain one is binary.
  const { value = 0n, width } = readHdlLiteral(part.replace(/^"/, 'b"')) ?? {};
  if (width === undefined) {
    throw new Refusal(`${subject(part)} has no size, so it cannot be joined. Write it like 8'h1d.`);
  }
  requireRoom(width);
  return value.toString(2).padStart(width, "0");
}

/** `{8'h01, {2{4'hf}}}` or `x"01" & x"1d"`. The first part is the highest. */
export function readConcatenation(text: string): Reading {
  const tokens = (text.startsWith("{") ? text : `{${text.replaceAll("&", ",")}}`)
    .split(/([{},])/)
    .map((token) => token.trim())
    .filter(Boolean)
    .reverse();
  const malformed = (): never => {
    throw new Refusal(`${subject(text)} is not a number: a comma or a brace is out of place.`);
  };

  function part(depth: number): string {
    if (depth > MOST_DEPTH) throw new Refusal(`The limit is ${MOST_DEPTH} levels of braces.`);
    const token = tokens.pop() ?? malformed();
    if (/^\d+$/.test(token) && tokens.at(-1) === "{") {
      const repeated = part(depth + 1);
      requireRoom(repeated.length * Number(token));
      return repeated.repeat(Number(token));
    }
    if (token !== "{") return /[},]/.test(token) ? malformed() : bitsOfPart(token);
    let bits = "";
    let separator: string | undefined = ",";
    while (separator === ",") {
      bits += part(depth + 1);
      requireRoom(bits.length);
      separator = tokens.pop();
    }
    return separator === "}" ? bits : malformed();
  }

  const bits = part(0);
  if (tokens.length > 0) malformed();
  return { value: BigInt(`0b0${bits}`), radix: "hex", form: "concatenation" };
}
