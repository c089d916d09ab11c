import { emptyAnswerFile } from "../../web/src/exercises/answer-file.ts";
import { button, field, newPage, siteUrl } from "./browser.ts";
import { seedOf } from "./exercises.ts";

export const PROGRESS_KEY = "modmul-lab:progress";
export const SEED = seedOf(42);

export function settled(page) {
  return page.waitForFunction(
    () => document.querySelector("main") && !document.querySelector("[aria-busy=true]"),
  );
}

/** Opens `#/<route>` in a browser whose storage holds `stored`: by default, a known seed. */
export async function openWith(
  route,
  stored = JSON.stringify(emptyAnswerFile(SEED)),
  options = {},
) {
  const page = await newPage(options);
  await page.goto(`${siteUrl}icon.svg`);
  await page.evaluate(([key, text]) => localStorage.setItem(key, text), [PROGRESS_KEY, stored]);
  await page.goto(`${siteUrl}#/${route}`);
  await settled(page);
  return page;
}

export function storedText(page, key = PROGRESS_KEY) {
  return page.evaluate((name) => localStorage.getItem(name), key);
}

export function card(page, id) {
  return page.locator(`[data-exercise="${id}"]`);
}

export function standing(page, id) {
  return card(page, id).locator(".standing");
}

/** Fills an exercise's fields, and submits them with Enter. */
export async function enter(exercise, values) {
  for (const [name, value] of Object.entries(values))
    await field(exercise, name).fill(String(value));
  await exercise.page().keyboard.press("Enter");
}

export async function exportedFile(page, name = "Export answers") {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return download;
}

/** Leaves no room in `localStorage` for even one more character. */
export function fillStorage(page) {
  return page.evaluate(() => {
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
}

export function freeStorage(page) {
  return page.evaluate(() => localStorage.removeItem("filler"));
}

/** Tries to reload, and chooses to stay when the page asks. */
export async function refuseToLeave(page) {
  const asked = page.waitForEvent("dialog");
  await page.evaluate(() => void setTimeout(() => location.reload()));
  const dialog = await asked;
  await dialog.dismiss();
  return dialog.type();
}

export function importFile(page, content) {
  const file = { name: "mine.json", mimeType: "application/json", buffer: Buffer.from(content) };
  return page.locator("input[type=file]").first().setInputFiles(file);
}
