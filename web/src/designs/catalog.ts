import { distance } from "fastest-levenshtein";
import built from "../../../wasm/models/catalog.json";
import type { ModelInfo } from "../engine/manifest.ts";
import { InputError } from "../input/errors.ts";
import { quoted } from "../math/format-number.ts";
import type { Design, DesignFactory } from "./design.ts";
import { guardDesign } from "./guard.ts";

export const CATALOG = built as unknown as readonly ModelInfo[];

// Found by their place, so that adding a design edits no list. Each loads on first use.
const FACTORIES = import.meta.glob<DesignFactory>("./*/*/design.ts", { import: "createDesign" });

export function findModel(id: string): ModelInfo | undefined {
  return CATALOG.find((info) => info.id === id);
}

/** Longer than any id, and short enough to compare quickly. */
const LONGEST_GUESS = 64;

function wordsOf(id: string): string[] {
  return (
    id
      .normalize("NFKD")
      .toLowerCase()
      .replace(/\p{M}/gu, "")
      .match(/[a-z\d]+/g) ?? []
  );
}

/** In edits, whatever the case and punctuation. Leaving out words or an ending costs half of one. */
function remoteness(typed: string[], id: string[]): number {
  const [guess, whole] = [typed.join(""), id.join("")];
  const hasEveryWord = typed.every((word) => id.includes(word));
  const beginnings = [-1, 0, 1].map((extra) => whole.slice(0, guess.length + extra));
  const asPart = hasEveryWord ? 0 : Math.min(...beginnings.map((start) => distance(guess, start)));
  const isReordered = hasEveryWord && id.every((word) => typed.includes(word));
  return isReordered ? 0 : Math.min(distance(guess, whole), asPart + 0.5);
}

/** Up to three models that `id` may have been meant for; none if it is like none. */
export function similarModels(id: string): ModelInfo[] {
  const typed = wordsOf(id.slice(0, LONGEST_GUESS));
  const scores = CATALOG.map((info) => remoteness(typed, wordsOf(info.id)));
  const best = Math.min(...scores);
  if (best > typed.join("").length / 2 - 0.5) return [];
  return CATALOG.filter((_, index) => scores[index] === best).slice(0, 3);
}

export function unknownModelMessage(id: string): string {
  return `There is no model named ${quoted(id)}.`;
}

export function requireModel(id: string): ModelInfo {
  const info = findModel(id);
  if (info) return info;
  const similar = similarModels(id).map((candidate) => candidate.id);
  const hint = similar.length > 0 ? ` Did you mean ${similar.join(" or ")}?` : "";
  throw new InputError(unknownModelMessage(id) + hint);
}

export async function loadDesign(info: ModelInfo): Promise<Design> {
  const path = `./${info.family}/${info.design}/design.ts`;
  const load = FACTORIES[path];
  if (!load) throw new Error(`${info.id} is built, but web/src/designs has no ${path}.`);
  return guardDesign((await load())(info));
}
