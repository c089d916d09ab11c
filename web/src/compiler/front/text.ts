// Finds things in the source text, for the lines that the syntax tree lacks. The tree lists what
// it has in the order of the text, so each name is looked for after the one before.
import type { SourcePlace } from "../diagnostic.ts";

interface Token extends SourcePlace {
  text: string;
}

const TOKEN = /\/\/.*|\/\*[\s\S]*?\*\/|`include\s*"(.+?)"|"(?:\\.|[^"\\\n])*"|[\w$'`]+|::|\S/g;
const DEFINES = /^(module|interface)$/;

function tokensOf(files: Record<string, string>, file: string, includers: string[]): Token[] {
  const source = includers.includes(file) ? "" : (files[file] ?? "");
  const folder = file.slice(0, file.lastIndexOf("/") + 1);
  let [line, lineStart] = [1, 0];
  let lineEnd = source.indexOf("\n");
  return [...source.matchAll(TOKEN)].flatMap(({ 0: text, 1: header, index }) => {
    for (; lineEnd >= 0 && lineEnd < index; lineEnd = source.indexOf("\n", lineStart)) {
      [line, lineStart] = [line + 1, lineEnd + 1];
    }
    if (header) return tokensOf(files, folder + header, [...includers, file]);
    return /^\/[/*]/.test(text) ? [] : { text, file, line, column: index - lineStart + 1 };
  });
}

/** A place in a module's text, which only moves on. What it cannot find is where it stands. */
export class Cursor {
  private readonly tokens: readonly Token[];
  private position: number;

  constructor(tokens: readonly Token[], position: number) {
    this.tokens = tokens;
    this.position = position;
  }

  get place(): SourcePlace {
    const { file = "", line = 1, column = 1 } = this.tokens[this.position] ?? {};
    return { file, line, column };
  }

  fork(): Cursor {
    return new Cursor(this.tokens, this.position);
  }

  /** Past a header that only lists the ports' names, to where they are declared. */
  atPorts(): Cursor {
    const first = this.tokens.findIndex(({ text }) => /^(input|output|inout)$/.test(text));
    return new Cursor(this.tokens, Math.max(0, first));
  }

  /** Moves to the next of these tokens in a row. In `.name`, the name is another scope's. */
  find(...texts: string[]): this {
    const { tokens } = this;
    for (let start = this.position + 1; start < tokens.length; start++) {
      if (!texts.every((text, index) => tokens[start + index]?.text === text)) continue;
      if (tokens[start - 1]?.text === ".") continue;
      this.position = start;
      break;
    }
    return this;
  }
}

/** A cursor at the name of each module, with its headers unfolded. */
export function findModules(files: Record<string, string>): (name: string) => Cursor {
  const modules = new Map<string, Token[]>();
  for (const file of Object.keys(files)) {
    const tokens = tokensOf(files, file, []);
    for (const [index, { text }] of tokens.entries()) {
      if (!DEFINES.test(text)) continue;
      const rest = tokens.slice(index + 1);
      const end = rest.findIndex((token) => token.text === `end${text}`);
      modules.set(rest[0]?.text ?? "", rest.slice(0, end));
    }
  }
  return (name) => new Cursor(modules.get(name) ?? [], 0);
}
