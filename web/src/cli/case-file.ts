import { CsvError, type InfoRecord, parse } from "csv-parse/sync";
import { InputError } from "../engine/errors.ts";
import { parseNumber } from "../math/parse-number.ts";

const NUMBER_FIELDS = ["x", "y", "m", "e", "expect"] as const;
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

export interface CaseFile {
  cases: Case[];
  /** Of numbers without a prefix. */
  base: Base;
  /** Whether the base had to be told from the digits. */
  isBaseInferred: boolean;
}

interface Row {
  line: number;
  fields: Record<string, unknown>;
}

function refuse(line: number, reason: string): never {
  throw new InputError(`line ${line}: ${reason}`);
}

function jsonRows(text: string): Row[] {
  return text.split(/\r\n|\r|\n/).flatMap((content, index) => {
    if (content.trim() === "") return [];
    const line = index + 1;
    let fields: unknown;
    try {
      fields = JSON.parse(content);
    } catch (error) {
      refuse(line, `not valid JSON (${(error as Error).message}). Write one object to a line.`);
    }
    if (fields?.constructor !== Object) refuse(line, "a case must be a JSON object.");
    return [{ line, fields: fields as Row["fields"] }];
  });
}

function csvRows(text: string): Row[] {
  const columns = (header: string[]): string[] => {
    const names = header.map((name) => name.toLowerCase());
    if (!names.includes("x")) throw new InputError("the first row must name the columns: x, y, m.");
    const repeated = names.find((name, index) => name && names.indexOf(name) !== index);
    if (repeated) throw new InputError(`two columns are named "${repeated}".`);
    return names;
  };
  try {
    const records: { record: Row["fields"]; info: InfoRecord }[] = parse(text, {
      columns,
      delimiter: /[,;\t]/.exec(text)?.[0] ?? ",",
      record_delimiter: ["\r\n", "\n", "\r"],
      info: true,
      trim: true,
      skip_empty_lines: true,
      skip_records_with_empty_values: true,
    });
    return records.map(({ record, info }) => ({ line: info.lines, fields: record }));
  } catch (error) {
    throw error instanceof CsvError ? new InputError(`not valid CSV: ${error.message}.`) : error;
  }
}

function isGiven(value: unknown): boolean {
  return value !== undefined && value !== null && value !== "";
}

/** The digits 0b may begin a bare hex number too, so in base 16 only 0x is a prefix. */
function hasPrefix(text: string, base: Base): boolean {
  return (base === 16 ? /^0x/i : /^0[xb]/i).test(text.trim());
}

function readNumber({ line, fields }: Row, name: string, base: Base): bigint | undefined {
  const value = fields[name];
  if (!isGiven(value)) return undefined;
  if (typeof value === "number" && Number.isSafeInteger(value) && value >= 0) return BigInt(value);
  if (typeof value !== "string") refuse(line, `${name} must be a string of digits, in quotes.`);
  if (/^\d([.,]\d+)?e\+\d+$/i.test(value)) {
    refuse(line, `${name} is ${value}: a spreadsheet has rounded it. Format the column as text.`);
  }
  const isPrefixed = hasPrefix(value, base);
  const parsed = parseNumber(base === 16 && !isPrefixed ? `0x${value.trim()}` : value);
  if (parsed.error !== undefined) refuse(line, `${name}: ${parsed.error}`);
  if (!isPrefixed && base === 10 && parsed.radix !== "dec") refuse(line, `${name} is not decimal.`);
  return parsed.value;
}

function operationOf({ line, fields }: Row): CaseOperation {
  if (!isGiven(fields.op)) {
    if (isGiven(fields.e)) return "modexp";
    if (isGiven(fields.rbits)) return "montmul";
    return isGiven(fields.m) ? "modmul" : "mul";
  }
  const op = String(fields.op).toLowerCase();
  if (Object.hasOwn(NEEDED_FIELDS, op)) return op as CaseOperation;
  return refuse(line, `op is "${op}", not one of ${Object.keys(NEEDED_FIELDS).join(", ")}.`);
}

function readCase(row: Row, base: Base): Case {
  const { line, fields } = row;
  const op = operationOf(row);
  const absent = NEEDED_FIELDS[op].find((name) => !isGiven(fields[name]));
  if (absent) refuse(line, `a ${op} case needs ${absent}.`);
  if (op === "montmul" && !/^\d{1,6}$/.test(String(fields.rbits))) {
    refuse(line, "rbits must be a whole number below a million, in decimal.");
  }
  return {
    line,
    op,
    ...Object.fromEntries(NUMBER_FIELDS.map((name) => [name, readNumber(row, name, base)])),
    ...(op === "montmul" && { rbits: Number(fields.rbits) }),
  };
}

function bareNumbers(rows: Row[]): string[] {
  return rows
    .flatMap(({ fields }) => NUMBER_FIELDS.map((name) => String(fields[name] ?? "")))
    .filter((text) => text !== "" && !/^0x|^0b[01_]+$/i.test(text));
}

/** Bare numbers are hex in JSON Lines. In CSV they are decimal, unless one has a letter a to f. */
export function parseCaseFile(text: string, givenBase?: Base): CaseFile {
  const isJson = /^\s*[{[]/.test(text);
  const rows = isJson ? jsonRows(text) : csvRows(text);
  const bare = isJson ? [] : bareNumbers(rows);
  const base = givenBase ?? (isJson || bare.some((number) => /[a-f]/i.test(number)) ? 16 : 10);
  return {
    cases: rows.map((row) => readCase(row, base)),
    base,
    isBaseInferred: givenBase === undefined && bare.length > 0,
  };
}
