import { generateKeyPairSync } from "node:crypto";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { READY_DECKS } from "../../web/src/app/deck/routes.ts";
import { readDeck } from "../../web/src/course/deck.ts";
import {
  button,
  choose,
  expectAccessible,
  expectText,
  field,
  modelIsOpen,
  newPage,
  openLab,
  openPresenter,
  presenterIsReady,
  secondTab,
  shownCycle,
  siteUrl,
} from "../support/browser.ts";
import { fillStorage, freeStorage, importFile, refuseToLeave } from "../support/exercise-page.ts";
import { legibilityFindings } from "../support/legibility.ts";

const STORAGE_KEY = "modmul-lab:decks";
const MARKUP = "<img src=x onerror=alert(1)>";

const titles = (page) => page.locator(".deck-list strong").allTextContents();

async function exported(page, item) {
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    choose(page, "Export", item),
  ]);
  return readFileSync(await download.path(), "utf8");
}

function deckFile(title, names) {
  const slides = names.map((name) => ({ title: name, scene: "#/lab/arch2-toy" }));
  return JSON.stringify({ format: "modmul-lab-deck", version: 1, title, slides });
}

/** The page of decks, with one deck of the slides A, B and C for each title. */
async function openDecks(...deckTitles) {
  const page = await newPage();
  await page.goto(`${siteUrl}#/deck`);
  for (const title of deckTitles) {
    await importFile(page, deckFile(title, ["A", "B", "C"]));
    await expect.poll(() => field(page, "Deck title").inputValue()).toBe(title);
  }
  return page;
}

async function storedDecks(page) {
  const { decks } = JSON.parse(await page.evaluate((key) => localStorage[key], STORAGE_KEY));
  return decks.map(({ title, slides }) => `${title}: ${slides.map((one) => one.title).join("")}`);
}

async function saveScene(page, title, notes = "") {
  await button(page, "Save scene").click();
  await field(page, "Title").fill(title);
  await field(page, "Notes").fill(notes);
  await button(page, "Save").click();
}

test("scenes are saved, reordered by keyboard, kept, exported and imported", async () => {
  const page = await openLab("arch2-toy?cycle=6");
  await saveScene(page, "First", MARKUP);
  await button(page, "Done").click();
  await button(page, "Next cycle").click();
  await saveScene(page, "Second");
  await expectText(page.getByRole("dialog")).toContain("Saved as slide 2");
  await page.getByRole("link", { name: "Open the deck" }).click();

  await page.locator('.deck-list [aria-current="true"]').press("Alt+ArrowUp");
  await expect.poll(() => titles(page)).toEqual(["Second", "First"]);
  await page.keyboard.press("ArrowDown");
  expect(await field(page, "Notes").inputValue()).toBe(MARKUP);
  await page.getByRole("slider", { name: "The clicker" }).fill("9");
  await button(page, "Delete the slide").click();
  await expect.poll(() => titles(page)).toEqual(["Second"]);
  await button(page, "Undo").click();
  await page.reload();
  await expect.poll(() => titles(page)).toEqual(["Second", "First"]);
  await page.locator('.player[data-cycle="6"]').waitFor();
  await expectAccessible(page);

  const file = await exported(page, "Deck file");
  expect(readDeck(file, expect.fail).deck.slides).toMatchObject([
    { title: "Second", scene: expect.stringContaining("x=21&y=27&m=29&cycle=7") },
    { title: "First", notes: MARKUP, until: 9 },
  ]);

  const other = await newPage();
  await other.goto(`${siteUrl}#/deck`);
  await importFile(other, file.replace("version: 2", "version: 3"));
  await expectText(other.locator(".deck-status")).toMatch(/not imported.*has version 3/);
  await importFile(other, file);
  await expect.poll(() => titles(other)).toEqual(["Second", "First"]);
  expect(await exported(other, "Deck file")).toBe(file);
});

