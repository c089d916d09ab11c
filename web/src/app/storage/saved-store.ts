import { createStore, type StoreApi } from "zustand/vanilla";
import { readVersioned, type VersionedFormat } from "../../input/versioned-json.ts";
import { salvage } from "./salvage.ts";

export interface WorkFormat<Value> extends VersionedFormat<Value> {
  /** Whether the user would miss this value. */
  holdsWork(value: Value): boolean;
}

export interface SavedFormat<Value> extends WorkFormat<Value> {
  /** The key in `localStorage`. It has no version, so that an older release sees newer work. */
  key: string;
  /** The value before anything is saved. */
  initial(): Value;
  /** For a format whose changes have a meaning only for values of one origin, such as a seed. */
  originOf?(value: Value): string;
}

export interface Saved<Value> {
  value: Value;
  /** Why changes last only until the page is closed. A rival is stored work of another origin. */
  failure: "blocked" | "full" | "newer" | "rival" | undefined;
  /** Stored texts that could not be read whole. They are kept until the user discards them. */
  damaged: readonly string[];
}

/** Read it in a component with zustand's `useStore(store)`. */
export interface SavedStore<Value> extends Pick<StoreApi<Saved<Value>>, ReadingMethod> {
  /**
   * Applies `change` to what is stored now, which another tab may have written, and saves that.
   * It must be pure: a change that cannot be saved is applied again at every later attempt.
   */
  update(change: (value: Value) => Value): void;
  discardDamaged(): void;
}

type ReadingMethod = "getState" | "getInitialState" | "subscribe";

/** What the store needs of `window`. */
export type StorageHost = Pick<Window, "localStorage" | "navigator" | "addEventListener">;

/** Not `randomUUID`, which a site served over plain HTTP lacks. */
export function newId(): string {
  const [bits = 0n] = crypto.getRandomValues(new BigUint64Array(1));
  return bits.toString(36);
}

function failureOf(error: unknown): "blocked" | "full" {
  return (error as Error).name === "QuotaExceededError" ? "full" : "blocked";
}

/** A value in `localStorage` that is shared by all tabs. Nothing here throws if storage fails. */
export function createSavedStore<Value>(
  format: SavedFormat<Value>,
  host: StorageHost = window,
): SavedStore<Value> {
  const { key, holdsWork, originOf = () => "" } = format;
  const asideKey = (index: number): string => `${key}:damaged:${index}`;
  let base = format.initial();
  let unsaved: ((value: Value) => Value)[] = [];
  let hasAskedToPersist = false;

  const withUnsaved = (): Value => unsaved.reduce((value, change) => change(value), base);

  function textsSetAside(): string[] {
    const texts: string[] = [];
    for (;;) {
      const text = host.localStorage.getItem(asideKey(texts.length));
      if (text === null) return texts;
      texts.push(text);
    }
  }

  /** Builds on `stored` from now on, unless that would undo unsaved work. False for a rival. */
  function follow(stored: Value): boolean {
    const own = withUnsaved();
    const isAkin = [base, own].some((value) => originOf(value) === originOf(stored));
    if (!isAkin && hasUnsavedWork(own)) return !holdsWork(stored);
    base = stored;
    return true;
  }

  function hasUnsavedWork(own: Value): boolean {
    return holdsWork(own) && JSON.stringify(own) !== JSON.stringify(base);
  }

  function write(storedText: string | null): void {
    const value = withUnsaved();
    const text = JSON.stringify(value);
    if (text !== storedText) host.localStorage.setItem(key, text);
    base = value;
    unsaved = [];
    // Firefox puts the question to the user, so it waits until there is something to keep.
    if (hasAskedToPersist || text === storedText || !holdsWork(value)) return;
    hasAskedToPersist = true;
    host.navigator.storage?.persist?.().catch(() => {});
  }

  /** Reads storage, and writes what it lacks if that destroys nothing. */
  function synchronise(): Saved<Value> {
    let damaged: string[] = [];
    const saved = (failure?: Saved<Value>["failure"]) => ({
      value: withUnsaved(),
      failure,
      damaged,
    });
    try {
      damaged = textsSetAside();
      const text = host.localStorage.getItem(key);
      const reading = text === null ? undefined : readVersioned(text, format);
      if (reading?.problem === "newer") return saved("newer");
      if (reading && !reading.problem && !follow(reading.value)) return saved("rival");
      if (text !== null && reading?.problem) {
        // What this page has read before is whole, and so better than any remains.
        const remains = holdsWork(base) ? undefined : salvage(text, format.schema);
        if (remains) follow(remains);
        if (!damaged.includes(text)) {
          damaged.push(text);
          host.localStorage.setItem(asideKey(damaged.length - 1), text);
        }
      }
      const isLacking = (!reading || reading.problem) && holdsWork(base);
      if (isLacking || unsaved.length > 0) write(text);
      return saved();
    } catch (error) {
      return saved(failureOf(error));
    }
  }

  const store = createStore(synchronise);
  const refresh = (): void => store.setState(synchronise(), true);
  // Any other key that goes may make room. A page that was frozen has heard of nothing.
  host.addEventListener("storage", (event) => {
    if (event.key === null || event.key.startsWith(key) || store.getState().failure) refresh();
  });
  host.addEventListener("focus", refresh);
  host.addEventListener("beforeunload", (event) => {
    refresh();
    const { failure, value } = store.getState();
    if (failure && holdsWork(value)) event.preventDefault();
  });

  return {
    getState: store.getState,
    getInitialState: store.getInitialState,
    subscribe: store.subscribe,
    update(change) {
      unsaved.push(change);
      refresh();
    },
    discardDamaged() {
      const { damaged } = store.getState();
      const storage = host.localStorage;
      if (damaged.some((text) => text === storage.getItem(key))) storage.removeItem(key);
      for (const index of damaged.keys()) storage.removeItem(asideKey(index));
      // The seed of a student who has yet to answer is worth keeping too.
      unsaved.push((value) => value);
      refresh();
    },
  };
}
