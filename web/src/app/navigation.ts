import { useSyncExternalStore } from "react";

/** One arrival at an address. Arriving twice at the same one gives two visits. */
export interface Visit {
  hash: string;
}

let visit: Visit = { hash: location.hash };
let shownHash = location.hash;
const listeners = new Set<() => void>();

window.addEventListener("hashchange", () => {
  shownHash = location.hash;
  visit = { hash: shownHash };
  for (const listener of listeners) listener();
});

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function useVisit(): Visit {
  return useSyncExternalStore(subscribe, () => visit);
}

export function navigate(hash: string): void {
  location.hash = hash;
}

/** Keeps the address bar in step with the page, without a visit or a history entry. */
export function rewriteAddress(during: Visit, hash: string): void {
  // The user may have left, a moment before the browser tells us.
  if (during !== visit || location.hash !== shownHash) return;
  history.replaceState(null, "", hash);
  shownHash = location.hash;
}
