import { expect, test } from "vitest";
import { expectText, openLab, shownCycle } from "../support/browser.ts";

test("a column of the 1024-point transform opens down to one PE", async () => {
  const page = await openLab("strassen-8192?view=butterflies");
  const stage = page.locator(".stage");
  const block = (text) => stage.locator(".block", { hasText: text });

  await stage.locator('[data-selects="line:0,12"]').click();
  await expect.poll(() => shownCycle(page)).toBe(5633 + 4 * 12 + 9);
  await block("Open column 12").click();
  await expectText(stage).toContain("column 12");
  // The G blocks are in the lower half.
  await page.mouse.move(20, 550);
  await page.locator(".stage.pans").waitFor();
  await page.mouse.down();
  await page.mouse.move(20, 50, { steps: 10 });
  await page.mouse.up();
  await stage.locator('[data-selects="use:12,2"]').first().click();
  await block("Open the 16-point block").last().click();
  await expectText(stage).toContain("The 16-point block: G(lo) of column 12");
  await block("Open PE 5").click();
  await expectText(stage).toContain("output 5: G(lo) of column 12");
});

test("the banks say what this cycle reads and writes", async () => {
  const page = await openLab("strassen-toy?view=memory&cycle=93");
  const stage = page.locator(".stage");
  await expectText(stage).toContain("Reads row 3: 4 words, one from each bank.");
  // Each word is drawn twice: in the square, and in its bank.
  expect(await stage.locator(".readout.tone-near").count()).toBe(2 * 4);
  expect(await stage.locator(".readout.tone-active").count()).toBe(2 * 1);
});
