import { readFileSync } from "node:fs";
import { parse } from "csv-parse/sync";
import { describe, expect, test } from "vitest";
import results from "../../content/results.json";
import synthesis from "../../content/synthesis.json";
import {
  button,
  choose,
  expectAccessible,
  expectText,
  field,
  modelIsOpen,
  newPage,
  region,
  shownCycle,
  siteUrl,
  wholeNumber,
} from "../support/browser.ts";
import { figureFits } from "../support/legibility.ts";

const TOYS = "models=tenca-koc-toy,arch2-toy&x=21&y=27&m=29";

async function openRace(query = "", options = {}) {
  const page = await newPage(options);
  await page.goto(`${siteUrl}#/compare${query && "?"}${query}`);
  await page.locator('.race[aria-busy="false"]').waitFor();
  return page;
}

function standing(page, id) {
  return expectText(page.locator(`.race-statuses [data-model="${id}"]`));
}

function verdict(page) {
  return expectText(page.locator(".race-verdict"));
}

function sidewaysScroll(page) {
  return page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
}

describe("a race", () => {
  test("of four shows each figure at a legible size, where it is active", async () => {
    const page = await openRace("models=arch2-toy,arch1-toy,harris-toy,tenca-koc-toy&cycle=3");
    const isLegible = ({ smallest, hasOverview, showsActivity }) =>
      smallest > 11.99 && hasOverview && showsActivity;
    await expect
      .poll(async () => (await page.evaluate(figureFits)).map(isLegible))
      .toEqual([true, true, true, true]);
  });

  test("a racer keeps its size when its own design is chosen again", async () => {
    const page = await openRace("models=arch2-1024-w32,harris-1024");
    await button(page, "Design: Architecture 2").click();
    await page.getByRole("menuitem", { name: "Architecture 2 current" }).click();
    await choose(page, "Design: Harris", "McIvor");
    await expect.poll(() => page.url()).toContain("models=arch2-1024-w32,mcivor-1024");
  });

  test("opens ready, on one screen, and ends in one product on either axis", async () => {
    const page = await openRace();
    const fmlm3 = "fmlm3-1024-p64-alg3-bf2";
    for (const name of ["tenca-koc-1024", "arch2-1024", fmlm3, "Progress"]) {
      const { y, height } = await region(page, name).boundingBox();
      expect(y + height).toBeLessThanOrEqual(720);
    }
    await expectAccessible(page);

    await page.keyboard.press("End");
    await standing(page, "arch2-1024").toContain("2nd, 1,154 cycles");
    await verdict(page).toContain("All 3 reach x·y mod m");
    const [x, y, m] = await Promise.all(
      ["x", "y", "m"].map(async (name) => BigInt(await field(page, name).inputValue())),
    );
    const finals = [];
    for (const [id, factor] of [
      ["arch2-1024", 2n ** 1024n],
      [fmlm3, 2n ** 1024n - 1n],
    ]) {
      const numbers = region(page, id).locator(".race-narration .number");
      const result = await wholeNumber(page, numbers.first());
      expect((result * factor) % m).toBe((x * y) % m);
      expect(await wholeNumber(page, numbers.last())).toBe((x * y) % m);
      finals.push(result);
    }
    expect(finals[0]).not.toBe(finals[1]);

    await button(page, "Time").click();
    const microseconds = (1154 * synthesis.models["arch2-1024"].wholePeriod) / 1000;
    await standing(page, "arch2-1024").toContain(`${Number(microseconds.toPrecision(3))} µs`);
    await expectText(page.getByRole("note")).toContain("before routing");
  });

  test("plays, rewinds, restores from its link and opens in the workbench", async () => {
    const page = await openRace(TOYS);
    await page.setViewportSize({ width: 1920, height: 1080 });
    const figure = () => region(page, "arch2-toy").locator(".stage").textContent();
    for (let step = 0; step < 3; step++) await page.keyboard.press("ArrowRight");
    await standing(page, "arch2-toy").toContain("3 / 113 of 3 PEs busy");
    const atThree = await figure();

    await choose(page, "Speed", /^25$/);
    await button(page, "Play").click();
    await verdict(page).toContain(`Both reach x·y mod m = ${(21 * 27) % 29}`);
    expect(await figure()).not.toBe(atThree);
    await page.getByRole("slider").fill("3");
    await expect.poll(figure).toBe(atThree);

    await choose(region(page, "tenca-koc-toy").or(page.getByRole("menu")), "Figure", "Schedule");
    await button(page, "Share").click();
    const link = await field(page, "Link").inputValue();
    await expect.poll(() => page.url()).toBe(link);
    const other = await openRace(link.split("?")[1]);
    await standing(other, "tenca-koc-toy").toContain("3 / 16");
    await button(other, "Figure: Schedule").waitFor();

    await region(other, "arch2-toy").getByRole("link", { name: "Open in the workbench" }).click();
    await modelIsOpen(other, "arch2-toy");
    expect(await shownCycle(other)).toBe(7);
    expect(await field(other, "m").inputValue()).toBe("29");
  });

  test("says which racer cannot take the operands and why, and offers ways out", async () => {
    const page = await openRace("models=arch2-toy,fmlm3-toy,ntt16-ctfnt-toy&x=4&y=5&m=21");
    const refusal = (id) => expectText(region(page, id).getByRole("alert"));
    await refusal("fmlm3-toy").toMatch(/fmlm3-toy cannot take these operands.*\b3\b/);
    await button(page, "Finish").click();
    await verdict(page).toContain("Both reach x·y mod m = 20");
    await expectText(page.getByRole("note")).toContain("only multiply");
    await expectAccessible(page);

    await field(page, "m").fill("101");
    await refusal("arch2-toy").toContain("m has 7 bits, too wide for arch2-toy");
    await button(page, "Use arch2-toy-16").click();
    await standing(page, "arch2-toy-16").toContain("0 / ");

    await field(page, "m").fill("0");
    await refusal("fmlm3-toy").toContain("m is 0");
    await button(page, "Pick operands that all can take").first().click();
    await button(page, "Finish").click();
    await verdict(page).toContain("All 3 reach");

    await field(page, "x").fill("1.5");
    await page.locator('.race-operands [aria-invalid="true"]').waitFor();
  });

  test("searches for an AMNS's parameters, and says that a toy has no clock rate", async () => {
    const page = await openRace(`models=amns-seq-128,fmlm3-toy-tight&x=5&y=7&m=${2n ** 61n - 1n}`);
    await standing(page, "amns-seq-128").toContain("0 / 27");
    await button(page, "Finish").click();
    await verdict(page).toContain("Both reach x·y mod m = 0x23");

    await button(page, "Time").click();
    await expectText(page.getByRole("alert")).toContain(
      "No clock rate has been estimated for fmlm3-toy",
    );
    await button(page, "Race sizes that have one").click();
    await expectText(page.locator(".race-reading")).toContain("µs");
  });

  test("goes on without a model that fails to load, and takes it in on Retry", async () => {
    const page = await newPage({ serviceWorkers: "block" });
    await page.route(/arch2-toy.*\.wasm/, (route) => route.abort());
    await page.goto(`${siteUrl}#/compare?${TOYS}`);
    await expectText(page.getByRole("alert")).toContain("arch2-toy failed to load");
    await standing(page, "tenca-koc-toy").toContain("0 / 16");
    await page.unrouteAll();
    await button(page, "Retry").click();
    await standing(page, "arch2-toy").toContain("0 / 11");
  });

  test("takes and drops racers on a phone, and reports a damaged link", async () => {
    const page = await openRace(`${TOYS}&axis=%3Cb%3E`, { viewport: { width: 375, height: 700 } });
    await expectText(page.getByRole("alert")).toContain('axis "<b>"');
    await choose(page, "Add a racer", "McIvor");
    await choose(page, "Add a racer", "Harris");
    await standing(page, "harris-toy").toContain("0 / ");
    expect(await button(page, "Add a racer").count()).toBe(0);
    expect(await sidewaysScroll(page)).toBe(0);

    await button(page, "Remove harris-toy").click();
    await button(page, "Remove arch2-toy").click();
    expect(await page.getByRole("button", { name: /^Remove/ }).count()).toBe(0);
    await expect.poll(() => page.url()).toContain("models=tenca-koc-toy,mcivor-toy&");
  });
});

