import { expect, test } from "vitest";
import { figuresOf, partToShow } from "../../web/src/designs/figures.ts";
import {
  modelIsOpen,
  newPage,
  openLab,
  openPresenter,
  presenterIsReady,
  siteUrl,
} from "../support/browser.ts";
import { figureFits, legibilityFindings } from "../support/legibility.ts";
import { exampleRun, load, TOYS } from "../support/models.ts";

const FAMILIES = [...new Set(TOYS.map(({ family }) => family))];

test.each(FAMILIES)("every figure of the %s toys can be read in a hall", async (family) => {
  const page = await newPage();
  const findings = [];
  for (const info of TOYS.filter((toy) => toy.family === family)) {
    const multiplier = await load(info.id);
    const run = exampleRun(multiplier);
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
  expect(findings.join("\n")).toBe("");
});

test.each(FAMILIES)("in the workbench, the figures of the %s toys fit", async (family) => {
  const page = await newPage();
  const findings = [];
  for (const { id } of TOYS.filter((toy) => toy.family === family)) {
    await page.goto(`${siteUrl}#/lab/${id}`);
    await modelIsOpen(page, id);
    await page.evaluate(() => document.fonts.ready);
    for (const tab of await page.getByRole("tablist", { name: "Figures" }).getByRole("tab").all()) {
      await tab.click();
      await page.locator(".stage .mark").first().waitFor({ state: "attached" });
      const [{ smallest, cut, hasOverview }] = await page.evaluate(figureFits);
      const name = `${id}, ${await tab.textContent()}`;
      if (smallest < 11.99) findings.push(`${name} has a label of ${smallest} px`);
      if (cut.length > 0 || hasOverview) findings.push(`${name} is not whole: ${cut}`);
    }
  }
  expect(findings.join("\n")).toBe("");
});

test.each(["tool=waves", "view=dataflow,schedule", "view=dataflow,schedule&tool=waves"])(
  "with %s, a figure is whole, or has an overview and shows the activity",
  async (query) => {
    const page = await openLab(`arch2-toy?cycle=9&${query}`);
    const isFit = ({ smallest, cut, hasOverview, showsActivity }) =>
      smallest > 11.99 && showsActivity && (cut.length === 0 || hasOverview);
    await expect
      .poll(async () => (await page.evaluate(figureFits)).filter((one) => !isFit(one)))
      .toEqual([]);
  },
);

test("a wide toy folds the side panels, but not while they have a fault to report", async () => {
  const sound = await openLab("arch2-toy-16");
  expect(await sound.locator("aside").count()).toBe(0);
  // In a narrow window they stand below it.
  await sound.setViewportSize({ width: 800, height: 720 });
  await sound.locator("aside").waitFor();
  const faulty = await openLab("arch2-toy-16?flip=pe[1].core.low_q:0@8");
  await faulty.locator("aside .divergence").waitFor();
  await faulty.locator(".minimap").waitFor();
});

test("the overview of a long table hides none of its values", async () => {
  const page = await openLab("mlkem-bf4?view=dataflow&cycle=1621");
  const map = await page.locator(".minimap svg").boundingBox();
  const ends = await page
    .locator(".stage .readout text")
    .evaluateAll((values) => values.map((value) => value.getBoundingClientRect().right));
  expect(ends.length).toBeGreaterThan(50);
  expect(Math.max(...ends)).toBeLessThan(map.x);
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
