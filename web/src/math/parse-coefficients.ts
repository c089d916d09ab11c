// Lists of coefficients as people type them, and as C, Python and JSON print them.
import { mention, quoted } from "./format-number.ts";
import { mod } from "./modular.ts";
import { MOST_CHARACTERS, parseNumber } from "./parse-number.ts";
import { pack, type Ring } from "./polynomial.ts";

export type Parsed<Value> = { value: Value; error?: undefined } | { error: string };

const EXAMPLE = "Write a list such as [1, 2, 0, -3], lowest degree first.";
const COMMENTS = /\/\*.*?\*\/|(\/\/|#)[^\n]*/gs;
/** What stands before the list in `int16_t a[256] = {`, `x = np.array([` and `vector(`. */
const OPENING = /^(?:[^=(,]*=)?\s*(?:[a-z_][\w.]*\s*\()?\s*'?[[{(]?/i;
const CLOSING = /[\]})]?(?:,\s*dtype=[\w.]+)?\s*\)?\s*;?$/;

/** The numbers of a list, with their signs. */
export function parseList(text: string): Parsed<bigint[]> {
  if (text.length > MOST_CHARACTERS) {
    return { error: `A list may have ${MOST_CHARACTERS} characters, not ${text.length}.` };
  }
  const inside = text.replace(COMMENTS, " ").trim().replace(OPENING, "").replace(CLOSING, "");
  if (/\.\.\.|…/.test(inside)) {
    return { error: "The list has been shortened with dots. Print all of it." };
  }
  const items = inside
    .trim()
    .replace(/\s*[,;]$/, "")
    .split(/\s*[,;]\s*|\s+/);
  const value: bigint[] = [];
  for (const [degree, item] of items.entries()) {
    if (item === "") return { error: `Coefficient ${degree} is missing. ${EXAMPLE}` };
    const [, sign = "", digits = ""] = /^([-−–+]?)(.*)$/.exec(item) ?? [];
    const parsed = /^[\w']+$/.test(digits) ? parseNumber(digits) : undefined;
    if (!parsed) return { error: `Coefficient ${degree} is ${quoted(item)}. ${EXAMPLE}` };
    if (parsed.error !== undefined) return { error: `Coefficient ${degree}: ${parsed.error}` };
    value.push(sign === "" || sign === "+" ? parsed.value : -parsed.value);
  }
  return { value };
}

/** Why a list is no element of the ring, if it is not. A negative coefficient counts back from q. */
export function refuseList(list: readonly bigint[], { n, q }: Ring): string | undefined {
  if (list.length > n) return `There are ${list.length} coefficients, but room for ${n}.`;
  const degree = list.findIndex((value) => value >= q || value <= -q);
  const value = list[degree];
  if (value === undefined) return undefined;
  return `Coefficient ${degree} is ${mention(value)}, but must lie between −${q} and ${q}.`;
}

export function packList(list: readonly bigint[], { q }: Ring): bigint {
  return pack(list.map((value) => mod(value, q)));
}

/** A short list has zeros for its higher coefficients. */
export function parsePolynomial(text: string, ring: Ring): Parsed<bigint> {
  const list = parseList(text);
  if (list.error !== undefined) return list;
  const error = refuseList(list.value, ring);
  return error === undefined ? { value: packList(list.value, ring) } : { error };
}
