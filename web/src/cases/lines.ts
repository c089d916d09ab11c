// A file's bytes as lines of text, a few at a time.
import { InputError } from "../input/errors.ts";
import { holdsPrivateKey } from "../math/pasted/private-key.ts";

export const MOST_FILE_BYTES = 1_000_000_000;
/** Room for every number of a case at its greatest length. */
export const MOST_LINE_CHARACTERS = 1_000_000;

/** A file that can be read from its start, any number of times. */
export interface ByteSource {
  size: number;
  chunks(): AsyncIterable<Uint8Array> | Iterable<Uint8Array>;
}

export function refuse(line: number, reason: string): never {
  throw new InputError(`line ${line}: ${reason}`);
}

export function tooLarge(mostBytes: number): string {
  return `the file is larger than the limit of ${mostBytes / 1_000_000} MB.`;
}

/** For UTF-8, or for UTF-16 where a byte-order mark says so. */
export function decoderFor([first, second]: Uint8Array): TextDecoder {
  if (first === 0xff && second === 0xfe) return new TextDecoder("utf-16le");
  return new TextDecoder(first === 0xfe && second === 0xff ? "utf-16be" : "utf-8");
}

async function* textOf(source: ByteSource): AsyncGenerator<string> {
  let decoder: TextDecoder | undefined;
  for await (const chunk of source.chunks()) {
    decoder ??= decoderFor(chunk);
    const text = decoder.decode(chunk, { stream: true });
    if (text.includes("\0")) {
      throw new InputError(
        "this is not text in UTF-8, or in UTF-16 with a byte-order mark. " +
          "If it is a workbook, save it as CSV.",
      );
    }
    yield text;
  }
  yield decoder?.decode() ?? "";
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
  if (source.size > MOST_FILE_BYTES) throw new InputError(tooLarge(MOST_FILE_BYTES));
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

export function refusePrivateKey(line: number, text: string): void {
  if (holdsPrivateKey(text)) refuse(line, "this is a private key, and is refused: keep it secret.");
}
