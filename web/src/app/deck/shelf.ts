// The user's decks. Every change is made by id, to whatever is stored at that moment.
import { useStore } from "zustand";
import { createSavedStore } from "../storage/saved-store.ts";
import { type Deck, SHELF_FORMAT, type Slide, type SlideContent } from "./format.ts";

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

export function addDeck(deck: Deck): void {
  changeDecks((decks) => [...decks, deck]);
}

export function removeDeck(id: string): void {
  changeDecks((decks) => decks.filter((deck) => deck.id !== id));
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
  changeSlides(deck, (slides) => slides.toSpliced(index, 0, slide));
}

export function removeSlide(deck: string, id: string): void {
  changeSlides(deck, (slides) => slides.filter((slide) => slide.id !== id));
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
