import { expect, test } from "vitest";
import { button, expectText, field, openLab, shownCycle, siteUrl } from "../support/browser.ts";
import { openWith, storedText } from "../support/exercise-page.ts";

test("a double click on Check, or a held Enter, records one answer", async () => {
  const id = "montgomery-product";
  const page = await openWith(`exercises/montgomery/${id}`);
  const answers = async () => JSON.parse(await storedText(page)).exercises[id].log.length;
  await field(page, "The result").fill("100000");
  await button(page, "Check").dblclick();
  expect(await answers()).toBe(1);
  await field(page, "The result").fill("100001");
  for (let repeat = 0; repeat < 3; repeat++) await page.keyboard.down("Enter");
  await page.keyboard.up("Enter");
  expect(await answers()).toBe(2);
  expect(await field(page, "The result").inputValue()).toBe("100001");
});

test("a double click on Inject flips once, and one on a step button steps twice", async () => {
  const page = await openLab("arch2-toy?cycle=6&tool=faults");
  await page.getByLabel("Register or memory word").fill("pe[1].low");
  await button(page, "Inject").dblclick();
  await expect.poll(() => page.getByRole("button", { name: /^Remove pe/ }).count()).toBe(1);
  await button(page, "Next cycle").dblclick();
  await expect.poll(() => shownCycle(page)).toBe(8);
  expect(await page.getByRole("button", { name: /^Remove pe/ }).count()).toBe(1);
});

test("a double click leaves open the dialog or menu that it opens", async () => {
  const page = await openWith("progress");
  await button(page, "Start afresh").dblclick({ delay: 100 });
  await button(page, "Cancel").hover();
  await page.mouse.click(5, 700);
  await page.getByRole("dialog").waitFor({ state: "detached" });
  await page.goto(`${siteUrl}#/deck`);
  await button(page, "Export").dblclick({ delay: 100 });
  await expectText(page.getByRole("menu")).toContain("Deck file");
});
