import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { expectAccessible } from "../support/accessibility.ts";
import { button, expectText, field, newPage, siteUrl } from "../support/browser.ts";
import {
  card,
  enter,
  exportedFile,
  openWith,
  PROGRESS_KEY,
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

async function storedFile(page) {
  return JSON.parse(await storedText(page));
}

function importText(page, text) {
  const file = { name: "mine.json", mimeType: "application/json", buffer: Buffer.from(text) };
  return page.locator("input[type=file]").setInputFiles(file);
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
  const newer = '{"version":2,"answers":"of another shape"}';
  const page = await openWith(LESSON, newer);
  await expectText(page.getByRole("alert")).toContain("newer release");
  const { seed } = JSON.parse(await contentOf(await exportedFile(page, "Export now")));
  await solve(page, "small-power", seed);
  expect(await storedText(page)).toBe(newer);
});

test("full storage keeps what it had, and takes the rest once there is room", async () => {
  const page = await openWith(LESSON);
  const before = await storedText(page);
  await page.evaluate(() => {
    let filler = "";
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        localStorage.setItem("filler", filler + "x".repeat(size));
        filler += "x".repeat(size);
      } catch {
        // Half as much may still fit.
      }
    }
  });
  await solve(page, "small-power");
  await expectText(page.getByRole("alert")).toContain("storage is full");
  expect(await storedText(page)).toBe(before);

  await page.evaluate(() => localStorage.removeItem("filler"));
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
  const [second] = await Promise.all([
    first.waitForEvent("popup"),
    first.evaluate(() => void window.open(location.href)),
  ]);
  const { seed } = await storedFile(first);
  await solve(second, "count-products", seed);
  await solve(first, "small-power", seed);
  for (const tab of [first, second]) {
    await expectText(tab.locator(".exercises-summary")).toContain("2 of 3 solved");
  }
  expect(Object.keys((await storedFile(second)).exercises)).toHaveLength(2);
});

test("answers are exported, merged, and replaced only after a question", async () => {
  const fileWith = async (seed, id) =>
    JSON.stringify(answerFile(seed, "", { [id]: rightMoves(await puzzleOf(id, seed)) }));
  const page = await openWith("progress", await fileWith(SEED, "small-power"));
  const total = expectText(page.locator(".progress-total strong"));
  await field(page, "Your name").fill("=Zoë <b>");
  await expectAccessible(page);

  await importText(page, "{ not JSON");
  await expectText(page.getByRole("status")).toContain("mine.json cannot be read");
  // Its stored scores are 0, so the count shows that an import is marked afresh.
  await importText(page, await fileWith(SEED, "count-products"));
  await total.toBe("2");
  const download = await exportedFile(page);
  const exported = await contentOf(download);
  expect(download.suggestedFilename()).toMatch(/^modmul-answers-Zo.*-b\.json$/);

  await importText(page, await fileWith(seedOf(43), "read-the-key"));
  await button(page, "Cancel").click();
  expect(await storedFile(page)).toEqual(JSON.parse(exported));
  await button(page, "Start afresh").click();
  await button(page, "Delete my answers").click();
  await total.toBe("0");
  expect((await storedFile(page)).seed).not.toBe(SEED);

  await importText(page, exported);
  await total.toBe("2");
  expect(await field(page, "Your name").inputValue()).toBe("=Zoë <b>");
});
