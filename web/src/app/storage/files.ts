// Work as a file: reading one that the user has picked, and knowing whether one has been exported.
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import { useMemo } from "react";
import { z } from "zod";
import { useStore } from "zustand";
import { InputError } from "../../input/errors.ts";
import { decodeText } from "../../input/text.ts";
import { readVersioned } from "../../input/versioned-json.ts";
import { salvage } from "./salvage.ts";
import { createSavedStore, type WorkFormat } from "./saved-store.ts";

/** Far more than the browser would store. */
const MOST_MEGABYTES = 10;
const MOST_DIGESTS = 200;

export type Import<Value> =
  | { value: Value; refusal?: undefined }
  | {
      /** A whole sentence, which names the file. */
      refusal: string;
      /** The work that can be read in spite of the damage. */
      remains?: Value;
    };

/** A refusal is a whole sentence, which names the file. */
export async function readTextFile(file: File): Promise<Import<string>> {
  if (file.size > MOST_MEGABYTES * 2 ** 20)
    return refusalOf(file, `it is over ${MOST_MEGABYTES} MB`);
  try {
    return { value: decodeText(new Uint8Array(await file.arrayBuffer())) };
  } catch (error) {
    return refusalOf(
      file,
      error instanceof InputError ? error.message : "the browser could not read it",
    );
  }
}

export function refusalOf({ name }: File, reason: string): { refusal: string } {
  return { refusal: `${name} was not imported: ${reason.replace(/\.$/, "")}.` };
}

export async function readImport<Value>(
  file: File,
  format: WorkFormat<Value>,
): Promise<Import<Value>> {
  const text = await readTextFile(file);
  if (text.refusal !== undefined) return { refusal: text.refusal };
  const reading = readVersioned(text.value, format);
  if (!reading.problem) return reading;
  const remains = salvage(text.value, format.schema);
  return {
    ...refusalOf(file, reading.reason),
    remains: remains && format.holdsWork(remains) ? remains : undefined,
  };
}

/** Digests, not flags: so a change that is undone, or made in another tab, is judged rightly. */
const exported = createSavedStore({
  key: "modmul-lab:exported",
  version: 1,
  schema: z.object({ version: z.literal(1), digests: z.array(z.string()) }),
  initial: () => ({ version: 1 as const, digests: [] }),
  holdsWork: () => false,
});

function withSortedKeys(_: string, value: unknown): unknown {
  if (typeof value !== "object" || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}

function digestOf(content: object): string {
  return bytesToHex(sha256(utf8ToBytes(JSON.stringify(content, withSortedKeys)))).slice(0, 16);
}

/** The user has a file with this content: it was just exported, or imported. */
export function noteExported(content: object): void {
  const digest = digestOf(content);
  exported.update((list) => {
    const others = list.digests.filter((other) => other !== digest);
    return { ...list, digests: [...others, digest].slice(-MOST_DIGESTS) };
  });
}

/** `contentOf` must be the same function each time. */
export function useIsExported<Value>(value: Value, contentOf: (value: Value) => object): boolean {
  const digest = useMemo(() => digestOf(contentOf(value)), [value, contentOf]);
  return useStore(exported, (saved) => saved.value.digests.includes(digest));
}
