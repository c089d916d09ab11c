import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import {
  button,
  expectAccessible,
  expectText,
  field,
  newPage,
  secondTab,
  siteUrl,
} from "../support/browser.ts";
import {
  card,
  enter,
  exportedFile,
  fillStorage,
  freeStorage,
  importFile,
  openWith,
  PROGRESS_KEY,
  refuseToLeave,
  SEED,
  settled,
  standing,
  storedText,
} from "../support/exercise-page.ts";
import { answerFile, puzzleOf, rightMoves, seedOf } from "../support/exercises.ts";

const LESSON = "exercises/why-modmul";

async function solve(page, id, seed = SEED) {
  const { label, answer } = await puzzleOf(id, seed);
  await enter(card(page, id), { [label]: answer });
  await expectText(standing(page, id)).toContain("Solved");
}

async function contentOf(download) {
  return readFileSync(await download.path(), "utf8");
}

async function fileWith(seed, ...ids) {
  const moves = ids.map(async (id) => [id, rightMoves(await puzzleOf(id, seed))]);
  return JSON.stringify(answerFile(seed, "", Object.fromEntries(await Promise.all(moves))));
}

async function storedFile(page) {
  return JSON.parse(await storedText(page));
}

test("damaged storage is kept aside, and work goes on and survives a reload", async () => {
  const damaged = '{"format":"modmul-lab-answers","version":1,"name":"Half of a fi';
  const page = await openWith(LESSON, damaged);
  await expectText(page.getByRole("alert")).toContain("damaged");
  await solve(page, "small-power", (await storedFile(page)).seed);
  await page.reload();
  await expectText(standing(page, "small-power")).toContain("Solved");
  expect(await contentOf(await exportedFile(page, "Download the damaged copy"))).toBe(damaged);
  await button(page, "Discard it").click();
  expect(await storedText(page, `${PROGRESS_KEY}:damaged:0`)).toBeNull();
});

test("a newer release's progress is left as it is", async () => {
  const newer = '{"version":3,"answers":"of another shape"}';
  const page = await openWith(LESSON, newer);
  await expectText(page.getByRole("alert")).toContain("newer release");
  const { seed } = JSON.parse(await contentOf(await exportedFile(page, "Export now")));
  await solve(page, "small-power", seed);
  expect(await storedText(page)).toBe(newer);
});

test("full storage keeps what it had, and takes the rest once there is room", async () => {
  const page = await openWith(LESSON);
  const before = await storedText(page);
  await fillStorage(page);
  await solve(page, "small-power");
  await expectText(page.getByRole("alert")).toContain("storage is full");
  expect(await storedText(page)).toBe(before);

  expect(await refuseToLeave(page)).toBe("beforeunload");
  await freeStorage(page);
  await solve(page, "count-products");
  expect(Object.keys((await storedFile(page)).exercises)).toEqual([
    "small-power",
    "count-products",
  ]);
  expect(await page.getByRole("alert").count()).toBe(0);
});

test("with storage blocked, the work can still be done and exported", async () => {
  const page = await newPage();
  await page.addInitScript(() => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Access is denied.", "SecurityError");
      },
    });
  });
  await page.goto(`${siteUrl}#/${LESSON}`);
  await expectText(page.getByRole("alert")).toContain("blocks");
  const exported = async () => JSON.parse(await contentOf(await exportedFile(page, "Export now")));
  await solve(page, "small-power", (await exported()).seed);
  expect((await exported()).exercises["small-power"].score).toBe(1);
});

test("two tabs ask the same, see each other's answers and keep both", async () => {
  const first = await newPage();
  await first.goto(`${siteUrl}#/${LESSON}`);
  await settled(first);
  const second = await secondTab(first);
  const { seed } = await storedFile(first);
  await solve(second, "count-products", seed);
  await solve(first, "small-power", seed);
  for (const tab of [first, second]) {
    await expectText(tab.locator(".exercises-summary")).toContain("2 of 3 solved");
  }
  expect(Object.keys((await storedFile(second)).exercises)).toHaveLength(2);
});

test("answers are exported, merged, and replaced only after a question", async () => {
  const page = await openWith("progress", await fileWith(SEED, "small-power"));
  const total = expectText(page.locator(".progress-total strong"));
  await field(page, "Your name").fill("=Zoë <b>");
  await expectAccessible(page);

  await importFile(page, "{ not JSON");
  await expectText(page.getByRole("status")).toContain("mine.json was not imported");
  // Its stored scores are 0, so the count shows that an import is marked afresh.
  await importFile(page, await fileWith(SEED, "count-products"));
  await total.toBe("2");
  const download = await exportedFile(page);
  const exported = await contentOf(download);
  expect(download.suggestedFilename()).toMatch(/^modmul-answers-Zo.*-b\.json$/);

  await importFile(page, await fileWith(seedOf(43), "read-the-key"));
  await button(page, "Cancel").click();
  expect(await storedFile(page)).toEqual(JSON.parse(exported));
  await button(page, "Start afresh").click();
  await button(page, "Delete my answers").click();
  await total.toBe("0");
  expect((await storedFile(page)).seed).not.toBe(SEED);

  await importFile(page, exported);
  await total.toBe("2");
  expect(await field(page, "Your name").inputValue()).toBe("=Zoë <b>");
});

