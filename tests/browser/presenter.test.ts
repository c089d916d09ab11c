import { expect, test } from "vitest";
import { figuresOf, partToShow } from "../../web/src/designs/figures.ts";
import { defaultOperands } from "../../web/src/designs/presets.ts";
import { runProduct } from "../../web/src/designs/product.ts";
import { expectAccessible } from "../support/accessibility.ts";
import {
  button,
  expectText,
  modelIsOpen,
  newPage,
  openLab,
  readout,
  shownCycle,
  siteUrl,
} from "../support/browser.ts";
import { legibilityFindings } from "../support/legibility.ts";
import { load, MODELS } from "../support/models.ts";
import { openPresenter, presenterIsReady } from "../support/presenter.ts";

const covers = (page) => page.locator(".stage text", { hasText: /^\?$/ });

const TOYS = MODELS.filter(({ toy }) => toy);
const FAMILIES = [...new Set(TOYS.map(({ family }) => family))];

test.each(FAMILIES)("every figure of the %s toys can be read in a hall", async (family) => {
  const page = await newPage();
  const findings = [];
  for (const info of TOYS.filter((toy) => toy.family === family)) {
    const multiplier = await load(info.id);
    const run = runProduct(multiplier, defaultOperands(info, multiplier.design));
    const { timeline } = run;
    const cycle = timeline.startOf("compute") + (timeline.cyclesIn("compute") >> 1);
    await page.goto(`${siteUrl}#/present/${info.id}?cycle=${cycle}`);
    await presenterIsReady(page, info.id);
    for (const figure of figuresOf(multiplier)) {
      expect(await page.title()).toContain(`: ${figure.title} ·`);
      const { home } = figure.draw(partToShow(figure, undefined, run.frame(cycle)), run.frame(0));
      const found = await page.evaluate(legibilityFindings, home !== undefined);
      findings.push(...found.map((finding) => `${info.id}, ${figure.id}: ${finding}`));
      await page.keyboard.press("v");
    }
  }
  expect(findings).toEqual([]);
});

test("on a larger screen, long numbers still fit their boxes", async () => {
  const page = await openPresenter("present/amns-semi-256?cycle=80");
  await page.setViewportSize({ width: 1920, height: 1080 });
  await expect
    .poll(async () => (await page.locator(".stage > svg").boundingBox()).width)
    .toBe(1920);
  expect(await page.evaluate(legibilityFindings)).toEqual([]);
});

test("the measurement finds small, overlapping and cut-off labels", async () => {
  const page = await openPresenter("present/arch2-toy");
  await page.evaluate(() => {
    const [small, moved, fixed, outside] = document.querySelectorAll(".stage .mark.text text");
    small.setAttribute("font-size", "12");
    for (const label of [moved, fixed]) {
      label.setAttribute("x", "400");
      label.setAttribute("y", "200");
    }
    outside.setAttribute("x", "-500");
  });
  const findings = (await page.evaluate(legibilityFindings)).join("\n");
  for (const fault of [/is 1\d\.\d px/, /overlaps/, /is cut off/]) expect(findings).toMatch(fault);
});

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
