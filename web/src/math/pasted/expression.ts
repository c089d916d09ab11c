// Exact arithmetic such as `2^255 - 19`. Nothing is executed, and no value may outgrow the limit.

import { bitLength } from "../bits.ts";
import { formatCount } from "../format-number.ts";
import { mod } from "../modular.ts";
import { MOST_BITS } from "./digits.ts";
import { readLiteral } from "./literal.ts";
import { Refusal, subject } from "./reading.ts";

/** Numbers, operators and brackets. */
const MOST_TOKENS = 500;
/** Brackets within brackets, and powers of powers. */
const MOST_DEPTH = 32;

const OPERATOR = /(\*\*|<<|[-+*/^(){}])/;
const FORMULA_OPERATOR = /("[^"]*"|\*\*|<<|\bmod\b|[-+*/^(){},])/;
const CLOSERS: Record<string, string> = { "(": ")", "{": "}" };

/** A text stands in double quotes. */
export type Argument = bigint | string;
/** The value of a name, or with arguments, of a call. */
export type Names = (name: string, given?: Argument[]) => bigint;

export function isExpression(text: string): boolean {
  return OPERATOR.test(text);
}

function requireRoom(bits: number): void {
  if (bits <= MOST_BITS) return;
  const limit = formatCount(MOST_BITS);
  throw new Refusal(`The expression grows too large: the limit is ${limit} bits.`);
}

function sizeOf(value: bigint): number {
  return bitLength(value < 0n ? -value : value);
}

function bounded(value: bigint): bigint {
  requireRoom(sizeOf(value));
  return value;
}

function raise(base: bigint, exponent: bigint): bigint {
  if (exponent < 0n) throw new Refusal("The expression has a negative exponent.");
  // The powers of 0, 1 and −1 repeat, however large the exponent.
  if (sizeOf(base) <= 1) return exponent === 0n ? 1n : base ** (2n - (exponent % 2n));
  requireRoom((sizeOf(base) - 1) * Number(exponent));
  return bounded(base ** exponent);
}

function divide(dividend: bigint, divisor: bigint): bigint {
  if (divisor === 0n) throw new Refusal("The expression divides by 0.");
  if (dividend % divisor !== 0n) throw new Refusal("A division in it leaves a remainder.");
  return dividend / divisor;
}

/** With `names` it is a formula, which may also have calls, and a `mod` that binds least of all. */
export function evaluate(text: string, names?: Names): bigint {
  const tokens = text
    .split(names ? FORMULA_OPERATOR : OPERATOR)
    .map((token) => token.trim())
    .filter(Boolean);
  if (tokens.length > MOST_TOKENS) {
    throw new Refusal(`The expression is too long: the limit is ${MOST_TOKENS} numbers and signs.`);
  }

  function refuse(reason: string): never {
    throw new Refusal(`${subject(text)} is not a ${names ? "formula" : "number"}: ${reason}.`);
  }

  function accept(...wanted: string[]): string | undefined {
    return wanted.includes(tokens[0] ?? "") ? tokens.shift() : undefined;
  }

  function argumentsOf(depth: number): Argument[] {
    const given: Argument[] = [];
    do {
      const isText = /^".*"$/.test(tokens[0] ?? "");
      given.push(isText ? (tokens.shift() ?? "").slice(1, -1) : remainder(depth));
    } while (accept(","));
    return accept(")") ? given : refuse('a "(" is not closed');
  }

  function atom(depth: number): bigint {
    const token = tokens.shift() ?? refuse("it ends where a number should follow");
    if (Object.hasOwn(CLOSERS, token)) {
      const inner = remainder(depth + 1);
      return accept(CLOSERS[token] ?? "") ? inner : refuse(`a "${token}" is not closed`);
    }
    if (names && /^[A-Za-z]\w*$/.test(token)) {
      return names(token, accept("(") ? argumentsOf(depth + 1) : undefined);
    }
    if (names && /%|^\d+[a-z]$|\s/i.test(token)) refuse("write * for a product, and mod for %");
    if (OPERATOR.test(token)) refuse(`a number should stand where "${token}" is`);
    // As in a date, or in hex pairs joined by hyphens.
    if (/^0\d/.test(token)) refuse("a term of an expression may not begin with 0");
    // 2^8+123 in an address arrives as 2^8 123.
    if (token.includes(" ")) refuse("a term has a gap in it (in a link, write + as %2B)");
    try {
      return readLiteral(token).value;
    } catch (error) {
      // What the term alone suggests is not the value of the whole.
      return refuse((error as Refusal).message.replace(/^.* is not a number: |\.$/g, ""));
    }
  }

  function power(depth: number): bigint {
    if (depth > MOST_DEPTH) {
      throw new Refusal(`The expression is nested too deeply: the limit is ${MOST_DEPTH} levels.`);
    }
    const sign = accept("-", "+");
    const base = atom(depth);
    const value = accept("^", "**") ? raise(base, power(depth + 1)) : base;
    return sign === "-" ? -value : value;
  }

  function product(depth: number): bigint {
    let value = power(depth);
    for (let sign = accept("*", "/"); sign; sign = accept("*", "/")) {
      value = sign === "*" ? bounded(value * power(depth)) : divide(value, power(depth));
    }
    return value;
  }

  /** In C, `1 << 8 - 1` is 128, and its writer often means 255. So a shift stands alone. */
  function shift(depth: number): bigint {
    let value = product(depth);
    let isSum = false;
    for (let sign = accept("+", "-"); sign; sign = accept("+", "-")) {
      value = bounded(sign === "+" ? value + product(depth) : value - product(depth));
      isSum = true;
    }
    if (!accept("<<")) return value;
    const distance = power(depth);
    if (isSum || accept("+", "-", "*", "/", "<<")) {
      throw new Refusal("A shift can be read in two ways here. Bracket it: (1 << 255) - 19.");
    }
    return bounded(value * raise(2n, distance));
  }

  function remainder(depth: number): bigint {
    const value = shift(depth);
    if (!names || !accept("mod")) return value;
    const modulus = power(depth);
    if (accept("+", "-", "*", "/", "<<")) refuse("mod can be read in two ways here, so bracket it");
    return modulus > 0n ? mod(value, modulus) : refuse(`its modulus is ${modulus}`);
  }

  if (/'s?[hdbo]/i.test(text) && tokens.includes("^")) {
    refuse("^ is exclusive or in Verilog, and a power here. Write ** for a power");
  }
  const value = remainder(0);
  if (tokens.length > 0) refuse("an operator is missing, or a bracket has no partner");
  return value;
}
