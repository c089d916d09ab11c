import { createStore, type StoreApi } from "zustand/vanilla";
import { readVersioned, type VersionedFormat } from "../../input/versioned-json.ts";

export interface SavedFormat<Value> extends VersionedFormat<Value> {
  /** The key in `localStorage`. It has no version, so that an older release sees newer work. */
  key: string;
  /** The value before anything is saved. */
  initial(): Value;
}

export interface Saved<Value> {
  value: Value;
  /** Why changes last only until the page is closed. */
  failure: "blocked" | "full" | "newer" | undefined;
  /** Stored texts that could not be read. They are kept until the user discards them. */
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
export interface StorageHost {
  readonly localStorage: Pick<Storage, "getItem" | "setItem" | "removeItem">;
  addEventListener(type: "storage", listener: (event: { key: string | null }) => void): void;
}

function failureOf(error: unknown): "blocked" | "full" {
  return (error as Error).name === "QuotaExceededError" ? "full" : "blocked";
}

/** A value in `localStorage` that is shared by all tabs. Nothing here throws if storage fails. */
export function createSavedStore<Value>(
  format: SavedFormat<Value>,
  host: StorageHost = window,
): SavedStore<Value> {
  const { key } = format;
  const asideKey = (index: number): string => `${key}:damaged:${index}`;
  let lastGood = format.initial();
  let unsaved: ((value: Value) => Value)[] = [];

  const withUnsaved = (): Value => unsaved.reduce((value, change) => change(value), lastGood);

  function textsSetAside(): string[] {
    const texts: string[] = [];
    for (;;) {
      const text = host.localStorage.getItem(asideKey(texts.length));
      if (text === null) return texts;
      texts.push(text);
    }
  }

  /** Reads storage, and writes the unsaved changes if that destroys nothing. */
  function synchronise(): Saved<Value> {
    let damaged: string[] = [];
    try {
      damaged = textsSetAside();
      const text = host.localStorage.getItem(key);
      if (text !== null) {
        const reading = readVersioned(text, format);
        if (reading.problem === "newer") return { value: withUnsaved(), failure: "newer", damaged };
        if (!reading.problem) {
          lastGood = reading.value;
        } else if (!damaged.includes(text)) {
          damaged.push(text);
          host.localStorage.setItem(asideKey(damaged.length - 1), text);
        }
      }
      if (unsaved.length > 0) {
        const value = withUnsaved();
        host.localStorage.setItem(key, JSON.stringify(value));
        lastGood = value;
        unsaved = [];
      }
      return { value: lastGood, failure: undefined, damaged };
    } catch (error) {
      return { value: withUnsaved(), failure: failureOf(error), damaged };
    }
  }

  const store = createStore(synchronise);
  const refresh = (): void => store.setState(synchronise(), true);
  host.addEventListener("storage", (event) => {
    if (event.key === null || event.key.startsWith(key)) refresh();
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
      refresh();
    },
  };
}
