// Reads the user's files.
import { createReadStream } from "node:fs";
import { stat } from "node:fs/promises";
import { getSystemErrorMap } from "node:util";
import { type ByteSource, tooLarge } from "../cases/lines.ts";
import { InputError } from "../input/errors.ts";
import { decodeText } from "../input/text.ts";

/** In place of a file's name, the standard input or output. */
export const STANDARD_STREAM = "-";

const MOST_TEXT_BYTES = 10_000_000;
const MOST_PIPED_BYTES = 200_000_000;
const CHUNK_BYTES = 65_536;

export function fileError(action: string, path: string, error: NodeJS.ErrnoException): Error {
  const [, cause] = getSystemErrorMap().get(error.errno ?? 0) ?? [];
  return cause ? new InputError(`Cannot ${action} ${path}: ${cause}.`) : error;
}

async function* chunksOf(path: string): AsyncGenerator<Uint8Array> {
  try {
    yield* path === STANDARD_STREAM ? process.stdin : createReadStream(path);
  } catch (error) {
    throw fileError("read", path, error as Error);
  }
}

export async function readWhole(path: string, mostBytes: number): Promise<Buffer> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of chunksOf(path)) {
    size += chunk.length;
    if (size > mostBytes) throw new InputError(`${path}: ${tooLarge(mostBytes)}`);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** A small file. */
export async function readText(path: string): Promise<string> {
  const bytes = await readWhole(path, MOST_TEXT_BYTES);
  try {
    return decodeText(bytes);
  } catch (error) {
    throw new InputError(`Cannot read ${path}: ${(error as Error).message}`);
  }
}

/** A pipe can be read only once, so its bytes are kept. */
export async function openSource(path: string): Promise<ByteSource> {
  const stats = path === STANDARD_STREAM ? undefined : await stat(path).catch(() => undefined);
  if (stats?.isFile()) return { size: stats.size, chunks: () => chunksOf(path) };
  const bytes = await readWhole(path, MOST_PIPED_BYTES);
  function* chunks(): Generator<Uint8Array> {
    for (let start = 0; start < bytes.length; start += CHUNK_BYTES) {
      yield bytes.subarray(start, start + CHUNK_BYTES);
    }
  }
  return { size: bytes.length, chunks };
}
