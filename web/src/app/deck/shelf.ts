// The user's decks. Every change is made by id, to whatever is stored at that moment.
import { create, useStore } from "zustand";
import type { SlideContent } from "../../course/deck.ts";
import { imagesIn } from "../../course/paths.ts";
import { navigate } from "../navigation.ts";
import { createSavedStore } from "../storage/saved-store.ts";
import { type Deck, deckName, SHELF_FORMAT, type Slide } from "./format.ts";
import { deckLink } from "./routes.ts";

export const shelf = createSavedStore(SHELF_FORMAT);

export function useOwnDecks(): Deck[] {
  return useStore(shelf, ({ value }) => value.decks);
}

function changeDecks(change: (decks: Deck[]) => Deck[]): void {
  shelf.update((value) => ({ ...value, decks: change(value.decks) }));
}

function changeDeck(id: string, change: (deck: Deck) => Partial<Deck>): void {
  changeDecks((decks) =>
    decks.map((deck) => (deck.id === id ? { ...deck, ...change(deck) } : deck)),
  );
}

function changeSlides(deck: string, change: (slides: Slide[]) => Slide[]): void {
  changeDeck(deck, ({ slides }) => ({ slides: change(slides) }));
}

/** What Undo can bring back, the latest last. It lasts until the page is closed. */
export const useDeletions = create<{ text: string; restore(): void }[]>(() => []);

function noteDeletion(text: string, restore: () => void): void {
  useDeletions.setState((earlier) => [...earlier, { text, restore }], true);
}

export function undoDeletion(): void {
  const deletions = useDeletions.getState();
  useDeletions.setState(deletions.slice(0, -1), true);
  deletions.at(-1)?.restore();
}

function withItem<Item extends { id: string }>(items: Item[], item: Item, index: number): Item[] {
  return items.some(({ id }) => id === item.id) ? items : items.toSpliced(index, 0, item);
}

export function addDeck(deck: Deck): void {
  changeDecks((decks) => [...decks, deck]);
}

export function removeDeck(deck: Deck): void {
  const index = shelf.getState().value.decks.findIndex(({ id }) => id === deck.id);
  changeDecks((decks) => decks.filter(({ id }) => id !== deck.id));
  noteDeletion(`The deck “${deckName(deck)}” is deleted.`, () => {
    changeDecks((decks) => withItem(decks, deck, index));
    navigate(deckLink(deck.id));
  });
}

export function renameDeck(id: string, title: string): void {
  changeDeck(id, () => ({ title }));
}

/** The deck goes to the end of the shelf, where the next scene is offered to it first. */
export function appendSlide(deck: Deck, slide: Slide): void {
  changeDecks((decks) => {
    const stored = decks.find(({ id }) => id === deck.id) ?? { ...deck, slides: [] };
    const others = decks.filter((other) => other !== stored);
    return [...others, { ...stored, slides: [...stored.slides, slide] }];
  });
}

export function insertSlide(deck: string, slide: Slide, index: number): void {
  changeSlides(deck, (slides) => withItem(slides, slide, index));
}

/** Images that no slide names any more make room for it, unless Undo might need them. */
export function addImage(deck: string, path: string, data: string): void {
  const keepsAll = useDeletions.getState().length > 0;
  changeDeck(deck, ({ slides, images }) => ({
    images: { ...(keepsAll ? images : imagesIn(JSON.stringify(slides), images)), [path]: data },
  }));
}

export function removeSlide(deck: Deck, slide: Slide): void {
  const index = deck.slides.indexOf(slide);
  changeSlides(deck.id, (slides) => slides.filter(({ id }) => id !== slide.id));
  noteDeletion(`“${deckName(slide)}” is deleted.`, () => {
    // Another tab may have deleted the rest of the deck.
    changeDecks((decks) => withItem(decks, { ...deck, slides: [] }, decks.length));
    changeSlides(deck.id, (slides) => withItem(slides, slide, index));
    navigate(deckLink(deck.id, index));
  });
}

export function editSlide(deck: string, id: string, changes: Partial<SlideContent>): void {
  changeSlides(deck, (slides) =>
    slides.map((slide) => (slide.id === id ? { ...slide, ...changes } : slide)),
  );
}

export function moveSlide(deck: string, id: string, index: number): void {
  changeSlides(deck, (slides) => {
    const moved = slides.filter((slide) => slide.id === id);
    return slides.filter((slide) => slide.id !== id).toSpliced(index, 0, ...moved);
  });
}
