// A file's bytes as lines of text, a few at a time.
import { InputError } from "../input/errors.ts";
import { textDecoder } from "../input/text.ts";
import { holdsPrivateKey } from "../math/pasted/private-key.ts";

export const MOST_FILE_BYTES = 1_000_000_000;
/** Room for every number of a case at its greatest length. */
export const MOST_LINE_CHARACTERS = 1_000_000;

/** A file that can be read from its start, any number of times. */
export interface ByteSource {
  size: number;
  chunks(): AsyncIterable<Uint8Array> | Iterable<Uint8Array>;
}

/** Refuses the whole file. */
export function refuse(line: number, reason: string): never {
  throw new InputError(`line ${line}: ${reason}`);
}

export function tooLarge(mostBytes: number): string {
  return `the file is larger than the limit of ${mostBytes / 1_000_000} MB.`;
}

export async function* textOf(source: ByteSource): AsyncGenerator<string> {
  const decode = textDecoder();
  for await (const chunk of source.chunks()) yield decode(chunk);
  yield decode();
}

function requireLength(content: string, line: number): void {
  if (content.length <= MOST_LINE_CHARACTERS) return;
  refuse(line, `it is longer than the limit of ${MOST_LINE_CHARACTERS} characters.`);
}

export interface Line {
  /** Counted from 1. */
  line: number;
  content: string;
}

/** In batches, since a promise for each line would cost more than reading it. */
export async function* linesOf(source: ByteSource): AsyncGenerator<Line[]> {
  let count = 0;
  const numbered = (content: string): Line => {
    count += 1;
    requireLength(content, count);
    return { line: count, content };
  };
  let unfinished = "";
  for await (const text of textOf(source)) {
    // A carriage return at the very end may yet be followed by its line feed.
    const contents = (unfinished + text).split(/\r*\n|\r(?!$)/);
    unfinished = contents.pop() ?? "";
    yield contents.map(numbered);
    requireLength(unfinished, count + 1);
  }
  yield [numbered(unfinished.replace(/\r$/, ""))];
}

export const COMMENT = /^\s*(#|\/\/)/;

export function refusePrivateKey(line: number, text: string): void {
  if (holdsPrivateKey(text)) refuse(line, "this is a private key, and is refused: keep it secret.");
}
