import { holdsPrivateKey } from "../../math/pasted/private-key.ts";
import { download } from "../download.ts";
import { withoutPrivateKeys } from "../link-guard.ts";
import { navigate } from "../navigation.ts";
import { noteExported, readImport } from "../storage/files.ts";
import {
  contentOf,
  DECK_FILE_FORMAT,
  type Deck,
  type DeckContent,
  deckName,
  withIds,
  writeDeckFile,
} from "./format.ts";
import { deckLink } from "./routes.ts";
import { addDeck } from "./shelf.ts";

/** What the page says of the last action. */
export interface Outcome {
  text: string;
  isFailure?: boolean;
  action?: { label: string; act(): void; repeats?: true };
}

export type Report = (outcome: Outcome | undefined) => void;

const KEY_REMOVED = "(A private key was removed here.)";

export function openNewDeck(content: DeckContent): void {
  const deck = withIds(content);
  addDeck(deck);
  navigate(deckLink(deck.id));
}

/** What is imported is stored, so it must hold no private key. */
function withoutKeys({ title, slides }: DeckContent): DeckContent {
  const clean = (text: string): string => (holdsPrivateKey(text) ? KEY_REMOVED : text);
  return {
    title: clean(title),
    slides: slides.map((slide) => ({
      ...slide,
      title: clean(slide.title),
      notes: clean(slide.notes),
      scene: withoutPrivateKeys(slide.scene),
    })),
  };
}

/** An import is always a new deck, so it overwrites nothing. */
export async function importFile(file: File, report: Report): Promise<void> {
  const add = (given: DeckContent, subject: string): void => {
    const content = withoutKeys(given);
    const hadKey = JSON.stringify(content.slides) !== JSON.stringify(given.slides);
    const keyNote = hadKey || content.title !== given.title ? " A private key was left out." : "";
    openNewDeck(content);
    report({ text: `Imported ${subject}“${deckName(content)}” as a new deck.${keyNote}` });
  };
  const reading = await readImport(file, DECK_FILE_FORMAT);
  if (reading.refusal === undefined) {
    const { title, slides } = reading.value;
    noteExported({ title, slides });
    return add(reading.value, "");
  }
  const { refusal, remains } = reading;
  const action = remains && {
    label: "Import what can be read",
    act: () => add(remains, "what could be read of "),
  };
  report({ text: refusal, isFailure: true, action });
}

function fileName(deck: Deck, ending: string): string {
  const words = deck.title.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ["slides"];
  return `${words.join("-").slice(0, 80)}${ending}`;
}

export function exportFile(deck: Deck): void {
  download(fileName(deck, ".deck.json"), [writeDeckFile(deck)]);
  noteExported(contentOf(deck));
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
