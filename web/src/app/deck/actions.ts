import { quoted } from "../../math/format-number.ts";
import { download } from "../download.ts";
import { navigate } from "../navigation.ts";
import {
  type Deck,
  type DeckContent,
  deckName,
  readDeckFile,
  withIds,
  writeDeckFile,
} from "./format.ts";
import { deckLink } from "./routes.ts";
import { addDeck } from "./shelf.ts";

/** What the page says of the last action. */
export interface Outcome {
  text: string;
  isFailure?: boolean;
  undo?(): void;
}

export type Report = (outcome: Outcome | undefined) => void;

/** Far more than the browser would store. */
const MOST_MEGABYTES = 10;

export function openNewDeck(content: DeckContent): void {
  const deck = withIds(content);
  addDeck(deck);
  navigate(deckLink(deck.id));
}

/** An import is always a new deck, so it overwrites nothing. */
export async function importFile(file: File, report: Report): Promise<void> {
  const refuse = (reason: string): void =>
    report({ text: `${quoted(file.name)} was not imported: ${reason}.`, isFailure: true });
  if (file.size > MOST_MEGABYTES * 2 ** 20) return refuse(`it is over ${MOST_MEGABYTES} MB`);
  const text = await file.text().catch(() => undefined);
  if (text === undefined) return refuse("the browser could not read it");
  const reading = readDeckFile(text);
  if (reading.problem) return refuse(reading.reason);
  openNewDeck(reading.value);
  report({ text: `Imported “${deckName(reading.value)}” as a new deck.` });
}

function fileName(deck: Deck, ending: string): string {
  const words = deck.title.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ["slides"];
  return `${words.join("-").slice(0, 80)}${ending}`;
}

export function exportFile(deck: Deck): void {
  download(fileName(deck, ".deck.json"), [writeDeckFile(deck)]);
}

export async function exportHandout(deck: Deck, hasNotes: boolean, report: Report): Promise<void> {
  const onSlide = (index: number): void =>
    report({ text: `Drawing slide ${index + 1} of ${deck.slides.length}…` });
  try {
    const { writeHandout } = await import("./handout.ts");
    const { html, troubled } = await writeHandout(deck, hasNotes, onSlide);
    download(fileName(deck, hasNotes ? ".notes.html" : ".html"), [html]);
    const isFailure = troubled.length > 0;
    const text = isFailure
      ? `The handout is ready, but it says what went wrong with slide ${troubled.join(", ")}.`
      : "The handout is ready. Open it to read it, print it or save it as a PDF.";
    report({ text, isFailure });
  } catch (error) {
    report({ text: `The handout failed. ${(error as Error).message}`, isFailure: true });
  }
}
