import { expect, test } from "vitest";
import {
  button,
  expectAccessible,
  expectText,
  modelIsOpen,
  openLab,
  openPresenter,
  presenterIsReady,
  readout,
  shownCycle,
} from "../support/browser.ts";

const covers = (page) => page.locator(".stage text", { hasText: /^\?$/ });

test("a scene goes from the workbench to a clicker, and back where it was left", async () => {
  const page = await openLab(
    "arch2-toy?x=21&y=27&m=29&cycle=5&view=dataflow&flip=pe[1].core.low_q:0@6",
  );
  await button(page, "Present").click();
  await presenterIsReady(page);
  await expectText(page.getByRole("heading")).toBe("Architecture 2: Dataflow");
  for (const key of ["PageDown", "ArrowRight", "ArrowDown", "PageUp"])
    await page.keyboard.press(key);
  expect(await shownCycle(page)).toBe(7);
  await expectText(page.locator(".present-trouble")).toBe("Wrong since 6");
  await expectAccessible(page);

  for (const key of ["b", "."]) {
    await page.keyboard.press(key);
    expect(await button(page, "Show the screen again").boundingBox()).toMatchObject({
      width: 1280,
      height: 720,
    });
    await page.keyboard.press("PageDown");
    expect(await button(page, "Show the screen again").count()).toBe(0);
  }
  await expect.poll(() => page.url()).toMatch(/#\/present\/.*cycle=7/);
  await page.keyboard.press("Escape");
  await modelIsOpen(page, "arch2-toy");
  expect(page.url()).toMatch(/#\/lab\/.*cycle=7&view=dataflow.*flip=/);
  await expect.poll(() => page.evaluate(() => document.fullscreenElement)).toBe(null);
});

test("new values are hidden until the next click, or just the one that is selected", async () => {
  const page = await openPresenter("present/arch2-toy?x=21&y=27&m=29&cycle=4");
  const xRegister = readout(page, "operands.x_q");
  await page.keyboard.press("q");
  await page.keyboard.press("PageDown");
  expect(await shownCycle(page)).toBe(5);
  expect(await covers(page).count()).toBeGreaterThan(3);
  expect(await xRegister.count()).toBe(0);
  await expectText(page.locator(".narration")).toContain("What comes next?");

  await page.keyboard.press("PageDown");
  expect(await shownCycle(page)).toBe(5);
  expect(await covers(page).count()).toBe(0);
  await expectText(xRegister.locator("text")).toBe("10");

  await xRegister.click();
  await page.keyboard.press("PageDown");
  expect(await covers(page).count()).toBe(1);
  await page.keyboard.press("q");
  await expectText(xRegister.locator("text")).toBe("5");
});
