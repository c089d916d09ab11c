import { expect } from "vitest";
import { button, region } from "./browser.ts";

export const EDITS_KEY = "modmul-lab:edits";

export function editorText(page) {
  return page.getByRole("textbox", { name: /^Text of / });
}

export async function openFile(page, name) {
  const files = page.getByRole("combobox", { name: "File" });
  await button(page, "Edit").or(files).waitFor();
  if (await button(page, "Edit").isVisible()) await button(page, "Edit").click();
  await files.selectOption(await files.locator(`option[value$="/${name}"]`).getAttribute("value"));
  await page.getByRole("textbox", { name: new RegExp(`^Text of .*/${name}`) }).waitFor();
}

/** Through the editor's own search, since it draws only the lines in view. */
export async function replace(page, old, text) {
  await editorText(page).press("ControlOrMeta+f");
  await page.getByRole("textbox", { name: "Find" }).fill(old);
  await page.getByRole("textbox", { name: "Find" }).press("End");
  await page.getByRole("textbox", { name: "Replace" }).fill(text);
  await page.getByRole("textbox", { name: "Replace" }).press("End");
  await button(page, "replace all").click();
  await button(page, "close").click();
}

export function expectBanner(page) {
  return expect.poll(() => region(page, "Edited RTL").allTextContents().then(String));
}

export function expectRemarks(page) {
  return expect.poll(() => page.getByRole("list", { name: "Errors and warnings" }).textContent());
}

/** Drops the carry into a PE of Architecture 2, and waits for that to run. */
export async function dropTheCarry(page) {
  await openFile(page, "speculative_pe.sv");
  await replace(page, " + (W + 2)'(carry_i)", "");
  await button(page, "Run").click();
  await expectBanner(page).toContain("First divergence");
}
