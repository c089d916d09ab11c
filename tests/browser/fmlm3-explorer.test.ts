import { expect, test } from "vitest";
import {
  button,
  expectText,
  field,
  modelIsOpen,
  newPage,
  openLab,
  region,
  siteUrl,
} from "../support/browser.ts";

const SIZE = "Operand size in bits";

async function openExplorer(query = "") {
  const page = await newPage();
  await page.goto(`${siteUrl}#/tools/fmlm3-parameters${query}`);
  return page;
}

/** The cells of the set with P = 2^v. */
function setCells(page, v) {
  const rows = region(page, "Parameter sets")
    .locator("tbody")
    .nth(v - 1)
    .locator("tr");
  return expect.poll(async () => (await rows.first().locator("td").allTextContents()).join("|"));
}

test("the home page leads to the explorer, which opens on Table 4 and links to the models", async () => {
  const page = await newPage();
  await page.goto(siteUrl);
  await page.getByRole("link", { name: "Parameter explorer" }).click();
  await setCells(page, 7).toContain("7|128|16|2048|½|264 + 1|2|248 − 216|3, and 2|");
  const plot = page.getByRole("img", { name: "Ring size and length, against v" });
  expect(await plot.locator("circle").count()).toBe(2 * 11);
  await expectText(region(page, "Quoted complexity")).toContain("7P log2 P + 4P");
  await expectText(region(page, "Quoted comparison")).toContain("7,3377.9057,960");
  await page.getByRole("link", { name: "fmlm3-2048-p128-alg3-bf2" }).click();
  await modelIsOpen(page, "fmlm3-2048-p128-alg3-bf2");
});

test("the size lives in the link", async () => {
  const page = await openExplorer("?bits=3072&bist=1");
  await expectText(page.getByRole("alert")).toContain("unknown field");
  await setCells(page, 7).toContain("7|128|24|3072|½|264 + 1|2|248 − 216|2|");
  await field(page, SIZE).fill("1000");
  await setCells(page, 6).toContain("6|64|16|1024|1|");
  await page.reload();
  expect(await field(page, SIZE).inputValue()).toBe("1000");
  await region(page, "Fermat rings").getByRole("link", { name: "15104" }).click();
  await setCells(page, 8).toContain("8|256|59|15104|½|");
});

test("a bad size is named, and a good one brings the sets back", async () => {
  const page = await openExplorer("?bits=lots");
  await expectText(page.getByRole("alert")).toContain('from 4 to 1048576, not "lots"');
  expect(await region(page, "Parameter sets").count()).toBe(0);
  await button(page, "7680").click();
  await setCells(page, 7).toContain("7|128|60|7680|1|");
});

test("a modulus that shares a factor with R is refused, and its neighbour runs", async () => {
  const page = await openLab("fmlm3-toy");
  await field(page, "m").fill("65520");
  await page.getByText("share the factor 15").waitFor();
  await button(page, "Use m + 1").click();
  await expect.poll(() => field(page, "m").inputValue()).toBe("65521");
});

test("a click on a unit of the datapath opens it", async () => {
  const page = await openLab("fmlm3-toy?view=datapath");
  const unit = page.locator(".stage .unit.pickable", { hasText: "Open: Multiply-add unit" });
  await unit.click({ position: { x: 300, y: 14 } });
  await expectText(page.locator(".stage")).toContain("3 cores in place of 4");
});

test("the tab is named after the page on show, not after one that was left", async () => {
  const page = await newPage();
  for (const [address, title] of [
    ["offline", "Offline · Modmul Lab"],
    ["tools/fmlm3-parameters", "FMLM³ parameter explorer · Modmul Lab"],
    ["no-such-page", "Modmul Lab"],
  ]) {
    await page.goto(`${siteUrl}#/${address}`);
    await expect.poll(() => page.title()).toBe(title);
  }
});
