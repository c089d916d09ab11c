// From the cells of a row to the numbers of a case.
import { quoted, type Radix } from "../math/format-number.ts";
import { parseList } from "../math/parse-coefficients.ts";
import { isRounded, parseNumber } from "../math/parse-number.ts";
import type { Reading } from "../math/pasted/reading.ts";
import { refuse, refusePrivateKey } from "./lines.ts";
import { type Field, type Place, plainName, type Row } from "./row.ts";

const OPERANDS = {
  mul: ["x", "y"],
  modmul: ["x", "y", "m"],
  montmul: ["x", "y", "m"],
  modexp: ["x", "e", "m"],
  polymul: ["x", "y"],
} as const;
const ANSWERS = ["expect", "actual"] as const;
const NUMBER_FIELDS = ["x", "y", "m", "e", ...ANSWERS] as const;

export const BASES = {
  2: { name: "binary", radix: "bin", prefix: "0b" },
  10: { name: "decimal", radix: "dec", prefix: "" },
  16: { name: "hexadecimal", radix: "hex", prefix: "0x" },
} as const;

/** Columns that hold numbers but never an answer. */
const LABELS =
  /^(#|i|id|idx|index|no\.?|nr\.?|num|number|line|row|case|test|tcid|count|name|label|notes?|comments?|source|seed|bits|width|size|time|cycles?|status|result|r|reason)$/;

export type CaseOperation = keyof typeof OPERANDS;
export type Base = keyof typeof BASES;

export interface Case extends Place, Partial<Record<(typeof NUMBER_FIELDS)[number], bigint>> {
  op: CaseOperation;
  /** For `montmul`: the answer is x·y divided by 2^rbits, or else by the factor, modulo m. */
  rbits?: number;
  factor?: bigint;
  /** For `polymul`, in the place of x, y and the answers. */
  lists?: { x: bigint[]; y: bigint[]; answers: bigint[][] };
  /** As its answer is written, or else its x. */
  radix: Radix;
  /** Another base, in which it and the rest of the file would be right. */
  rightIn?: Base;
}

export interface UnreadRow extends Place {
  problem: string;
}

class BadCell extends Error {}

export function answersOf(testCase: Case): bigint[] {
  return ANSWERS.flatMap((name) => testCase[name] ?? []);
}

export function hasAnswer(testCase: Partial<Case>): boolean {
  return (
    ANSWERS.some((name) => testCase[name] !== undefined) || Boolean(testCase.lists?.answers.length)
  );
}

export function factorOf({ rbits = 0, factor }: Case): bigint {
  return factor ?? 1n << BigInt(rbits);
}

/** Without what keeps a number as text in a spreadsheet: `="12"` and `'12`. */
function textOf(value: unknown): string {
  const text = typeof value === "object" && value ? JSON.stringify(value) : String(value ?? "");
  return text.trim().replace(/^="(.*)"$|^'(-?\d\w*)'?$/, "$1$2");
}

function cell(
  { columns, values }: Row,
  field: Field,
): { name: string; value: unknown; text: string } {
  const index = columns.findIndex((column) => column.field === field);
  return {
    name: plainName(columns[index]?.name ?? field),
    value: values[index],
    text: textOf(values[index]),
  };
}

function isGiven(row: Row, field: Field): boolean {
  return cell(row, field).text !== "";
}

/**
 * Whether the file's base decides how the text is read. It does not after 0x, in a literal of
 * Verilog or VHDL, or in an expression with a power. The digits 0b may begin a bare hex number too.
 */
function isBare(text: string, base: Base): boolean {
  const namesBase = /^0x|^\d+'s?[hdbo]|^\d*[xb]"|\^|\*\*|<<|[²³¹⁰⁴-⁹]/i.test(text);
  return !namesBase && (base === 16 || !/^0b/i.test(text));
}

function isList(text: string): boolean {
  return text.startsWith("[");
}

/** The numbers of a row that have no prefix, and so depend on the file's base. */
export function bareNumbers(row: Row): string[] {
  if (isList(cell(row, "x").text)) return [];
  const texts = NUMBER_FIELDS.map((field) => cell(row, field).text.replace(/^-/, ""));
  return texts.filter(
    (text) => /^[\da-f][\da-f\s_:,.']*n?$/i.test(text) && !/^0b[01_]+$/i.test(text),
  );
}

/** A column that was stored as floating point writes 21 as 21.0. Up to 15 digits are exact. */
function withoutZeroFraction(text: string): string {
  return text.replace(/^(\d{1,15})[.,]00?$/, "$1");
}

function readText(row: Row, field: Field, text: string, base: Base): Reading {
  const { name } = cell(row, field);
  if (isRounded(text)) {
    throw new BadCell(
      `${name} is ${text}: a spreadsheet has rounded it. Format the column as text.`,
    );
  }
  if (text.startsWith("#")) throw new BadCell(`${name} is ${quoted(text)}, not a number.`);
  const followsBase = isBare(text, base);
  const digits = withoutZeroFraction(text);
  // The base is settled, so leading zeros are no longer in doubt.
  const written = followsBase ? BASES[base].prefix + digits.replace(/^0+(?=\d)/, "") : digits;
  const parsed = parseNumber(written, { role: field === "e" ? "exponent" : undefined });
  if (parsed.error !== undefined) {
    refusePrivateKey(row.line, text);
    throw new BadCell(`${name}: ${parsed.error.replace(quoted(written), () => quoted(text))}`);
  }
  // A spreadsheet's date would otherwise pass for a subtraction or a division.
  if (followsBase && (parsed.form || parsed.radix !== BASES[base].radix)) {
    throw new BadCell(`${name} is not ${BASES[base].name}: ${quoted(text)}.`);
  }
  return parsed;
}

function readNumber(row: Row, field: Field, base: Base): Reading | undefined {
  const { name, value, text } = cell(row, field);
  if (text === "") return undefined;
  // A design may well give a signed result, which is then judged like any other.
  const isAnswer = field === "expect" || field === "actual";
  const [, minus, size = text] = /^([-−])(\w+)$/.exec(text) ?? [];
  if (minus && !isAnswer) throw new BadCell(`${name} is negative. Operands start at 0.`);
  if (Number.isSafeInteger(value)) return { value: BigInt(text), radix: "dec" };
  if (typeof value !== "string")
    throw new BadCell(`${name} must be a string of digits, in quotes.`);
  const reading = readText(row, field, size, base);
  return minus ? { ...reading, value: -reading.value } : reading;
}

function operationOf(row: Row): CaseOperation {
  if (!isGiven(row, "op")) {
    if (isList(cell(row, "x").text)) return "polymul";
    if (isGiven(row, "e")) return "modexp";
    if (isGiven(row, "rbits") || isGiven(row, "factor")) return "montmul";
    return isGiven(row, "m") ? "modmul" : "mul";
  }
  const op = plainName(cell(row, "op").text);
  if (Object.hasOwn(OPERANDS, op)) return op as CaseOperation;
  throw new BadCell(`op is ${quoted(op)}, not one of ${Object.keys(OPERANDS).join(", ")}.`);
}

function readFactor(row: Row, base: Base): Pick<Case, "rbits" | "factor"> {
  if (!isGiven(row, "rbits")) {
    const factor = readNumber(row, "factor", base)?.value;
    if (factor) return { factor };
    throw new BadCell("a montmul case needs rbits.");
  }
  const text = withoutZeroFraction(cell(row, "rbits").text).replace(/[,\s](?=\d{3}$)/, "");
  if (/^\d{1,6}$/.test(text)) return { rbits: Number(text) };
  throw new BadCell("rbits must be a whole number below a million, in decimal.");
}

function readList(row: Row, field: Field): bigint[] {
  const { name, text } = cell(row, field);
  // JSON may give each coefficient as a string.
  const parsed = parseList(text.replaceAll('"', ""));
  if (parsed.error !== undefined) throw new BadCell(`${name}: ${parsed.error}`);
  return parsed.value;
}

function readLists(row: Row): Pick<Case, "lists" | "m"> {
  const answers = ANSWERS.filter((field) => isGiven(row, field)).map((field) =>
    readList(row, field),
  );
  const lists = { x: readList(row, "x"), y: readList(row, "y"), answers };
  return { lists, m: readNumber(row, "m", 10)?.value };
}

function readCells(row: Row, base: Base): Omit<Case, keyof Place> {
  const op = operationOf(row);
  const absent = OPERANDS[op].find((field) => !isGiven(row, field));
  if (absent) throw new BadCell(`a ${op} case needs ${absent}.`);
  // A design that gave no result has not passed.
  const result = cell(row, "actual");
  if (result.value !== undefined && result.text === "" && result.name !== "actual") {
    throw new BadCell(`${result.name} is empty.`);
  }
  if (op === "polymul") return { op, ...readLists(row), radix: "dec" };
  const numbers: Partial<Case> = {};
  let radix: Radix | undefined;
  for (const field of NUMBER_FIELDS) {
    const reading = readNumber(row, field, base);
    if (!reading) continue;
    numbers[field] = reading.value;
    if (field === "x" || field === "expect" || field === "actual") radix = reading.radix;
  }
  return { op, ...numbers, ...(op === "montmul" && readFactor(row, base)), radix: radix ?? "dec" };
}

export function readCase(row: Row, base: Base): Case | UnreadRow {
  const place = { line: row.line, item: row.item };
  if (row.problem) return { ...place, problem: row.problem };
  try {
    return { ...place, ...readCells(row, base) };
  } catch (error) {
    if (error instanceof BadCell) return { ...place, problem: error.message };
    throw error;
  }
}

/** For a case without an answer: one under a name that we do not know would pass unchecked. */
export function refuseStrayAnswer(row: Row, { op }: Case): void {
  const used: readonly (Field | undefined)[] = [
    ...OPERANDS[op],
    ...(op === "polymul" ? (["m"] as const) : []),
    "op",
    "rbits",
    "factor",
  ];
  row.columns.forEach(({ name, field }, index) => {
    const plain = plainName(name);
    if (field === "m" && plain === "p") {
      refuse(row.line, '"p" could be the modulus or the product. Rename it to m or to expect.');
    }
    // A table's first column often counts its rows, under no name.
    const isLabel = LABELS.test(plain) || (index === 0 && name === "");
    const text = textOf(row.values[index]);
    const isNumber =
      /^-?[\da-f]+$/i.test(text) || isRounded(text) || isList(text) || !parseNumber(text).error;
    if (used.includes(field) || isLabel || !isNumber) return;
    const column = name === "" ? `column ${index + 1}` : `the column ${quoted(name)}`;
    refuse(
      row.line,
      `no answer is compared, and ${column} may hold it. Name it expect, or note if it does not.`,
    );
  });
}
