export const NUMBER_FIELDS = ["x", "y", "m", "e", "expect"] as const;
const FIELDS = [...NUMBER_FIELDS, "op", "rbits"] as const;

export type Field = (typeof FIELDS)[number];

/** One case as it stands in the file. */
export interface Row {
  line: number;
  fields: Partial<Record<Field, unknown>>;
  /** The names of its other columns or keys. */
  unused: readonly string[];
}

const LONG_NAMES = new Map<string, Field>([
  ["modulus", "m"],
  ["exponent", "e"],
  ["expected", "expect"],
  ["operation", "op"],
]);

export function plainName(name: string): string {
  return name.trim().toLowerCase();
}

/** The field that each name stands for. A long name counts only if the short one is absent. */
export function fieldsNamed(names: readonly string[]): (Field | undefined)[] {
  const plain = names.map(plainName);
  return plain.map((name) => {
    const short = LONG_NAMES.get(name);
    if (short) return plain.includes(short) ? undefined : short;
    return FIELDS.find((field) => field === name);
  });
}

export function repeatedField(fields: readonly (Field | undefined)[]): Field | undefined {
  return fields.find((field, index) => field && fields.indexOf(field) !== index);
}
