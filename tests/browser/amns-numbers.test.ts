import { expect, test } from "vitest";
import { button, expectText, newPage, region, siteUrl } from "../support/browser.ts";

test("the explainer follows its sliders and its table", async () => {
  const page = await newPage();
  await page.goto(`${siteUrl}#/tools/amns-numbers`);
  const valueOfA = page.getByRole("status", { name: "The value of A" });
  await expectText(valueOfA).toContain("= 43 ≡ 5 (mod 19)");

  await page.getByRole("slider", { name: "a0" }).fill("-31");
  await expectText(valueOfA).toContain("1·49 − 1·7 − 31·1 = 11 ≡ 11 (mod 19)");
  await button(page, "X + 1").click();
  await expectText(valueOfA).toContain("≡ 8 (mod 19)");

  // B stands for 1, and 8·1 ≡ 3·256 (mod 19).
  await expectText(page.getByRole("row", { name: /^S = / })).toContain("3 ≡ 8·1 / 256");
  const lowBits = region(page, "The low bits cancel").locator(".total .low");
  expect(await lowBits.allTextContents()).toEqual(["00000000", "00000000", "00000000"]);

  await button(page, "ρ = 3").click();
  expect(await page.locator(".residue-table button").count()).toBe(125);
});

test("the paper's comparison is there, labelled as a quotation", async () => {
  const page = await newPage();
  await page.goto(`${siteUrl}#/tools/amns-compared`);
  const table = page.getByRole("table", { name: "Quoted from the paper's Table 8" });
  await expectText(table.getByRole("row", { name: /CIOS.* 128 / })).toContain("591.9");
  expect(await page.getByRole("table", { name: /^Quoted/ }).count()).toBe(3);
});
