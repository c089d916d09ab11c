import { useEffect, useState, useSyncExternalStore } from "react";
import { withoutPrivateKeys } from "../links/guard.ts";

/** Safari throws if a page changes its history more than 100 times in 30 seconds. */
const REWRITE_INTERVAL_MS = 400;
/** So many may come without a wait, so that a reload just after a few clicks has them all. */
const REWRITES_AT_ONCE = 10;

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
let pending: { during: Visit; address(): string } | undefined;
let nextRewriteAt = Number.NEGATIVE_INFINITY;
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

function rewriteNow(): void {
  const due = pending;
  pending = undefined;
  // The user may have left, a moment before the browser tells us.
  if (due?.during !== visit || location.hash !== shownHash) return;
  const hash = withoutPrivateKeys(due.address());
  if (hash === shownHash) return;
  history.replaceState(null, "", hash);
  shownHash = location.hash;
  const earliest = performance.now() - REWRITES_AT_ONCE * REWRITE_INTERVAL_MS;
  nextRewriteAt = Math.max(nextRewriteAt, earliest) + REWRITE_INTERVAL_MS;
}

export function navigate(hash: string): void {
  // So that Back returns to the very place that was left.
  rewriteNow();
  location.hash = hash;
}

/**
 * Keeps the address bar in step with the page, without a visit or a history entry. It may be called
 * in every frame; a function is asked for the address only when that is written.
 */
export function rewriteAddress(during: Visit, hash: string | (() => string)): void {
  if (during !== visit) return;
  if (!pending) setTimeout(rewriteNow, Math.max(0, nextRewriteAt - performance.now()));
  pending = { during, address: typeof hash === "string" ? () => hash : hash };
}

export type Update<State> = (change: Partial<State> | ((state: State) => Partial<State>)) => void;

/** State that starts from the address at every visit, and that the address then follows. */
export function useLinkedState<State>(
  during: Visit,
  read: (hash: string) => State,
  write: (state: State) => string,
): [State, Update<State>] {
  const arrival = (): { during: Visit; state: State } => ({ during, state: read(during.hash) });
  const [held, setHeld] = useState(arrival);
  const present = held.during === during ? held : arrival();
  if (present !== held) setHeld(present);
  useEffect(() => rewriteAddress(present.during, () => write(present.state)), [present, write]);

  const update: Update<State> = (change) =>
    setHeld((old) => ({
      ...old,
      state: { ...old.state, ...(typeof change === "function" ? change(old.state) : change) },
    }));
  return [present.state, update];
}
