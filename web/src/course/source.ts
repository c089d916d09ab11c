// What all files of a course are made of: lines of Markdown, fenced blocks, and settings.
import { quoted } from "../math/format-number.ts";

export type Complain = (line: number, message: string) => void;

export interface Line {
  text: string;
  /** From 1. */
  number: number;
}

/** A fenced block. Its `text` is all of it, fences included. */
export interface Block extends Line {
  /** The two words after the opening fence. */
  kind: string;
  name: string;
  lines: Line[];
}

export type Part = Line | Block;

const FENCE = /^\s*(`{3,}(?=[^`]*$)|~{3,})\s*(\S*)\s*(.*)$/;
const CODE_OR_COMMENT =
  /(^[ \t]*(`{3,}|~{3,})[\s\S]*?^[ \t]*\2|`[^`\n]+`|\\.)|<!--[\s\S]*?(?:-->|(?![\s\S]))/gm;
const SETTING = /^\s*([A-Za-z][\w-]*)\s*:\s*(.*?)\s*$/;
export const RULE = /^\s{0,3}-{3,}\s*$/;
export const HEADING = /^(#{1,6})(?:\s+(.*?))?(?:\s+#+)?\s*$/;

/** With Unix line ends, and with every line where it was. A comment is never published. */
export function withoutComments(text: string): string {
  return text
    .replace(/\r\n?/g, "\n")
    .replace(CODE_OR_COMMENT, (all, code) => code ?? all.replace(/[^\n]/g, ""));
}

export function isBlock(part: Part): part is Block {
  return "lines" in part;
}

export function blocksIn(parts: readonly Part[], ...kinds: string[]): Block[] {
  return parts.filter(isBlock).filter(({ kind }) => kinds.includes(kind));
}

/** A block that is not closed is closed at the end. */
export function partsOf(text: string, complain: Complain): Part[] {
  const parts: Part[] = [];
  let open: { block: Block; fence: string } | undefined;
  for (const [index, content] of text.split("\n").entries()) {
    const line = { text: content, number: index + 1 };
    const [, fence, kind = "", name = ""] = FENCE.exec(content) ?? [];
    if (open) {
      open.block.text += `\n${content}`;
      if (fence?.startsWith(open.fence) && !kind) open = undefined;
      else open.block.lines.push(line);
      continue;
    }
    if (fence) {
      open = { block: { ...line, kind: kind.toLowerCase(), name: name.trim(), lines: [] }, fence };
    }
    parts.push(open?.block ?? line);
  }
  if (open) {
    complain(open.block.number, `This block is not closed by a line of ${open.fence}.`);
    open.block.text += `\n${open.fence}`;
  }
  return parts;
}

export function textOf(parts: readonly Part[]): string {
  return parts
    .map(({ text }) => text)
    .join("\n")
    .replace(/^\s*\n/, "")
    .trimEnd();
}

/** Cuts before each line that matches, which then begins its piece. */
export function splitAt(parts: readonly Part[], pattern: RegExp): Part[][] {
  const pieces: Part[][] = [[]];
  for (const part of parts) {
    if (!isBlock(part) && pattern.test(part.text)) pieces.push([]);
    pieces.at(-1)?.push(part);
  }
  return pieces;
}

/** Takes off a heading that comes first. */
export function takeTitle(parts: readonly Part[]): [title: string, rest: Part[]] {
  const first = parts.find(({ text }) => text.trim() !== "");
  const heading = first && HEADING.exec(first.text);
  return heading ? [heading[2] ?? "", parts.filter((part) => part !== first)] : ["", [...parts]];
}

/** A line that begins what is not for the audience, however it is dressed: `**Notes:**`, `### Notes`. */
export function labelPattern(word: string): RegExp {
  const asHeading = `#{1,6}\\s+${word}:?\\s*$`;
  return new RegExp(`^\\s*(?:${asHeading}|[*_]{0,2}${word}[*_]{0,2}:[*_]{0,2}\\s*)`, "i");
}

/** Divides the parts at the first such line. */
export function takeLabelled(
  parts: readonly Part[],
  word: string,
): [before: Part[], after: Part[]] {
  const pattern = labelPattern(word);
  const [before = [], ...pieces] = splitAt(parts, pattern);
  const [label, ...after] = pieces.flat();
  return [before, label ? [{ ...label, text: label.text.replace(pattern, "") }, ...after] : []];
}

/**
 * Lines of `name: value`. They are not YAML, in which a link's # would begin a comment. A value
 * that cannot be used reads as absent, and is complained of.
 */
export class Settings {
  private readonly lines: Line[];
  private readonly complain: Complain;
  private readonly asked = new Set<string>();

  constructor(lines: readonly Line[], complain: Complain) {
    this.lines = lines.filter(({ text }) => text.trim() !== "");
    this.complain = complain;
  }

  all(name: string): Line[] {
    this.asked.add(name);
    return this.lines.flatMap(({ text, number }) => {
      const [, key, value = ""] = SETTING.exec(text) ?? [];
      return key?.toLowerCase() === name ? { text: value, number } : [];
    });
  }

  line(name: string): Line | undefined {
    const [first, repeat] = this.all(name);
    if (repeat) this.complain(repeat.number, `${name} is given twice.`);
    return first;
  }

  text(name: string): string | undefined {
    return this.line(name)?.text || undefined;
  }

  /** `rule` completes "It must be …". */
  matching(name: string, pattern: RegExp, rule: string): string | undefined {
    const line = this.line(name);
    if (!line || pattern.test(line.text)) return line?.text;
    this.complain(line.number, `${name} is ${quoted(line.text)}, and must be ${rule}.`);
    return undefined;
  }

  count(name: string): number | undefined {
    const text = this.matching(name, /^\d{1,9}$/, "a whole number");
    return text === undefined ? undefined : Number(text);
  }

  flag(name: string): boolean {
    return /^[yt]/i.test(this.matching(name, /^(yes|no|true|false)$/i, "yes or no") ?? "");
  }

  oneOf<Choice extends string>(name: string, choices: readonly Choice[]): Choice | undefined {
    const pattern = new RegExp(`^(${choices.join("|")})$`);
    return this.matching(name, pattern, `one of ${choices.join(", ")}`) as Choice | undefined;
  }

  /** Call it last: a line that has not been asked for by then is a mistake. */
  refuseOthers(): void {
    for (const { text, number } of this.lines) {
      const key = SETTING.exec(text)?.[1];
      if (key && this.asked.has(key.toLowerCase())) continue;
      const what = key ? `There is no setting ${quoted(key)}` : "This is no line of NAME: VALUE";
      this.complain(number, `${what}. Here there can be ${[...this.asked].join(", ")}.`);
    }
  }
}

/** A file's parts, and the settings that may stand between two rules at its top. */
export function readSource(
  text: string,
  version: number,
  complain: Complain,
): { head: Settings; parts: Part[] } {
  const all = partsOf(withoutComments(text).trimEnd(), complain);
  const parts = all.slice(all.findIndex((part) => part.text.trim() !== ""));
  const end = parts.findIndex((part, index) => index > 0 && RULE.test(part.text));
  const [firstLine = ""] = textOf(parts.slice(1, end)).split("\n");
  const hasHead = RULE.test(parts[0]?.text ?? "") && end > 0 && SETTING.test(firstLine);
  const head = new Settings(hasHead ? parts.slice(1, end) : [], complain);
  const given = head.count("version") ?? version;
  if (given > version) {
    const line = head.line("version")?.number ?? 1;
    complain(line, `It has version ${given}, and this release reads version ${version}.`);
    return { head: new Settings([], complain), parts: [] };
  }
  return { head, parts: hasHead ? parts.slice(end + 1) : parts };
}
