import { expect, test } from "vitest";
import { expectText, openLab, shownCycle } from "../support/browser.ts";

function markTitled(page, title) {
  return page.locator(".stage .mark", { has: page.locator(`title:text-is("${title}")`) });
}

test("a 256-point transform opens down to one block and one butterfly", async () => {
  const page = await openLab("ssma-full-3072?view=butterflies");
  const stage = page.locator(".stage");
  await expectText(stage).toContain("16 columns of 16 points");

  await markTitled(page, "Position 37: open column 5").click();
  await expectText(stage).toContain("Pass 3: positions 64 apart");

  // Column 5's last butterfly of pass 3 is in step 7 of 16, and leaves the unit 3 cycles later.
  await stage.locator('.symbol.block[data-selects="butterfly:0,3"]').click();
  await expect.poll(() => shownCycle(page)).toBe(257 + 7 + 3);

  await markTitled(page, "Show the inside of this butterfly").click();
  await expectText(stage).toContain("Add, shift and add");
  await expect.poll(() => stage.getByText("[53, 117, 181, 245]").count()).toBe(3);
});

test("the dataflow turns to the carries while they are resolved", async () => {
  const page = await openLab("ntt16-ctfnt-toy?view=dataflow&cycle=82");
  await expectText(page.locator(".stage")).toContain("Coefficients into digits");
});
