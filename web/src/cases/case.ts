// From the cells of a row to the numbers of a case.

import { quoted } from "../math/format-number.ts";
import { isRounded, parseNumber } from "../math/parse-number.ts";
import { refuse, refusePrivateKey } from "./lines.ts";
import { type Field, NUMBER_FIELDS, plainName, type Row } from "./row.ts";

const NEEDED_FIELDS = {
  mul: ["x", "y"],
  modmul: ["x", "y", "m"],
  montmul: ["x", "y", "m", "rbits"],
  modexp: ["x", "e", "m"],
} as const;

export type CaseOperation = keyof typeof NEEDED_FIELDS;
export type Base = 10 | 16;

export interface Case extends Partial<Record<(typeof NUMBER_FIELDS)[number], bigint>> {
  line: number;
  op: CaseOperation;
  /** For `montmul`: the case's answer is x·y·2^−rbits mod m. */
  rbits?: number;
}

/** Without what keeps a number as text in a spreadsheet: `="12"` and `'12`. */
function textOf(value: unknown): string {
  const text = typeof value === "object" && value ? JSON.stringify(value) : String(value ?? "");
  return text.trim().replace(/^="(.*)"$|^'(\d\w*)'?$/, "$1$2");
}

function isGiven(value: unknown): boolean {
  return textOf(value) !== "";
}

/**
 * Whether the file's base decides how the text is read. It does not after 0x, in a Verilog literal
 * or in an expression with a power. The digits 0b may begin a bare hex number too.
 */
function isBare(text: string, base: Base): boolean {
  return (
    !/^0x|^\d+'s?[hdbo]|\^|\*\*|<<|[²³¹⁰⁴-⁹]/i.test(text) && (base === 16 || !/^0b/i.test(text))
  );
}

/** The numbers of a row that have no prefix, and so depend on the file's base. */
export function bareNumbers({ fields }: Row): string[] {
  const texts = NUMBER_FIELDS.map((name) => textOf(fields[name]));
  return texts.filter((text) => text !== "" && isBare(text, 16) && !/^0b[01_]+$/i.test(text));
}

/** A column that was stored as floating point writes 21 as 21.0. Up to 15 digits are exact. */
function withoutZeroFraction(text: string): string {
  return text.replace(/^(\d{1,15})[.,]00?$/, "$1");
}

function readNumber({ line, fields }: Row, name: Field, base: Base): bigint | undefined {
  const value = fields[name];
  const text = textOf(value);
  if (text === "") return undefined;
  if (typeof value === "number" && Number.isSafeInteger(value) && value >= 0) return BigInt(value);
  if (typeof value !== "string") refuse(line, `${name} must be a string of digits, in quotes.`);
  if (isRounded(text)) {
    refuse(line, `${name} is ${text}: a spreadsheet has rounded it. Format the column as text.`);
  }
  const followsBase = isBare(text, base);
  const digits = withoutZeroFraction(text);
  const written = followsBase && base === 16 ? `0x${digits}` : digits;
  const parsed = parseNumber(written);
  if (parsed.error !== undefined) {
    refusePrivateKey(line, text);
    refuse(line, `${name}: ${parsed.error.replace(quoted(written), () => quoted(text))}`);
  }
  // A spreadsheet's date would otherwise pass for a subtraction or a division.
  if (followsBase && (parsed.form || parsed.radix !== (base === 16 ? "hex" : "dec"))) {
    refuse(line, `${name} is not ${base === 16 ? "hexadecimal" : "decimal"}: ${quoted(text)}.`);
  }
  return parsed.value;
}

function operationOf({ line, fields }: Row): CaseOperation {
  if (!isGiven(fields.op)) {
    if (isGiven(fields.e)) return "modexp";
    if (isGiven(fields.rbits)) return "montmul";
    return isGiven(fields.m) ? "modmul" : "mul";
  }
  const op = plainName(textOf(fields.op));
  if (Object.hasOwn(NEEDED_FIELDS, op)) return op as CaseOperation;
  return refuse(line, `op is ${quoted(op)}, not one of ${Object.keys(NEEDED_FIELDS).join(", ")}.`);
}

function readRbits({ line, fields }: Row): number {
  const text = withoutZeroFraction(textOf(fields.rbits)).replace(/[,\s](?=\d{3}$)/, "");
  if (/^\d{1,6}$/.test(text)) return Number(text);
  return refuse(line, "rbits must be a whole number below a million, in decimal.");
}

export function readCase(row: Row, base: Base): Case {
  const { line, fields } = row;
  const op = operationOf(row);
  const absent = NEEDED_FIELDS[op].find((name) => !isGiven(fields[name]));
  if (absent) refuse(line, `a ${op} case needs ${absent}.`);
  const testCase: Case = { line, op };
  for (const name of NUMBER_FIELDS) testCase[name] = readNumber(row, name, base);
  if (op === "montmul") testCase.rbits = readRbits(row);
  return testCase;
}
