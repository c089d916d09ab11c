// Takes away what word processors, web pages and source code put in and around a number.

const SUPERSCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹";
const FULL_WIDTH = /[\uff01-\uff5e]/g;
/** Soft hyphens, zero-width spaces and joiners, and marks of writing direction. */
const INVISIBLE = /[\u00ad\u200b-\u200f\u202a-\u202e\u2060\u2066-\u2069]/g;

function plainGap(gap: string): string {
  const lineEnds = gap.match(/\r{0,2}\n|\r/g)?.length ?? 0;
  return "\n".repeat(Math.min(lineEnds, 2)) || " ";
}

/** Afterwards every gap is a space, a line feed or a blank line, so no pattern backtracks in one. */
export function tidySpacing(text: string): string {
  return text.replace(INVISIBLE, "").replace(/\s+/g, plainGap).trim();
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
    .replace(/ ?\\\n/g, "");
}

const COMMENTS = [
  /\/\*.{0,2000}?\*\//gs,
  /^ ?(\/\/|#(?!define)|-- ).*\n?/gm,
  /(?<=[;,]) ?(\/\/|--).*| #.*/g,
  // These also divide and subtract, so after a number only a word makes them a comment.
  / (\/\/|--) ?[a-z]{2}.*/gi,
];

export function withoutComments(text: string): string {
  return tidySpacing(COMMENTS.reduce((rest, comment) => rest.replace(comment, ""), text));
}

/** What stands before the value in a declaration, an assignment or a line of OpenSSL's. */
const TARGET = /^[a-z_][^=;"\n]{0,120}=\s?|^[#`]define \w+ |^(modulus|prime|p|\w*exponent):\s?/i;

/** The number in `const p = "…";`, `a <= …;` and the like, and the quote that was round it. */
export function unwrap(text: string): { bare: string; quote?: string } {
  const bare = text
    .replace(TARGET, "")
    .replace(/(?<=.)[;,]$/, "")
    .trim();
  const [, quote, inner] = /^(["'`$])([^"]*)\1$/s.exec(bare) ?? [];
  return { bare: inner?.trim() ?? bare, quote };
}
