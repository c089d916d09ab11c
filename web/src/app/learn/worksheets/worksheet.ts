import type { Fields, Values } from "../fields.ts";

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
