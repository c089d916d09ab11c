import type { Polynomials } from "../designs/polynomials.ts";
import { InputError } from "../input/errors.ts";
import { bitLength } from "../math/bits.ts";
import { formatNumber, type Radix } from "../math/format-number.ts";
import { type NumberRole, parseNumber } from "../math/parse-number.ts";
import type { Reading } from "../math/pasted/reading.ts";
import { readText } from "./files.ts";

/** What stands before the @ settles how the file is read, as if the file began with it. */
const FILE_ARGUMENT = /^((?:low|high)-first:|0[xb])?@(.+)$/is;

const RADIX_NAMES = { dec: "decimal", hex: "hexadecimal", bin: "binary" };

/** The file that an option's `@FILE` names. */
export function fileOf(argument: string | undefined): string | undefined {
  return FILE_ARGUMENT.exec(argument ?? "")?.[2];
}

/** An option that takes a number in any form, or `@FILE`. */
export async function readOperand(
  flag: string,
  argument: string,
  role?: NumberRole,
): Promise<Reading> {
  const [, prefix = "", path] = FILE_ARGUMENT.exec(argument) ?? [];
  const text = path === undefined ? argument : prefix + (await readText(path)).trimStart();
  const parsed = parseNumber(text, { role });
  if (parsed.error === undefined) return parsed;
  const [settles] = /low-first:|0x(?= before)/.exec(parsed.error) ?? [];
  const example = path && settles ? ` For example: ${flag} ${settles}@${path}` : "";
  throw new InputError(`${flag}: ${parsed.error}${example}`);
}

/** An option that takes a list of coefficients, or `@FILE`. */
export async function readPolynomial(
  flag: string,
  argument: string,
  polynomials: Polynomials,
): Promise<bigint> {
  const path = fileOf(argument);
  const parsed = polynomials.read(path === undefined ? argument : await readText(path));
  if (parsed.error !== undefined) throw new InputError(`${flag}: ${parsed.error}`);
  return parsed.value;
}

/** A report's rows for the operands: each value, and the form in which it was read. */
export function operandRows(
  readings: Record<string, Reading | undefined>,
  radix: Radix,
): string[][] {
  return Object.entries(readings).flatMap(([name, reading]) => {
    if (!reading) return [];
    const bits = bitLength(reading.value);
    const form = `${reading.form ?? RADIX_NAMES[reading.radix]}, ${bits} ${bits === 1 ? "bit" : "bits"}`;
    return [[name, `${formatNumber(reading.value, radix)} (read as ${form})`]];
  });
}
