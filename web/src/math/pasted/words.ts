// Digits on several lines, or in a list: one wrapped number, a memory's words, or several numbers.
import { joinWords } from "../bits.ts";
import { readDigits } from "./digits.ts";
import { type Reading, Refusal, subject } from "./reading.ts";

const ORDER = /^(low|high)[- ]first:\s*/i;
const PREFIX = /^(0[xb]|\d+'[hb])/i;

/** Shorter lines are words of up to 128 bits, or short numbers. */
const NARROWEST_WRAP = 33;
/** Where tools and editors wrap. Not 77, 78 or 128, which are the lengths of usual numbers. */
const USUAL_WRAPS = [40, 48, 50, 60, 64, 66, 68, 69, 70, 72, 75, 76, 79, 80, 100, 120, 132];

function isWrapped(lines: string[]): boolean {
  const [first = 0, ...middle] = lines.map(({ length }) => length);
  const last = middle.pop() ?? 0;
  // A label may have taken some of the first line.
  const width = middle[0] ?? first;
  const isEven = middle.every((length) => length === width) && first <= width && last <= width;
  if (!isEven || width < NARROWEST_WRAP) return false;
  if (middle.length === 0) return USUAL_WRAPS.includes(width) && last < width;
  // Numbers of one size differ by a digit or two.
  return USUAL_WRAPS.includes(width) || last < width - 2;
}

function askForOrder(text: string): Refusal {
  return new Refusal(
    `${subject(text)} is a list of words, and either end could be the lowest. ` +
      "Put low-first: before it, as for most $readmemh files, or high-first:.",
  );
}

export function severalNumbers(text: string): Refusal {
  return new Refusal(
    `${subject(text)} holds several numbers. Give just one; if it is one, put it on one line.`,
  );
}

/** Refuses lines that would be joined into a number that nobody wrote. */
export function requireOneNumber(text: string): void {
  if (text.includes("\n\n")) throw severalNumbers(text);
  const lines = text.split(/,?\n/);
  if (lines.length === 1 || !lines.every((line) => /^[\da-f_]+$/i.test(line))) return;
  if (isWrapped(lines)) return;
  const width = lines[0]?.length ?? 0;
  const mayBeHex = width % 8 === 0 || /[a-f]|^0./im.test(text);
  const isMemory = mayBeHex && lines.every(({ length }) => length === width);
  throw isMemory ? askForOrder(text) : severalNumbers(text);
}

/** The words of a memory file or an array, without the addresses. */
function wordsOf(list: string): string[] {
  const words: string[] = [];
  for (const token of list.match(/[^\s,{}[\]]+/g) ?? []) {
    if (!token.startsWith("@")) words.push(token.replaceAll("_", "").replace(/u?l*$/i, ""));
    else if (Number(`0x${token.slice(1)}`) !== words.length) {
      throw new Refusal(`${subject(token)} leaves a gap: the words must run from address 0.`);
    }
  }
  return words;
}

function joinList(list: string, isLowFirst: boolean): Reading {
  const words = wordsOf(list);
  // Bare hex may well begin with the digits 0 and b.
  const isBinary = words.every((word) => /^(0b|\d+'b)[01]+$/i.test(word));
  const isPrefixed = isBinary || words.every((word) => /^(0x|\d+'h)/i.test(word));
  const digits = isPrefixed ? words.map((word) => word.replace(PREFIX, "")) : words;
  const [first] = digits;
  if (first === undefined) throw new Refusal("There is no number here.");
  if (digits.some(({ length }) => length !== first.length)) {
    throw new Refusal("The words differ in length, so their width is unknown. Pad them with 0.");
  }
  if (!isPrefixed && digits.every((word) => /^[01]{2,}$/.test(word))) {
    throw new Refusal("The words could be binary or hexadecimal. Put 0b or 0x before each.");
  }
  const [, size] = /^(\d{1,4})'/.exec(words[0] ?? "") ?? [];
  const width = size ? Number(size) : first.length * (isBinary ? 1 : 4);
  const values = digits.map((word) => readDigits(word, word, isBinary ? "b" : "h").value);
  const value = joinWords(isLowFirst ? values : values.reverse(), width);
  return { value, radix: "hex", form: isLowFirst ? "words, low first" : "words, high first" };
}

/** The text without its `low-first:` or `high-first:`, and which of them it had. */
export function splitOrder(text: string): { order: string | undefined; rest: string } {
  return { order: ORDER.exec(text)?.[1]?.toLowerCase(), rest: text.replace(ORDER, "") };
}

/** Undefined if the text is no list of words. */
export function readWords(text: string, order: string | undefined): Reading | undefined {
  const list = text.replace(/^'(?=\{)/, "");
  if (order) return joinList(list, order === "low");
  const isList = /^@[\da-f]+\s|^'\{|^[{[]?\s?0x[\da-f_ul]+[\s,]+0x/i.test(text);
  if (isList) throw askForOrder(text);
  return undefined;
}