test.for(["exercises", "learn"])(
  "under %s, full storage is said where the student is",
  async (part) => {
    const page = await openWith(`${part}/montgomery`);
    await fillStorage(page);
    await solve(page, "montgomery-product");
    await page.locator(".exercise").last().getByRole("button", { name: "Run" }).focus();
    for (const shown of [page.getByText("storage is full"), page.getByText("Not exported")]) {
      const { y, height } = await shown.boundingBox();
      expect(y).toBeGreaterThanOrEqual(0);
      expect(y + height).toBeLessThan(720);
    }
    await expectAccessible(page);
  },
);

test("two tabs that opened on full storage both keep their answers once there is room", async () => {
  const first = await newPage();
  await first.goto(`${siteUrl}icon.svg`);
  await fillStorage(first);
  await first.goto(`${siteUrl}#/${LESSON}`);
  const { seed } = JSON.parse(await contentOf(await exportedFile(first, "Export now")));
  await solve(first, "small-power", seed);
  const second = await secondTab(first);
  const question = (tab) => card(tab, "small-power").locator("dl").textContent();
  await expect.poll(() => question(second)).toBe(await question(first));
  await solve(second, "count-products", seed);

  await freeStorage(second);
  for (const tab of [first, second]) {
    await expectText(tab.locator(".exercises-summary")).toContain("2 of 3 solved");
    await expect.poll(() => tab.getByRole("alert").count()).toBe(0);
  }
  await first.reload();
  await expectText(first.locator(".exercises-summary")).toContain("2 of 3 solved");
});

test("a cut-off copy gives its whole answers, which outlast its discarding on full storage", async () => {
  const cut = (await fileWith(SEED, "small-power", "count-products")).slice(0, -12);
  const page = await newPage();
  await page.goto(`${siteUrl}icon.svg`);
  await page.evaluate(([key, text]) => localStorage.setItem(key, text), [PROGRESS_KEY, cut]);
  await fillStorage(page);
  await page.goto(`${siteUrl}#/progress`);
  const total = expectText(page.locator(".progress-total strong"));
  await total.toBe("1");
  expect(await storedText(page)).toBe(cut);
  await button(page, "Discard it").click();
  await expect.poll(() => page.getByRole("alert").count()).toBe(0);
  await page.reload();
  await total.toBe("1");
  expect((await storedFile(page)).seed).toBe(SEED);
});

test("an import keeps the name, is decoded strictly, and can be salvaged", async () => {
  const page = await openWith("progress");
  const [name, status] = [field(page, "Your name"), expectText(page.getByRole("status"))];
  const total = expectText(page.locator(".progress-total strong"));
  await name.fill("Ada");
  const text = await fileWith(seedOf(43), "small-power", "count-products");
  await importFile(page, text.slice(0, -12));
  await status.toMatch(/not valid JSON at column \d+/);
  await button(page, "Import what can be read").click();
  await total.toBe("1");
  expect(await name.inputValue()).toBe("Ada");

  await name.fill("");
  const named = text.replace('"name":""', '"name":"José Müller"');
  await importFile(page, Buffer.from(named, "latin1"));
  await status.toContain("mine.json was not imported: it is not text in UTF-8");
  await importFile(page, Buffer.from(`\ufeff${named}`, "utf16le"));
  await total.toBe("2");
  expect(await name.inputValue()).toBe("José Müller");
});

test("the first answer asks for persistent storage, and the page knows what is exported", async () => {
  const page = await openWith(LESSON);
  await page.evaluate("window.asked = 0; navigator.storage.persist = async () => ++asked; 0");
  const state = expectText(page.locator(".export-state"));
  await solve(page, "small-power");
  expect(await page.evaluate("asked")).toBe(1);
  await state.toMatch(/^Not exported/);
  await page.getByRole("link", { name: "Your progress" }).click();
  await exportedFile(page);
  await page.goBack();
  await page.reload();
  await state.toMatch(/^Exported/);
  await solve(page, "count-products");
  await state.toMatch(/^Not exported/);
});

test("the answers and the deck that the first release wrote open whole", async () => {
  const answers = readFileSync("tests/released/answers.json", "utf8");
  const page = await openWith("progress", answers);
  await expectText(page.locator(".progress-total strong")).toBe("17");
  expect(await page.getByRole("alert").count()).toBe(0);
  expect(JSON.parse(await contentOf(await exportedFile(page)))).toEqual(JSON.parse(answers));

  const deck = readFileSync("tests/released/deck.json", "utf8");
  await page.goto(`${siteUrl}#/deck`);
  await button(page, "Copy to edit").waitFor();
  await importFile(page, deck);
  await field(page, "Deck title").waitFor();
  const { decks } = JSON.parse(await storedText(page, "modmul-lab:decks"));
  expect(decks).toMatchObject([{ title: "Week 3", slides: JSON.parse(deck).slides }]);
});
