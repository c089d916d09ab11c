// The base of a file's bare numbers. Where the digits leave a doubt, its answers are the witness.
import { InputError } from "../input/errors.ts";
import { bitLength } from "../math/bits.ts";
import { quoted } from "../math/format-number.ts";
import { modPow } from "../math/modular.ts";
import { answersOf, type Base, bareNumbers, factorOf, readCase } from "./case.ts";
import type { Layout } from "./layout.ts";
import type { Row } from "./row.ts";

export interface BaseChoice {
  base: Base;
  /** What decided it, if the digits had to. It continues "…in base 16, ". */
  baseReason: string | undefined;
  /** A base in which the answers are right, though in this one they are not. */
  betterBase: Base | undefined;
}

const ALL_BASES = [10, 16, 2] as const;
const WITNESSES = 24;
/** A longer exponentiation would hold up the reading of the file. */
const MOST_WITNESS_BITS = 4096;
/** Of hex digits, three in eight are letters. Far fewer may be slips in a decimal file. */
const LEAST_LETTER_SHARE = 0.1;
const ENOUGH_LETTERS = 200;

const SETTLE = "Say which with --base, or with Base in the page.";

/** By BigInt alone. A result that is not reduced still shows the base. */
export function isRightIn(base: Base, row: Row): boolean {
  const testCase = readCase(row, base);
  if ("problem" in testCase) return false;
  const { op, x = 0n, y = 0n, e = 0n, m = 0n } = testCase;
  const [answer] = answersOf(testCase);
  if (answer === undefined) return false;
  if (op === "mul") return answer === x * y;
  if (m === 0n) return false;
  if (op !== "modexp") return (answer * factorOf(testCase) - x * y) % m === 0n;
  return bitLength(m | e) <= MOST_WITNESS_BITS && answer === modPow(x, e, m);
}

/** The first rows whose numbers depend on the base. */
async function witnessesOf(layout: Layout): Promise<Row[]> {
  const witnesses: Row[] = [];
  for await (const row of layout.rows()) {
    if (bareNumbers(row).some(({ length }) => length > 1)) witnesses.push(row);
    if (witnesses.length === WITNESSES) break;
  }
  return witnesses;
}

interface Digits {
  count: number;
  letters: number;
  cellsWithLetters: number;
  /** The first of each, as in `line 3 has "1d"`. */
  lettered?: string;
  padded?: string;
}

function isSurelyHex({ count, letters, cellsWithLetters }: Digits): boolean {
  return cellsWithLetters > 1 && letters >= LEAST_LETTER_SHARE * count;
}

async function digitsOf(layout: Layout): Promise<Digits> {
  const digits: Digits = { count: 0, letters: 0, cellsWithLetters: 0 };
  for await (const row of layout.rows()) {
    for (const text of bareNumbers(row)) {
      const letters = text.replace(/[^a-f]/gi, "").length;
      const mention = (): string => `line ${row.line} has ${quoted(text)}`;
      digits.count += text.replace(/^0+/, "").length;
      digits.letters += letters;
      digits.cellsWithLetters += Number(letters > 0);
      if (letters > 0) digits.lettered ??= mention();
      if (/^0+[1-9]\d/.test(text)) digits.padded ??= mention();
    }
    if (digits.letters >= ENOUGH_LETTERS && isSurelyHex(digits)) break;
  }
  return digits;
}

function inferBase(
  digits: Digits,
  rightIn: (base: Base) => number,
): Omit<BaseChoice, "betterBase"> {
  const { lettered, padded } = digits;
  if (lettered) {
    const lead = isSurelyHex(digits) ? 1 : rightIn(16) - rightIn(10);
    if (lead > 0) return { base: 16, baseReason: `since ${lettered}` };
    if (lead < 0) return { base: 10, baseReason: "since the answers are right in it" };
    throw new InputError(
      `${lettered}, which is hexadecimal or a slip in a decimal file. ${SETTLE}`,
    );
  }
  if (padded && rightIn(10) === 0) {
    const better = ALL_BASES.find((base) => rightIn(base) > 0);
    const hint = better ? ` The answers are right in base ${better}.` : "";
    throw new InputError(`${padded}: leading zeros with no base are ambiguous.${hint} ${SETTLE}`);
  }
  const baseReason = digits.count > 0 ? "since none has a letter from a to f" : undefined;
  return { base: 10, baseReason };
}

export async function chooseBase(layout: Layout, given = layout.base): Promise<BaseChoice> {
  const witnesses = await witnessesOf(layout);
  const tallies = new Map<Base, number>();
  const rightIn = (base: Base): number => {
    const tally = tallies.get(base) ?? witnesses.filter((row) => isRightIn(base, row)).length;
    tallies.set(base, tally);
    return tally;
  };
  const choice = given
    ? { base: given, baseReason: undefined }
    : inferBase(await digitsOf(layout), rightIn);
  const suitsMost = (base: Base): boolean => 2 * rightIn(base) > witnesses.length;
  const betterBase = suitsMost(choice.base) ? undefined : ALL_BASES.find(suitsMost);
  return { ...choice, betterBase };
}
