// The user's decks as they are stored.
import { z } from "zod";
import {
  DECK_VERSION,
  type DeckContent,
  firstSlideSchema,
  slideSchema,
  upgradeSlide,
} from "../../course/deck.ts";
import { newId } from "../storage/saved-store.ts";

// With ids, a change finds its slide even if another tab has moved it.
const deckSchema = z.object({
  id: z.string().regex(/^[\w-]+$/),
  title: z.string(),
  slides: z.array(slideSchema.extend({ id: z.string() })),
  images: z.record(z.string(), z.string()).optional(),
});

const firstDeckSchema = deckSchema.extend({
  slides: z.array(firstSlideSchema.extend({ id: z.string() }).transform(upgradeSlide)),
});

export type Deck = z.infer<typeof deckSchema>;
export type Slide = Deck["slides"][number];

interface Shelf {
  version: typeof DECK_VERSION;
  decks: Deck[];
}

export const SHELF_FORMAT = {
  key: "modmul-lab:decks",
  version: DECK_VERSION,
  schema: z
    .discriminatedUnion("version", [
      z.object({ version: z.literal(DECK_VERSION), decks: z.array(deckSchema) }),
      z.object({ version: z.literal(1), decks: z.array(firstDeckSchema) }),
    ])
    .transform(({ decks }): Shelf => ({ version: DECK_VERSION, decks })),
  initial: (): Shelf => ({ version: DECK_VERSION, decks: [] }),
  holdsWork: ({ decks }: Shelf) => decks.length > 0,
};

export function contentOf({ title, slides, images }: Deck): DeckContent {
  return { title, slides: slides.map(({ id: _, ...content }) => content), images };
}

export function deckName({ title }: { title: string }): string {
  return title.trim() || "Untitled";
}

export function withIds({ title, slides, images }: DeckContent, id = newId()): Deck {
  return { id, title, slides: slides.map((slide) => ({ ...slide, id: newId() })), images };
}
