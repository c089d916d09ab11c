// `#/deck/ID?slide=N` shows a deck, and `#/deck/ID/play?slide=N&cycle=C` plays it.

export interface DeckRoute {
  id: string | undefined;
  isPlaying: boolean;
  /** From 0, though the address counts from 1. */
  index: number;
  cycle: number | undefined;
}

export function parseDeckRoute(hash: string): DeckRoute {
  const [path = "", queryText] = hash.split("?");
  const [, , id, mode] = path.split("/");
  const query = new URLSearchParams(queryText);
  const whole = (name: string): number | undefined => {
    const text = query.get(name) ?? "";
    return /^\d{1,15}$/.test(text) ? Number(text) : undefined;
  };
  const index = Math.max(0, (whole("slide") ?? 1) - 1);
  return { id: id || undefined, isPlaying: mode === "play", index, cycle: whole("cycle") };
}

export function deckLink(id: string, index = 0): string {
  return `#/deck/${id}?slide=${index + 1}`;
}

export function playLink(id: string, index: number, cycle?: number): string {
  const link = `#/deck/${id}/play?slide=${index + 1}`;
  return cycle === undefined ? link : `${link}&cycle=${cycle}`;
}
