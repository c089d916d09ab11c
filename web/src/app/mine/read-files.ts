// From what was dropped or picked to texts by their paths.
import { sum } from "d3-array";
import { need } from "../../input/errors.ts";
import { decodeSource } from "../../input/text.ts";
import {
  baseName,
  type Files,
  filesNamedIn,
  isSource,
  requireWithinLimits,
} from "../../tester/sources.ts";

/** With its path, if it lay in a folder. */
export type PickedFile = File & { relativePath?: string };

async function textsOf(files: readonly PickedFile[]): Promise<[path: string, text: string][]> {
  requireWithinLimits(
    files.length,
    sum(files, ({ size }) => size),
  );
  return Promise.all(
    files.map(async (file) => [
      (file.relativePath ?? file.name).replace(/^\.?\//, ""),
      decodeSource(new Uint8Array(await file.arrayBuffer())),
    ]),
  );
}

/** A folder holds much else, so only sources are taken, and the files that they or `present` name. */
export async function readFiles(all: readonly PickedFile[], present: Files = {}): Promise<Files> {
  const sources = await textsOf(all.filter(({ name }) => isSource(name)));
  const texts = [...sources.map(([, text]) => text), ...Object.values(present)];
  const named = new Set(texts.flatMap(filesNamedIn).map(baseName));
  const data = await textsOf(all.filter(({ name }) => !isSource(name) && named.has(name)));
  need(
    sources.length + data.length > 0,
    "There is no Verilog there. Its files end in .v, .sv, .vh or .svh. A file of test cases goes to Check a file.",
  );
  return Object.fromEntries([...sources, ...data].sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** A file that comes again takes the place of the one of its name, wherever that lies. */
export function inPlaceOf(present: Files, added: Files): Files {
  const placeOf = (path: string): string => {
    const [alike, ...others] = Object.keys(present).filter(
      (old) => baseName(old) === baseName(path),
    );
    return alike && others.length === 0 ? alike : path;
  };
  return Object.fromEntries(Object.entries(added).map(([path, text]) => [placeOf(path), text]));
}
