import { expect, test } from "vitest";
import { z } from "zod";
import { createSavedStore } from "../../web/src/app/storage/saved-store.ts";

const FORMAT = {
  key: "notes",
  version: 1,
  schema: z.object({ version: z.literal(1), notes: z.array(z.string()) }),
  initial: () => ({ version: 1, notes: [] }),
};

const add = (note) => (value) => ({ ...value, notes: [...value.notes, note] });
const notesOf = (tab) => tab.getState().value.notes;

/** One browser's storage. Its tabs hear of each other's writes only at `deliver`. */
function newBrowser(stored = {}) {
  const items = new Map(Object.entries(stored));
  const listeners = [];
  const browser = {
    items,
    isFull: false,
    isBlocked: false,
    openTab: () => createSavedStore(FORMAT, host),
    deliver() {
      for (const listener of listeners) listener({ key: FORMAT.key });
    },
  };
  const host = {
    addEventListener: (_, listener) => listeners.push(listener),
    get localStorage() {
      if (browser.isBlocked) throw new DOMException("Denied", "SecurityError");
      return {
        getItem: (key) => items.get(key) ?? null,
        removeItem: (key) => items.delete(key),
        setItem(key, text) {
          if (browser.isFull) throw new DOMException("Full", "QuotaExceededError");
          items.set(key, text);
        },
      };
    },
  };
  return browser;
}

test("opening writes nothing, and every change is saved", () => {
  const browser = newBrowser();
  const tab = browser.openTab();
  expect(browser.items.size).toBe(0);
  tab.update(add("a"));
  expect(notesOf(browser.openTab())).toEqual(["a"]);
});

test("two tabs keep each other's changes, even before they hear of them", () => {
  const browser = newBrowser();
  const [first, second] = [browser.openTab(), browser.openTab()];
  first.update(add("a"));
  second.update(add("b"));
  expect(notesOf(second)).toEqual(["a", "b"]);
  browser.deliver();
  expect(notesOf(first)).toEqual(["a", "b"]);
});

test.for(["", "{", "null", '{"version":1,"notes":7}'])("damaged text %j is kept aside", (text) => {
  const browser = newBrowser({ notes: text, "notes:damaged:0": "older" });
  browser.openTab().update(add("a"));
  const tab = browser.openTab();
  expect(tab.getState()).toMatchObject({ value: { notes: ["a"] }, damaged: ["older", text] });
  tab.discardDamaged();
  expect([...browser.items.keys()]).toEqual(["notes"]);
  expect(notesOf(browser.openTab())).toEqual(["a"]);
});

test("damaged text stays in place while there is no room for a copy", () => {
  const browser = newBrowser({ notes: "{" });
  browser.isFull = true;
  const tab = browser.openTab();
  tab.update(add("a"));
  expect(tab.getState()).toMatchObject({ failure: "full", damaged: ["{"] });
  expect(Object.fromEntries(browser.items)).toEqual({ notes: "{" });
});

test("a newer version is never written over", () => {
  const browser = newBrowser({ notes: '{"version":2}' });
  const tab = browser.openTab();
  tab.update(add("a"));
  expect(tab.getState()).toMatchObject({ failure: "newer", value: { notes: ["a"] } });
  expect(Object.fromEntries(browser.items)).toEqual({ notes: '{"version":2}' });
});

test.for([
  ["isFull", "full"],
  ["isBlocked", "blocked"],
])("changes made while storage %s are saved once it works again", ([condition, failure]) => {
  const browser = newBrowser({ notes: '{"version":1,"notes":["old"]}' });
  browser[condition] = true;
  const tab = browser.openTab();
  tab.update(add("a"));
  expect(tab.getState().failure).toBe(failure);
  expect(notesOf(tab)).toContain("a");
  browser[condition] = false;
  tab.update(add("b"));
  expect(tab.getState().failure).toBeUndefined();
  expect(notesOf(browser.openTab())).toEqual(["old", "a", "b"]);
});