test("a clicker alone goes through the whole lecture, and every slide can be read", async () => {
  const { slides } = READY_DECKS.find(({ id }) => id === "lecture");
  const page = await openPresenter("deck/lecture/play");
  const position = () => page.locator(".deck-position").textContent();
  for (const [index, { title, scene, until, asks }] of slides.entries()) {
    await expect.poll(position).toBe(`Slide ${index + 1}/${slides.length}`);
    await presenterIsReady(page, /lab\/([\w-]+)/.exec(scene)[1]);
    expect(await shownCycle(page)).toBe(Number(/cycle=(\d+)/.exec(scene)[1]));
    while ((await shownCycle(page)) < (until ?? 0)) {
      await page.keyboard.press("PageDown");
      if (!asks) continue;
      expect(await page.locator(".stage").textContent(), title).toContain("?");
      await page.keyboard.press("PageDown");
    }
    expect(await page.evaluate(legibilityFindings), title).toEqual([]);
    await page.keyboard.press("PageDown");
  }

  // Going back arrives at the end of a slide.
  await page.keyboard.press("PageUp");
  await presenterIsReady(page, "amns-semi-toy");
  await page.keyboard.press("PageUp");
  await presenterIsReady(page, "amns-seq-toy");
  expect(await shownCycle(page)).toBe(slides.at(-3).until);
  await expectAccessible(page);
});

test("text, a formula, an image and a worksheet make a slide, which travels as Markdown", async () => {
  const page = await openDecks("One");
  await field(page, "Text").fill("$Z = \\frac{T + qM}{R}$");
  await page.locator('input[accept="image/*"]').setInputFiles("content/course/images/clock.svg");
  await choose(page, "Worksheet or race", "Montgomery");
  const other = await newPage();
  await other.goto(`${siteUrl}#/deck`);
  await importFile(other, await exported(page, "Deck file"));
  await expect.poll(() => titles(other)).toEqual(["A", "B", "C"]);
  await other.getByRole("link", { name: "Present" }).click();
  await other.locator(".presenter .katex .mfrac").first().waitFor();
  await other.locator(".presenter .slide-sheet").getByRole("textbox").first().waitFor();
  const image = other.getByRole("img", { name: "clock" });
  await expect.poll(() => image.evaluate(({ naturalWidth }) => naturalWidth)).toBeGreaterThan(0);
});

test("a broken slide says so and stops neither the show nor the handout", async () => {
  const slides = [
    { title: "Lost", scene: "#/lab/no-such-model" },
    {
      title: MARKUP,
      scene: "#/lab/arch2-toy?cycle=5&view=datapath,dataflow",
      until: 8,
      notes: "Private",
    },
  ];
  const page = await newPage();
  await page.goto(`${siteUrl}#/deck`);
  await importFile(
    page,
    JSON.stringify({ format: "modmul-lab-deck", version: 1, title: "T", slides }),
  );
  await expectText(page.getByRole("alert")).toContain('no model named "no-such-model"');

  expect(await exported(page, "Handout without notes")).not.toContain("Private");
  const handout = await newPage();
  await handout.setContent(await exported(page, "Handout with notes"));
  await expectText(page.locator(".deck-status")).toContain("went wrong with slide 1");
  expect(await handout.locator("h2").allTextContents()).toEqual(["1. Lost", `2. ${MARKUP}`]);
  await expectText(handout.locator("body")).toMatch(/did not open.*Cycle 8\. PE 0 takes.*Private/s);
  const widths = await handout.evaluate(() =>
    [...document.images].map((image) => image.naturalWidth),
  );
  expect(widths.map((width) => width > 800)).toEqual([true, true]);

  await page.getByRole("link", { name: "Present" }).click();
  await expectText(page.locator(".presenter .notices")).toContain("no model named");
  await page.keyboard.press("PageDown");
  await presenterIsReady(page);
  await expectText(page.getByRole("heading")).toBe(MARKUP);
});

test("damaged storage is set aside, and saving goes on", async () => {
  const page = await openLab("arch2-toy");
  await page.evaluate(
    (key) => localStorage.setItem(key, '{"version":1,"decks":[{"ti'),
    STORAGE_KEY,
  );
  await saveScene(page, "After the damage");
  await expectText(page.getByRole("alert")).toContain("damaged");
  const stored = await page.evaluate(() => ({ ...localStorage }));
  expect(stored[`${STORAGE_KEY}:damaged:0`]).toBe('{"version":1,"decks":[{"ti');
  expect(stored[STORAGE_KEY]).toContain("After the damage");
});

