import { createWriteStream } from "node:fs";
import { readFile } from "node:fs/promises";
import { pipeline } from "node:stream/promises";
import { getSystemErrorMap } from "node:util";
import { InputError } from "../engine/errors.ts";

function fileError(action: string, path: string, error: NodeJS.ErrnoException): Error {
  const [, cause] = getSystemErrorMap().get(error.errno ?? 0) ?? [];
  return cause ? new InputError(`Cannot ${action} ${path}: ${cause}.`) : error;
}

/** As UTF-8, or as UTF-16 where a byte-order mark says so. */
export async function readText(path: string): Promise<string> {
  const bytes = await readFile(path).catch((error) => {
    throw fileError("read", path, error);
  });
  const encodings: Record<string, string> = { fffe: "utf-16le", feff: "utf-16be" };
  return new TextDecoder(encodings[bytes.toString("hex", 0, 2)] ?? "utf-8").decode(bytes);
}

export async function writeChunks(path: string, chunks: Iterable<string>): Promise<void> {
  await pipeline(chunks, createWriteStream(path)).catch((error) => {
    throw fileError("write", path, error);
  });
}
