import { useSyncExternalStore } from "react";
import { withoutPrivateKeys } from "./link-guard.ts";

/** One arrival at an address. Arriving twice at the same one gives two visits. */
export interface Visit {
  hash: string;
}

/** The address's fragment. A private key in it leaves the address bar and the Back button's list. */
function arrive(): string {
  const hash = withoutPrivateKeys(location.hash);
  if (hash !== location.hash) history.replaceState(null, "", hash);
  return location.hash;
}

let visit: Visit = { hash: arrive() };
let shownHash = location.hash;
const listeners = new Set<() => void>();

window.addEventListener("hashchange", () => {
  shownHash = arrive();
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
  history.replaceState(null, "", withoutPrivateKeys(hash));
  shownHash = location.hash;
}
