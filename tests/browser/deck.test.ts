import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { READY_DECKS } from "../../web/src/app/deck/ready-decks.ts";
import { expectAccessible } from "../support/accessibility.ts";
import {
  button,
  choose,
  expectText,
  field,
  newPage,
  openLab,
  shownCycle,
  siteUrl,
} from "../support/browser.ts";
import { legibilityFindings } from "../support/legibility.ts";
import { openPresenter, presenterIsReady } from "../support/presenter.ts";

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

function importText(page, text) {
  const file = { name: "week.json", mimeType: "application/json", buffer: Buffer.from(text) };
  return page.locator("input[type=file]").setInputFiles(file);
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
  expect(JSON.parse(file).slides).toMatchObject([
    { title: "Second", scene: expect.stringContaining("x=21&y=27&m=29&cycle=7") },
    { title: "First", notes: MARKUP, until: 9 },
  ]);

  const other = await newPage();
  await other.goto(`${siteUrl}#/deck`);
  await importText(other, file.replace('"version": 1', '"version": 2'));
  await expectText(other.locator(".deck-status")).toContain("not imported: it has version 2");
  await importText(other, file);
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
  await page.keyboard.press("n");
  await expectText(page.getByRole("complementary", { name: "Notes" })).toContain("polynomial");
  await expectAccessible(page);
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
  await importText(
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
