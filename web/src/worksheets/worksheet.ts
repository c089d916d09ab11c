// A calculation in a lesson, and its inputs, which a counterexample has too.
import { InputError } from "../input/errors.ts";
import { mention } from "../math/format-number.ts";
import { parseNumber } from "../math/parse-number.ts";

export type Range = readonly [least: bigint, most: bigint];
export type Fields<Name extends string = string> = Record<Name, Range>;
export type Values<Name extends string = string> = Record<Name, bigint>;
export type Texts = Partial<Record<string, string>>;

/** Reads an attribute such as "x=21 y=27". */
export function textsOf(values: string): Texts {
  const pairs = values.split(" ").filter(Boolean);
  return Object.fromEntries(pairs.map((pair) => pair.split("=")));
}

export function readFields(fields: Fields, texts: Texts): Values {
  const entries = Object.entries(fields).map(([name, [least, most]]) => {
    const parsed = parseNumber(texts[name] ?? "");
    if (parsed.error !== undefined) throw new InputError(`${name}: ${parsed.error}`);
    if (parsed.value < least || parsed.value > most) {
      throw new InputError(`${name} must lie from ${mention(least)} to ${mention(most)} here.`);
    }
    return [name, parsed.value];
  });
  return Object.fromEntries(entries);
}

export function demand(holds: boolean, message: string): void {
  if (!holds) throw new InputError(message);
}

/** The conditions of Montgomery's method with a power of two. */
export function demandResidues({ x, y, m }: Values<"x" | "y" | "m">): void {
  demand(m % 2n === 1n, "m must be odd: 2 has no inverse modulo an even number.");
  demand(x < m && y < m, "x and y must be less than m.");
}

/** Text may hold `_{…}` and `^{…}`. A marked cell is the one that the figure is about. */
export type Cell = string | number | bigint | { marked: string };

export interface Working {
  columns: string[];
  rows: Cell[][];
  conclusion: string;
}

/** A calculation that a lesson shows step by step, in BigInt. */
export interface Worksheet<Name extends string = string> {
  fields: Fields<Name>;
  work(values: Values<Name>): Working;
}
