// Takes away what word processors, web pages and source code put in and around a number.

const SUPERSCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹";
const FULL_WIDTH = /[\uff01-\uff5e]/g;
/** Soft hyphens, zero-width spaces and joiners, and marks of writing direction. */
const INVISIBLE = /[\u00ad\u200b-\u200f\u202a-\u202e\u2060\u2066-\u2069]/g;

/** Afterwards every gap is one space or one line feed, so no later pattern can backtrack in one. */
export function tidySpacing(text: string): string {
  return text
    .replace(INVISIBLE, "")
    .replace(/\s+/g, (gap) => (/[\r\n]/.test(gap) ? "\n" : " "))
    .trim();
}

function asPower(raised: string): string {
  const digits = Array.from(raised, (digit) => SUPERSCRIPTS.indexOf(digit));
  return `^${digits.join("")}`;
}

export function plainSymbols(text: string): string {
  return text
    .replace(FULL_WIDTH, (character) => character.normalize("NFKC"))
    .replace(/[⁰¹²³⁴⁵⁶⁷⁸⁹]+/g, asPower)
    .replace(/[−–‐‑]/g, "-")
    .replace(/[×·⋅∗]|\\cdot|\\times/g, "*")
    .replace(/[‘’]/g, "'")
    .replace(/[“”]/g, '"')
    .replace(/ ?\\\n/g, "\n");
}

/** The number in `const p = "…";` and the like. */
export function withoutWrapping(text: string): string {
  const bare = text
    .replace(/^[a-z_][\w ]{0,60}:?= ?\n?/i, "")
    .replace(/(?<=.)[;,]$/, "")
    .trim();
  const [, , inner] = /^(["'`$])(.*)\1$/s.exec(bare) ?? [];
  return inner?.trim() ?? bare;
}
