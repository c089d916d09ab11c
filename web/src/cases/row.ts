// One case as it stands in a file of any kind, and what the names of its columns mean.
import { quoted } from "../math/format-number.ts";
import { refuse } from "./lines.ts";

/** For each field, groups of names. The first group that a file uses decides. */
const NAMES = {
  x: [["x"], ["a"]],
  y: [["y"], ["b"]],
  m: [["m"], ["modulus", "mod"], ["n", "q", "p"]],
  e: [["e"], ["exponent"]],
  expect: [["expect"], ["expected"], ["modmul", "modexp", "product"]],
  actual: [["actual"], ["result", "res", "out", "output", "answer"]],
  op: [["op"], ["operation"]],
  rbits: [["rbits"]],
  factor: [["factor"]],
};

export type Field = keyof typeof NAMES;

/** With these beside it, `result` is the model's own, in a file of results that the page wrote. */
const REPORT_NAMES = ["status", "r", "reason"];

export interface Column {
  name: string;
  field: Field | undefined;
}

export interface Place {
  line: number;
  /** Counts the file's cases from 1, where several share a line. */
  item?: number;
}

export interface Row extends Place {
  columns: readonly Column[];
  values: readonly unknown[];
  /** Why it cannot be read, if that shows before its cells are looked at. */
  problem?: string;
}

export function placeName({ line, item }: Place): string {
  return item === undefined ? `line ${line}` : `line ${line}, case ${item}`;
}

export function plainName(name: string): string {
  return name.trim().toLowerCase();
}

/** The field that a name stands for when it has no rival. */
export function fieldOf(name: string): Field | undefined {
  const plain = plainName(name);
  return (Object.keys(NAMES) as Field[]).find((field) => NAMES[field].flat().includes(plain));
}

/** A case has x, and y or e. */
export function namesCase(names: readonly string[], onlyFields = false): boolean {
  const fields = names.map(fieldOf);
  if (onlyFields && fields.includes(undefined)) return false;
  return fields.includes("x") && (fields.includes("y") || fields.includes("e"));
}

export function columnsNamed(line: number, names: readonly string[]): Column[] {
  const columns: Column[] = names.map((name) => ({ name, field: undefined }));
  const isReport = REPORT_NAMES.every((name) => names.includes(name));
  const candidates = columns.filter(({ name }) => !isReport || name !== "result");
  for (const [field, groups] of Object.entries(NAMES)) {
    const [chosen, rival] =
      groups
        .map((group) => candidates.filter(({ name }) => group.includes(plainName(name))))
        .find(({ length }) => length > 0) ?? [];
    if (!chosen) continue;
    if (rival && plainName(rival.name) === plainName(chosen.name)) {
      refuse(line, `two columns are named ${quoted(plainName(chosen.name))}.`);
    }
    if (rival) {
      const both = `${quoted(chosen.name)} and ${quoted(rival.name)}`;
      refuse(line, `both ${both} could be ${field}. Rename the one that is to ${field}.`);
    }
    chosen.field = field as Field;
  }
  return columns;
}

/** Of JSON's keys, or of a stanza's names. */
export function rowOfEntries(place: Place, entries: readonly [string, unknown][]): Row {
  const given = new Set(entries.map(([name]) => name));
  // Beside m, an M is some other value.
  const kept = entries.filter(([name]) => name === plainName(name) || !given.has(plainName(name)));
  const names = kept.map(([name]) => name);
  const values = kept.map(([, value]) => value);
  return { ...place, columns: columnsNamed(place.line, names), values };
}

/** Whether a value that is given once, above several cases, holds for them all. */
export function isSharedName(name: string): boolean {
  return ["m", "e", "op", "rbits"].includes(fieldOf(name) ?? "");
}

/** The shared values first, but for those that the case gives itself. */
export function withShared(
  shared: readonly [string, unknown][],
  own: readonly [string, unknown][],
): [string, unknown][] {
  const ownFields = own.map(([name]) => fieldOf(name));
  return [...shared.filter(([name]) => !ownFields.includes(fieldOf(name))), ...own];
}
