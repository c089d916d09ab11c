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
