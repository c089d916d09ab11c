import { readFileSync } from "node:fs";
import { parse } from "csv-parse/sync";
import { expect, test } from "vitest";
import {
  button,
  expectAccessible,
  expectText,
  field,
  modelIsOpen,
  newPage,
  siteUrl,
} from "../support/browser.ts";

test("a sweep guesses, measures, cancels, saves and opens the workbench", async () => {
  const page = await newPage();
  await page.goto(`${siteUrl}#/compare/sweep?w=4&p=2`);
  await field(page, "Operand bits").fill("many");
  await expectText(page.getByRole("alert")).toContain("The width must be a whole number");
  await field(page, "m").fill("65533");
  await expectText(page.getByRole("main")).toContain("It needs an odd prime m.");
  const name = "Arch. 1 N=16 W=4 P=2";
  const row = page.getByRole("row").filter({ has: page.getByRole("link", { name }) });
  await expectText(row).toContain("≈ 41");
  await expectAccessible(page);

  await page.getByRole("button", { name: /^Measure all/ }).click();
  await button(page, "Cancel").click();
  await button(page, `Measure ${name}`).click();
  await expectText(row).toContain("On the Pareto front");

  const [saved] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "Save as CSV").click(),
  ]);
  const records = parse(readFileSync(await saved.path()), { columns: true, bom: true });
  expect(records.filter(({ measured }) => measured === "yes")).toMatchObject([
    { design: "arch1", parameters: "N=16 W=4 P=2", compute: "41", pareto: "yes" },
  ]);

  await page.evaluate("scrollTo(0, 0)");
  const mark = page.locator(".chart .markers > *");
  await mark.hover({ force: true });
  await expectText(page.locator('[aria-label="tip"]')).toContain("Measured: 41 cycles");
  await mark.click({ force: true });
  await modelIsOpen(page, "arch1-1024");
  expect(BigInt(await field(page, "m").inputValue())).toBe(65533n);
  await page.goBack();
  await expectText(row).toContain("On the Pareto front");

  await page.setViewportSize({ width: 375, height: 700 });
  await expect.poll(() => page.evaluate("document.documentElement.scrollWidth")).toBe(375);
});
