// `#/trace`, as a newcomer would use it.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import {
  button,
  dropFiles,
  expectAccessible,
  expectText,
  field,
  newPage,
  openLab,
  region,
  shownCycle,
  siteUrl,
} from "../support/browser.ts";
import { casesOf, inScope, montgomerySums, pulsed, pulsedPorts, vcdOf } from "../support/dumps.ts";

const link = (page, name) => page.getByRole("link", { name, exact: true });

const harm = (sum, iteration) => (iteration === 9 ? sum ^ 64n : sum);
const DUMP = vcdOf(
  inScope("tb.dut", { ...pulsedPorts(32), acc: 34 }),
  pulsed(casesOf(5, 32), (one, index) => {
    const sums = montgomerySums(one, 32, index === 2 ? { harm } : {});
    return { cycles: sums.map((acc) => ({ acc })), result: sums.at(-1) % one.m };
  }),
);

test("a trace dropped on any page is checked, and opens at its first wrong step", async () => {
  const page = await newPage();
  await page.goto(`${siteUrl}#/learn`);
  await page.getByRole("heading", { level: 1 }).waitFor();
  await dropFiles(page, { "dump.vcd": DUMP });
  await expectText(region(page, "Report")).toContain("4 passed, 1 failed");
  await expectText(region(page, "Report")).toMatch(/Iteration 9 .* That is at 860 ns/);
  await expectAccessible(page);

  await link(page, "Debug the first wrong one").click();
  await expectText(region(page, "The trace")).toMatch(/Product 3 of 5.*now860 ns/);
  await expectText(page.getByRole("list", { name: "Watched signals" })).toMatch(
    /tb.dut.acc\d+expected/,
  );
  await expectAccessible(page);
  const wrongCycle = await shownCycle(page);
  await page.getByRole("tab", { name: "Breakpoints" }).click();
  await field(page, "Condition").fill("done == 1");
  await button(page, "Add").click();
  await button(page, "Run back").click();
  await expect.poll(() => shownCycle(page)).toBe(wrongCycle - 13);
  await button(page, "Run on").click();
  await expectText(region(page, "The trace")).toContain("now1,090 ns");
  await button(page, "The next product").click();
  await expectText(region(page, "The trace")).toContain("Product 4 of 5passed");
  await page.reload();
  await expectText(page.getByRole("alert")).toContain("Drop it once more");
});

test("the mapping is corrected, saved and dropped again", async () => {
  const page = await openLab("arch2-toy");
  await dropFiles(page, { "dump.vcd": DUMP });
  await page.getByText("Correct it, or say more").click();
  await page.getByRole("combobox", { name: /It should compute/ }).selectOption("modmul");
  await button(page, "Check with these").click();
  await expectText(region(page, "Report")).toContain("0 passed, 5 failed");
  const [saved] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "Save the mapping").click(),
  ]);
  await button(page, "Find out everything").click();
  await expectText(region(page, "Report")).toContain("4 passed, 1 failed");
  await dropFiles(page, { "dump.map.json": readFileSync(await saved.path(), "utf8") });
  await expectText(region(page, "Report")).toContain("0 passed, 5 failed");

  await dropFiles(page, { "broken.vcd": DUMP.slice(0, 100) });
  await expectText(page.getByRole("alert")).toContain("it ends before its list of signals does");
  await dropFiles(page, {
    "counter.vcd": vcdOf({ "u.clk": 1, "u.count": 8 }, [{ count: 1 }, { count: 2 }]),
  });
  await link(page, "Open the waveforms").click();
  await expectText(page.getByRole("list", { name: "Watched signals" })).toContain("u.count");
});

test("a trace of one of our designs gets its figures and checkpoints", async () => {
  const page = await newPage();
  await page.goto(`${siteUrl}#/trace`);
  await button(page, "Try a sample").click();
  await link(page, "Debug the first wrong one").click();
  await expectText(region(page, "Reference")).toContain("First divergence, cycle 7");
  await page.locator('.stage [data-signal^="pe[1]."]').first().waitFor({ state: "attached" });
});

test("the workbench exports a VCD of the watched signals in some cycles", async () => {
  const page = await openLab("arch2-toy?tool=export&watch=control.state_q");
  await page.getByRole("combobox", { name: "Signals of the VCD" }).selectOption("watched");
  await field(page, "Cycles of the VCD").fill("5:6");
  const [vcd] = await Promise.all([page.waitForEvent("download"), button(page, "VCD").click()]);
  const text = readFileSync(await vcd.path(), "utf8");
  expect([text.match(/\$var/g).length, text.match(/^#\d+/gm)[0]]).toEqual([2, "#50"]);
});
