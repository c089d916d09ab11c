import "./tokens.css";

/** A piece of a line, and the kind of token that it is. */
export type Token = [text: string, kind: string];

/** A file is named from `rtl/` down, and its lines count from 1. */
export interface Place {
  file: string;
  line: number;
}

export interface SourceLine extends Place {
  tokens: Token[];
  /** Whether it is a header's, shown within the file that includes it. */
  isIncluded: boolean;
}

// The real files, highlighted at build time by `scripts/rtl-plugin.ts`, and loaded one by one.
const FILES = import.meta.glob<Token[][]>("../../../../rtl/**/*.{sv,svh}", {
  query: "?highlighted",
  import: "default",
});

export async function loadFile(file: string): Promise<Token[][]> {
  const load = FILES[`../../../../rtl/${file}`];
  if (!load) throw new Error(`rtl/${file} is not part of this site.`);
  return load();
}

export function textOf(tokens: readonly Token[]): string {
  const texts = tokens.map(([text]) => text);
  return texts.join("").trim();
}

/** A file as the compiler reads it: under each `include come the lines of that header. */
export async function loadSource(file: string, load = loadFile): Promise<SourceLine[]> {
  const folder = file.slice(0, file.lastIndexOf("/") + 1);
  const unfolded = (await load(file)).map(async (tokens, index) => {
    const own: SourceLine = { file, line: index + 1, tokens, isIncluded: false };
    const header = /^`include "(.+?)"/.exec(textOf(tokens))?.[1];
    const included = header ? await loadSource(folder + header, load) : [];
    return [own, ...included.map((line) => ({ ...line, isIncluded: true }))];
  });
  return (await Promise.all(unfolded)).flat();
}

export function isAt({ file, line }: Place, place: Partial<Place> | undefined): boolean {
  return file === place?.file && line === place.line;
}

/** The names that a line's code uses. In `.port(wire)` that is the wire, and `.name` is both. */
export function identifiersIn(line: string): string[] {
  const code = line.replace(/\/\*.*?\*\/|\/[/*].*/g, "");
  const shorthand = /^\s*\.(\w+),?\s*$/.exec(code)?.[1];
  if (shorthand) return [shorthand];
  return [...new Set(code.match(/(?<![\w.$'])[a-z_]\w*(?:\.[a-z_]\w*)*/gi))];
}
