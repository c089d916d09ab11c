import {
  type DeckContent,
  isJson,
  JSON_DECK_FORMAT,
  readDeck,
  writeDeck,
} from "../../course/deck.ts";
import { withoutPrivateKeys } from "../../links/guard.ts";
import { holdsPrivateKey } from "../../math/pasted/private-key.ts";
import { download } from "../download.ts";
import { navigate } from "../navigation.ts";
import {
  type Import,
  noteExported,
  readImport,
  readTextFile,
  refusalOf,
} from "../storage/files.ts";
import { contentOf, type Deck, deckName, withIds } from "./format.ts";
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
function withoutKeys({ title, slides, images }: DeckContent): DeckContent {
  const clean = (text: string): string => (holdsPrivateKey(text) ? KEY_REMOVED : text);
  return {
    title: clean(title),
    images,
    slides: slides.map((slide) => ({
      ...slide,
      title: clean(slide.title),
      notes: clean(slide.notes),
      text: slide.text && clean(slide.text),
      scene: slide.scene && withoutPrivateKeys(slide.scene),
    })),
  };
}

async function readDeckFile(file: File): Promise<Import<DeckContent>> {
  const text = await readTextFile(file);
  if (text.refusal !== undefined) return { refusal: text.refusal };
  const holdsWork = ({ slides }: DeckContent): boolean => slides.length > 0;
  if (isJson(text.value)) return readImport(file, { ...JSON_DECK_FORMAT, holdsWork });
  const mistakes: string[] = [];
  const { deck } = readDeck(text.value, (line, message) =>
    mistakes.push(`see line ${line}. ${message}`),
  );
  if (!mistakes[0]) return { value: deck };
  return { ...refusalOf(file, mistakes[0]), remains: holdsWork(deck) ? deck : undefined };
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
  const reading = await readDeckFile(file);
  if (reading.refusal === undefined) {
    noteExported(reading.value);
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
  download(fileName(deck, ".md"), [writeDeck(deck)]);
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
