import { readFileSync } from "node:fs";
import { describe, expect, test, vi } from "vitest";
import { z } from "zod";
import { salvage } from "../../web/src/app/storage/salvage.ts";
import { createSavedStore } from "../../web/src/app/storage/saved-store.ts";
import { JSON_DECK_FORMAT } from "../../web/src/course/deck.ts";
import { ANSWER_FORMAT } from "../../web/src/exercises/answer-file.ts";
import { answerFile, seedOf } from "../support/exercises.ts";

const FORMAT = {
  key: "notes",
  version: 1,
  schema: z.object({ version: z.literal(1), notes: z.array(z.string()) }),
  initial: () => ({ version: 1, notes: [] }),
  holdsWork: ({ notes }) => notes.length > 0,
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
    persist: vi.fn(async () => true),
    openTab: (format = FORMAT) => createSavedStore(format, host),
    deliver(type = "storage", event = { key: FORMAT.key }) {
      for (const [wanted, listener] of listeners) if (wanted === type) listener(event);
    },
    asksBeforeLeaving() {
      const preventDefault = vi.fn();
      browser.deliver("beforeunload", { preventDefault });
      return preventDefault.mock.calls.length > 0;
    },
  };
  const host = {
    addEventListener: (type, listener) => listeners.push([type, listener]),
    navigator: { storage: { persist: browser.persist } },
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

test("leaving is questioned only while there is work that cannot be saved", () => {
  const browser = newBrowser();
  const tab = browser.openTab();
  browser.isFull = true;
  tab.update((value) => value);
  expect(browser.asksBeforeLeaving()).toBe(false);
  tab.update(add("a"));
  expect(browser.asksBeforeLeaving()).toBe(true);
  browser.isFull = false;
  expect(browser.asksBeforeLeaving()).toBe(false);
  expect(notesOf(browser.openTab())).toEqual(["a"]);
});

test("persistent storage is asked for once, when work is first saved", () => {
  const browser = newBrowser();
  const tab = browser.openTab();
  tab.update((value) => value);
  expect(browser.persist).not.toHaveBeenCalled();
  tab.update(add("a"));
  tab.update(add("b"));
  expect(browser.persist).toHaveBeenCalledOnce();
});

test.for([false, true])("discarding damage keeps what the page holds (full: %s)", (isFull) => {
  const browser = newBrowser();
  const tab = browser.openTab();
  tab.update(add("a"));
  browser.isFull = isFull;
  browser.items.set("notes", "{");
  browser.deliver();
  browser.isFull = false;
  tab.discardDamaged();
  expect(browser.openTab().getState()).toEqual({
    value: { version: 1, notes: ["a"] },
    damaged: [],
  });
});

test("work is written again when storage is cleared under an open page", () => {
  const browser = newBrowser();
  browser.openTab().update(add("a"));
  browser.items.clear();
  browser.deliver("storage", { key: null });
  expect(JSON.parse(browser.items.get("notes")).notes).toEqual(["a"]);
});

describe("unsaved work, when another tab stores a value of another origin", () => {
  function rivals(changeOfSecond) {
    const browser = newBrowser();
    const [first, second] = ["one", "two"].map((seed) =>
      browser.openTab({
        ...FORMAT,
        schema: FORMAT.schema.extend({ seed: z.string() }),
        initial: () => ({ ...FORMAT.initial(), seed }),
        originOf: (value) => value.seed,
      }),
    );
    browser.isFull = true;
    first.update((value) => (value.seed === "one" ? add("a")(value) : value));
    browser.isFull = false;
    second.update(changeOfSecond);
    browser.deliver();
    return { browser, first, stored: JSON.parse(browser.items.get("notes")) };
  }

  test("takes its place if that holds no work", () => {
    expect(rivals((value) => value).stored).toMatchObject({ seed: "one", notes: ["a"] });
  });

  test("stays in its page, with a warning, if that holds work too", () => {
    const { browser, first, stored } = rivals(add("b"));
    expect(stored).toMatchObject({ seed: "two", notes: ["b"] });
    expect(first.getState()).toMatchObject({ failure: "rival", value: { notes: ["a"] } });
    expect(browser.asksBeforeLeaving()).toBe(true);
  });
});

describe("salvage", () => {
  const operands = { x: "12", y: "34", m: "567" };
  const answers = answerFile(seedOf(1), 'A "}" B', {
    first: [
      { type: "value", value: "123" },
      { type: "cycle", operands, cycle: 456 },
    ],
    second: [
      { type: "input", operands },
      { type: "line", file: "a.sv", line: 78, text: "x = {a, b};" },
    ],
  });
  const entriesOf = (file) => Object.values(file?.exercises ?? {}).flatMap(({ log }) => log);

  test("of answers cut anywhere gives every whole entry, and no altered one", () => {
    const text = JSON.stringify(answers);
    const all = entriesOf(answers);
    for (let length = 0; length <= text.length; length++) {
      const cut = text.slice(0, length);
      const kept = entriesOf(salvage(cut, ANSWER_FORMAT.schema));
      expect(kept).toEqual(all.slice(0, kept.length));
      const whole = all.filter((entry) => cut.includes(JSON.stringify(entry)));
      expect(kept.length).toBeGreaterThanOrEqual(whole.length);
    }
  });

  test("of a deck cut anywhere gives exactly its whole slides", () => {
    const lecture = JSON.parse(readFileSync("tests/released/deck.json", "utf8"));
    const slides = lecture.slides.slice(0, 3);
    const text = JSON.stringify({ ...lecture, slides });
    for (let length = 0; length <= text.length; length++) {
      const cut = text.slice(0, length);
      const whole = slides.filter((slide) => cut.includes(JSON.stringify(slide)));
      expect(salvage(cut, JSON_DECK_FORMAT.schema)?.slides ?? []).toMatchObject(whole);
    }
  });

  test("leaves out a spoilt entry in the middle, and survives any nesting", () => {
    const spoilt = JSON.stringify(answers).replace('"m":"567"', '"m":"5?7"');
    const all = entriesOf(answers);
    expect(entriesOf(salvage(spoilt, ANSWER_FORMAT.schema))).toEqual(all.toSpliced(1, 1));
    expect(salvage("[".repeat(200_000), ANSWER_FORMAT.schema)).toBeUndefined();
  });
});
