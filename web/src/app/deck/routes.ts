// The addresses of decks, and the decks that every browser has at theirs.
// `#/deck/ID?slide=N` shows a deck, and `#/deck/ID/play?slide=N&cycle=C` plays it.

import { LinkReader, writeLink } from "../link.ts";
import { type Deck, readDeckFile, withIds } from "./format.ts";

const FILES = import.meta.glob<string>("../../../../content/decks/*.json", {
  query: "?raw",
  import: "default",
  eager: true,
});

/** The decks that ship with the site. Each goes by its file's name, and cannot be changed. */
export const READY_DECKS: readonly Deck[] = Object.entries(FILES).map(([path, text]) => {
  const reading = readDeckFile(text);
  if (reading.problem) throw new Error(`${path} cannot be read: ${reading.reason}.`);
  return withIds(reading.value, path.replace(/^.*\/|\.json$/g, ""));
});

export interface DeckRoute {
  id: string | undefined;
  isPlaying: boolean;
  /** From 0, though the address counts from 1. */
  index: number;
  cycle: number | undefined;
}

export function parseDeckRoute(hash: string): DeckRoute {
  const link = new LinkReader(hash);
  const [id, mode] = link.path.split("/");
  const index = Math.max(0, (link.count("slide") ?? 1) - 1);
  return { id: id || undefined, isPlaying: mode === "play", index, cycle: link.count("cycle") };
}

export function deckLink(id: string, index = 0): string {
  return writeLink(`deck/${id}`, { slide: index + 1 });
}

export function playLink(id: string, index: number, cycle?: number): string {
  return writeLink(`deck/${id}/play`, { slide: index + 1, cycle });
}
