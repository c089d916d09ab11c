import "./tokens.css";

/** A piece of a line, and the kind of token that it is. */
export type Token = [text: string, kind: string];

// The real files, highlighted at build time by `scripts/rtl-plugin.ts`, and loaded one by one.
const FILES = import.meta.glob<Token[][]>("../../../../rtl/**/*.sv", {
  query: "?highlighted",
  import: "default",
});

export async function loadSource(file: string): Promise<Token[][]> {
  const load = FILES[`../../../../rtl/${file}`];
  if (!load) throw new Error(`rtl/${file} is not part of this site.`);
  return load();
}

/** The names that a line's code uses, without those of ports being connected. */
export function identifiersIn(line: readonly Token[]): string[] {
  const code = line.flatMap(([text, kind]) => (kind === "comment" ? [] : text)).join("");
  return [...new Set(code.match(/(?<![\w.$'])[a-z_]\w*(?:\.[a-z_]\w*)*/gi))];
}
