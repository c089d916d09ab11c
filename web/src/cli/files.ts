import { createReadStream, createWriteStream } from "node:fs";
import { stat } from "node:fs/promises";
import { pipeline } from "node:stream/promises";
import { getSystemErrorMap } from "node:util";
import { type ByteSource, decoderFor, tooLarge } from "../cases/lines.ts";
import { InputError } from "../input/errors.ts";

const MOST_TEXT_BYTES = 10_000_000;
const MOST_PIPED_BYTES = 200_000_000;

export function fileError(action: string, path: string, error: NodeJS.ErrnoException): Error {
  const [, cause] = getSystemErrorMap().get(error.errno ?? 0) ?? [];
  return cause ? new InputError(`Cannot ${action} ${path}: ${cause}.`) : error;
}

async function* chunksOf(path: string): AsyncGenerator<Uint8Array> {
  try {
    yield* createReadStream(path);
  } catch (error) {
    throw fileError("read", path, error as Error);
  }
}

async function readWhole(path: string, mostBytes: number): Promise<Uint8Array[]> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of chunksOf(path)) {
    size += chunk.length;
    if (size > mostBytes) throw new InputError(`${path}: ${tooLarge(mostBytes)}`);
    chunks.push(chunk);
  }
  return chunks;
}

/** A small file: as UTF-8, or as UTF-16 where a byte-order mark says so. */
export async function readText(path: string): Promise<string> {
  const bytes = Buffer.concat(await readWhole(path, MOST_TEXT_BYTES));
  return decoderFor(bytes).decode(bytes);
}

/** A pipe can be read only once, so its bytes are kept. */
export async function openSource(path: string): Promise<ByteSource> {
  const stats = await stat(path).catch((error) => {
    throw fileError("read", path, error);
  });
  if (stats.isFile()) return { size: stats.size, chunks: () => chunksOf(path) };
  const chunks = await readWhole(path, MOST_PIPED_BYTES);
  return { size: chunks.reduce((sum, { length }) => sum + length, 0), chunks: () => chunks };
}

export async function writeChunks(path: string, chunks: Iterable<string>): Promise<void> {
  await pipeline(chunks, createWriteStream(path)).catch((error) => {
    throw fileError("write", path, error);
  });
}