test("a double click or a held key deletes one, and Undo brings back every deletion", async () => {
  const page = await openDecks("One", "Two", "Three");
  await button(page, "Delete the slide").dblclick();
  expect(await storedDecks(page)).toEqual(["One: ABC", "Two: ABC", "Three: BC"]);
  await button(page, "Delete the slide").focus();
  for (let repeat = 0; repeat < 3; repeat++) await page.keyboard.down("Enter");
  await page.keyboard.up("Enter");
  expect(await titles(page)).toEqual(["C"]);
  await button(page, "Delete the deck").dblclick({ delay: 100 });
  expect(await storedDecks(page)).toEqual(["One: ABC", "Two: ABC"]);

  await button(page, "Move down").dblclick();
  await expect.poll(() => titles(page)).toEqual(["B", "C", "A"]);
  for (let undone = 0; undone < 3; undone++) await button(page, "Undo").click();
  expect(await storedDecks(page)).toEqual(["One: ABC", "Two: BCA", "Three: ABC"]);
  expect(await button(page, "Undo").count()).toBe(0);
});

test("on full storage two tabs warn, and keep their changes until there is room", async () => {
  const first = await openDecks("One");
  const second = await secondTab(first);
  await fillStorage(first);
  await field(first, "Deck title").fill("One more");
  await field(second, "Title").fill("A+");
  for (const tab of [first, second]) {
    await expectText(tab.getByRole("alert")).toContain("storage is full");
  }
  expect(await refuseToLeave(first)).toBe("beforeunload");
  await freeStorage(second);
  await expect.poll(() => storedDecks(first)).toEqual(["One more: A+BC"]);
});

test("a deck says whether it has been exported since it last changed", async () => {
  const page = await openDecks("One");
  const state = expectText(page.locator(".export-state"));
  await state.toMatch(/^Exported/);
  await page.getByRole("slider", { name: "The clicker" }).fill("9");
  await state.toMatch(/^Not exported/);
  await exported(page, "Deck file");
  await page.reload();
  await state.toMatch(/^Exported/);
});

test("the whole slides of a cut-off copy or file are kept, and only text is imported", async () => {
  const page = await openDecks("One");
  await page.goto(`${siteUrl}icon.svg`);
  await page.evaluate(
    (key) => localStorage.setItem(key, localStorage[key].slice(0, -9)),
    STORAGE_KEY,
  );
  await page.goBack();
  await button(page, "Discard it").click();
  expect(await storedDecks(page)).toEqual(["One: AB"]);

  const file = deckFile("Café", ["X", "Y"]);
  await importFile(page, Buffer.from(file, "latin1"));
  await expectText(page.locator(".deck-status")).toContain(
    "mine.json was not imported: it is not text",
  );
  await importFile(page, Buffer.from(`\ufeff${file.slice(0, -9)}`, "utf16le"));
  await button(page, "Import what can be read").click();
  expect(await storedDecks(page)).toEqual(["One: AB", "Café: X"]);
});

test("a private key gets into no deck, by typing, by import or in a scene", async () => {
  const { privateKey } = generateKeyPairSync("ed25519");
  const pem = privateKey.export({ type: "pkcs8", format: "pem" });
  const page = await openDecks("One");
  for (const name of ["Deck title", "Title", "Notes"]) await field(page, name).fill(pem);
  await expectText(page.getByRole("alert").first()).toContain("private key");
  const hex = privateKey.export({ type: "pkcs8", format: "der" }).toString("hex");
  await field(page, "Notes").fill(hex);
  const slides = [
    { title: "K", notes: pem, scene: `#/lab/arch2-toy?m=${encodeURIComponent(pem)}` },
  ];
  await importFile(page, JSON.stringify({ ...JSON.parse(deckFile("Two", [])), slides }));
  await expectText(page.locator(".deck-status")).toContain("A private key was left out");
  expect(await storedDecks(page)).toEqual(["One: ABC", "Two: K"]);

  await page.goto(`${siteUrl}#/lab/arch2-1024?x=0x${hex}&y=1`);
  await modelIsOpen(page, "arch2-1024");
  await saveScene(page, "L");
  expect(await storedDecks(page)).toEqual(["One: ABC", "Two: KL"]);
  const stored = await page.evaluate(() => JSON.stringify(localStorage));
  for (const trace of ["MC4CAQAw", hex.slice(-32)]) expect(stored).not.toContain(trace);
});
