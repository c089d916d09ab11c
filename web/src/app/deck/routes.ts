// The addresses of decks, and the decks that every browser has at theirs.
// `#/deck/ID?slide=N` shows a deck, and `#/deck/ID/play?slide=N&cycle=C` plays it.

import { useMemo } from "react";
import { readDeck } from "../../course/deck.ts";
import { imagesIn } from "../../course/paths.ts";
import { LinkReader, writeLink } from "../../links/link.ts";
import { useCourse } from "../fetch-course.ts";
import { type Deck, withIds } from "./format.ts";

const FILES = import.meta.glob<string>("../../../../content/decks/*.{md,json}", {
  query: "?raw",
  import: "default",
  eager: true,
});

/** The decks that ship with the site. Each goes by its file's name, and cannot be changed. */
export const READY_DECKS: readonly Deck[] = Object.entries(FILES).map(([path, text]) => {
  const { deck } = readDeck(text, (line, message) => {
    throw new Error(`${path}:${line}: ${message}`);
  });
  return withIds(deck, path.replace(/^.*\/|\.\w+$/g, ""));
});

/** The course's decks, each with the images that it uses. */
export function useCourseDecks(): Deck[] {
  const { course } = useCourse();
  return useMemo(
    () =>
      Object.entries(course?.decks ?? {}).map(([name, deck]) => {
        const images = imagesIn(JSON.stringify(deck.slides), { ...deck.images, ...course?.images });
        return withIds({ ...deck, images }, name);
      }),
    [course],
  );
}

export interface DeckRoute {
  id: string | undefined;
  /** `play`, `speaker`, or else the editor. */
  mode: string | undefined;
  /** From 0, though the address counts from 1. */
  index: number;
  cycle: number | undefined;
}

export function parseDeckRoute(hash: string): DeckRoute {
  const link = new LinkReader(hash);
  const [id, mode] = link.path.split("/");
  const index = Math.max(0, (link.count("slide") ?? 1) - 1);
  return { id: id || undefined, mode, index, cycle: link.count("cycle") };
}

export function deckLink(id: string, index = 0): string {
  return writeLink(`deck/${id}`, { slide: index + 1 });
}

export function playLink(id: string, index: number, cycle?: number): string {
  return writeLink(`deck/${id}/play`, { slide: index + 1, cycle });
}
