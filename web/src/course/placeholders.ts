// `{{x}}` in a question's text stands for the student's own number, and `{{x:hex}}` for it in hex.
import { formatNumber, type Radix } from "../math/format-number.ts";

/** A text is a polynomial. */
export type Shown = ReadonlyMap<string, bigint | string>;

const PLACEHOLDER = /\{\{\s*([A-Za-z]\w*)(?::(dec|hex|bin))?\s*\}\}/g;

export function placeholdersIn(text: string): string[] {
  return [...text.matchAll(PLACEHOLDER)].map(([, name = ""]) => name);
}

export function fillIn(text: string, values: Shown | undefined, isFormula = false): string {
  return text.replace(PLACEHOLDER, (all, name: string, radix: Radix = "dec") => {
    const value = values?.get(name);
    if (value === undefined) return all;
    const written = typeof value === "string" ? value : formatNumber(value, radix);
    if (!isFormula) return written;
    // The braces keep the digits of 2^{{n}} together.
    return radix === "dec" ? `{${written}}` : `{\\mathtt{${written}}}`;
  });
}