test("the results sort, explain, plot, link and save", async () => {
  const page = await newPage();
  await page.goto(`${siteUrl}#/compare/results`);
  const rows = region(page, "The table").locator("tbody tr");
  const ownSizes = Object.values(synthesis.models).filter(({ size }) => size);
  const count = Object.keys(results.models).length + ownSizes.length;
  await expect.poll(() => rows.count()).toBe(count);
  const plot = (name) => page.getByRole("figure", { name });
  const latencies = plot("Latency against operand size");
  const polynomial = Object.keys(results.models).filter((id) => /^ml(kem|dsa)/.test(id));
  expect(await latencies.locator(".markers > *").count()).toBe(count - polynomial.length);
  await expectText(latencies.locator('[aria-label="x-axis tick label"]')).toMatch(/^64.*8192$/);
  await latencies.locator(".markers > *").first().hover({ force: true });
  await expectText(latencies.locator('[aria-label="tip"]')).toMatch(/tenca-koc.*: [\d,]+ cycles/);
  await expectAccessible(page);

  await button(page, "Difference in cycles").click();
  await button(page, "Difference in cycles").click();
  await expectText(rows.first()).toMatch(/^strassen-.*2,1112,030\+81.*Table I/);
  await rows.filter({ hasText: "harris-1024" }).getByRole("button").first().click();
  await expectText(page.getByRole("dialog")).toContain("14 cycles more");
  await page.keyboard.press("Escape");

  await expectText(region(page, "Rankings")).toMatch(/Arch. 2 ÷ Tenca–Koç 1024 bitsLUTs0\.83×/);
  await button(page, "RSA-3072").click();
  await expectText(plot("Area × time")).toMatch(/FMLM³/);
  await choose(page, "Width", /^1024 bits/);

  await button(page, "Quoted time").click();
  await button(page, "Quoted").click();
  await page.getByRole("checkbox", { name: "Number-theoretic transform" }).uncheck();
  await page.reload();
  // Table 2 of Huang, Gaj and El-Ghazawi has 54,748 and 112,856 µs × LUTs.
  await expectText(plot("Area × time")).toMatch(/54\.8K.*113K/);
  const heightOf = async (text) =>
    (await plot("Area × time").getByText(text, { exact: true }).boundingBox()).y;
  expect(await heightOf("113K")).toBeCloseTo(await heightOf("Tenca–Koç"), 0);
  await expectText(plot("Area against latency").getByRole("note")).toContain("The FPGAs differ");

  const [saved] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "Save as CSV").click(),
  ]);
  const records = parse(readFileSync(await saved.path()), { columns: true, bom: true });
  expect(records).toHaveLength(await rows.count());
  expect(records.length).toBeLessThan(count);
  expect(records[0]).toMatchObject({ measured: "2111", published: "2030", difference: "81" });

  await page.setViewportSize({ width: 375, height: 700 });
  await expect.poll(() => sidewaysScroll(page)).toBe(0);
});
