// Finds the symbols in a formula or a label, and what they mean there.
import glossary from "../../../../content/glossary.json" with { type: "json" };

export interface Scope {
  title: string;
  /** The lessons, designs and families whose letters these are. */
  of: string[];
  symbols: Record<string, string>;
}

export interface Term {
  /** The first is its name, and the others are further spellings. */
  words: string[];
  meaning: string;
  /** Where a lesson explains it. */
  at?: string;
}

export const SCOPES = glossary.scopes as unknown as readonly Scope[];
export const TERMS: readonly Term[] = glossary.terms;

const GREEK: Record<string, string> = {
  gamma: "γ",
  lambda: "λ",
  mu: "μ",
  omega: "ω",
  rho: "ρ",
  varphi: "φ",
  zeta: "ζ",
};

/** Two to four capitals, unless they are a Roman number or part of a signal's name. */
export const ABBREVIATION = /(?<![\w-])(?!I+\b)(?:ML-)?[A-Z]{2,4}(?=s?\b)/g;
/** It stands alone, though it may have an index. "a" and "A" before a word are English. */
const LETTER = /(?<![\p{L}'’_-])(?![aA] \p{Ll}{3})[A-Za-zα-ω]′?(?![\p{L}-])/gu;

export function symbolsInLabel(label: string): string[] {
  const phrases = TERMS.flatMap(({ words }) => words.slice(1)).filter((word) => word.includes(" "));
  const found = [
    label.match(ABBREVIATION),
    label.match(LETTER),
    phrases.filter((one) => label.includes(one)),
  ];
  return [...new Set(found.flatMap((some) => some ?? []))];
}

export function symbolsInFormula(tex: string): string[] {
  const spaced = tex
    .replace(/\\(text|begin|end)\{[^}]*\}/g, "")
    .replace(
      /\\operatorname\{(\w+)\}|\\([A-Za-z]+)|([A-Za-z])('?)/g,
      (_, name, command, letter, prime) => {
        const symbol = name ?? (letter ? letter + (prime && "′") : GREEK[command]);
        return `, ${symbol ?? ""},`;
      },
    );
  return symbolsInLabel(spaced);
}

/** `places` are a lesson, or a design and its family. The first that knows the symbol decides. */
export function meaningOf(symbol: string, places: readonly string[]): string | undefined {
  const scopes = places.flatMap((place) => SCOPES.filter(({ of }) => of.includes(place)));
  const scope = scopes.find(({ symbols }) => Object.hasOwn(symbols, symbol));
  return scope?.symbols[symbol] ?? TERMS.find(({ words }) => words.includes(symbol))?.meaning;
}
