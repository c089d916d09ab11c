// A deck as a file, and the user's decks as they are stored.
import { z } from "zod";
import { type Reading, readVersioned } from "../../input/versioned-json.ts";
import { newId } from "../storage/saved-store.ts";

const VERSION = 1;
const FILE_KIND = "modmul-lab-deck";

const slideSchema = z.strictObject({
  title: z.string(),
  notes: z.string().default(""),
  /** A link to the workbench. Its cycle is where the clicker starts. */
  scene: z.string().startsWith("#/lab/"),
  /** The cycle that the clicker steps to before it leaves the slide. */
  until: z.int().nonnegative().optional(),
  stride: z.enum(["cycle", "step"]).default("cycle"),
  asks: z.boolean().default(false),
});

const fileSchema = z.strictObject({
  format: z.literal(FILE_KIND),
  version: z.literal(VERSION),
  title: z.string(),
  slides: z.array(slideSchema),
});

// With ids, a change finds its slide even if another tab has moved it.
const deckSchema = z.object({
  id: z.string().regex(/^[\w-]+$/),
  title: z.string(),
  slides: z.array(slideSchema.extend({ id: z.string() })),
});

const shelfSchema = z.object({ version: z.literal(VERSION), decks: z.array(deckSchema) });

export type SlideContent = z.infer<typeof slideSchema>;
export type DeckContent = Pick<z.infer<typeof fileSchema>, "title" | "slides">;
export type Deck = z.infer<typeof deckSchema>;
export type Slide = Deck["slides"][number];
export type Shelf = z.infer<typeof shelfSchema>;

export const SHELF_FORMAT = {
  key: "modmul-lab:decks",
  version: VERSION,
  schema: shelfSchema,
  initial: (): Shelf => ({ version: VERSION, decks: [] }),
  holdsWork: ({ decks }: Shelf) => decks.length > 0,
};

export const DECK_FILE_FORMAT = {
  version: VERSION,
  schema: fileSchema,
  holdsWork: ({ slides }: DeckContent) => slides.length > 0,
};

export function readDeckFile(text: string): Reading<DeckContent> {
  return readVersioned(text, DECK_FILE_FORMAT);
}

export function contentOf({ title, slides }: Deck): DeckContent {
  return { title, slides: slides.map(({ id: _, ...content }) => content) };
}

export function writeDeckFile(deck: Deck): string {
  const file = { format: FILE_KIND, version: VERSION, ...contentOf(deck) };
  return `${JSON.stringify(file, null, 2)}\n`;
}

export function deckName({ title }: { title: string }): string {
  return title.trim() || "Untitled";
}

export function withIds({ title, slides }: DeckContent, id = newId()): Deck {
  return { id, title, slides: slides.map((slide) => ({ ...slide, id: newId() })) };
}
