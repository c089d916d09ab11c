import { readFileSync } from "node:fs";
import { parseTar } from "nanotar";
import { expect, test } from "vitest";
import {
  button,
  choose,
  expectAccessible,
  expectText,
  field,
  modelIsOpen,
  openLab,
  region,
  shownCycle,
} from "../support/browser.ts";
import {
  dropTheCarry,
  editorText,
  expectBanner,
  expectRemarks,
  openFile,
  replace,
} from "../support/editor.ts";

test("a dropped carry runs in the same scene, leads to its divergence, and can be reverted", async () => {
  const page = await openLab(
    "arch2-toy?x=23&y=27&m=31&cycle=8&view=dataflow&tool=source&watch=feed",
  );
  await dropTheCarry(page);
  expect(await shownCycle(page)).toBe(8);
  expect(await page.title()).toContain("arch2-toy (edited RTL)");
  await expect
    .poll(() => page.url())
    .toMatch(/\?draft=\w+&x=23&y=27&m=31&cycle=8&view=dataflow.*&watch=feed$/);
  await expectText(editorText(page)).toMatch(/known_sum = \d+/);
  await region(page, "Edited RTL")
    .getByRole("button", { name: /^First divergence/ })
    .click();
  await expectText(region(page, "Reference")).toContain(
    "cycle 6: pe_d.core.word_o (S(0), i = 1) is 2, not 0.",
  );

  await button(page, "Show changes").click();
  await expectText(page.locator(".cm-deletedChunk")).toContain("(W + 2)'(carry_i)");
  await expectAccessible(page);

  await page.getByRole("tab", { name: "Export" }).click();
  const [vcd] = await Promise.all([page.waitForEvent("download"), button(page, "VCD").click()]);
  expect(vcd.suggestedFilename()).toBe("arch2-toy-edited.vcd");
  const [core] = await Promise.all([page.waitForEvent("download"), button(page, "Core").click()]);
  const packed = new Map(
    parseTar(readFileSync(await core.path())).map(({ name, text }) => [name, text]),
  );
  expect(packed.get("arch2_toy/rtl/word-serial/speculative_pe.sv")).not.toContain("'(carry_i)");
  expect(packed.get("arch2_toy/tb/vectors.hex")).toContain("\n17 1b 1f ");
  await expectText(page.getByRole("alert")).toContain("its testbench will fail too");
  await button(page, "Revert").click();
  await expectBanner(page).toBe("");
  await expectText(region(page, "Reference")).not.toContain("First divergence");
  const [stock] = await Promise.all([page.waitForEvent("download"), button(page, "VCD").click()]);
  expect(readFileSync(await vcd.path(), "utf8")).not.toBe(readFileSync(await stock.path(), "utf8"));

  await page.getByRole("tab", { name: "RTL source" }).click();
  await button(page, "Saved edits (1)").click();
  await button(page, "Open").click();
  await expectBanner(page).toContain("speculative_pe.sv");
});

test("an error is marked where it is, and the last good run stays", async () => {
  const page = await openLab("arch2-toy?cycle=8&tool=source");
  await dropTheCarry(page);
  await replace(page, "even_d + 3'd1", "evn_d + 3'd1");
  await editorText(page).press("ControlOrMeta+Enter");
  await expectRemarks(page).toMatch(/speculative_pe\.sv:39:18 Nothing named 'evn_d' is declared/);
  await expectText(page.locator(".cm-lintRange-error")).toBe("evn_d");
  await expectBanner(page).toContain("First divergence");

  await page.keyboard.type("hp ");
  expect(await shownCycle(page)).toBe(8);
  expect(page.url()).toContain("#/lab/");
  await page.reload();
  await expectBanner(page).toContain("First divergence");
  await expectText(editorText(page)).toContain("hp evn_d");
});

test("Architecture 2 takes 384 bits in words of 64", async () => {
  const page = await openLab("arch2-1024");
  await choose(page, "Size", "Your own…");
  await field(page, "Operand bits N").fill("1000000000");
  await expectText(page.getByRole("dialog")).toContain("N must be from 2 to 8192");
  await field(page, "Operand bits N").fill("384");
  await field(page, "Word bits W").fill("64");
  await expectAccessible(page);
  await button(page, "Compile and run").click();
  await button(page, "Size: 384 bits · w = 64 · 7 PEs").waitFor();
  await modelIsOpen(page, "arch2-1024");
  expect(page.url()).toContain("param=N:384&param=W:64");
  await page.locator("body").press("End");
  await expectText(region(page, "Reference")).toMatch(/([\d,]+) of \1 checked, 0 wrong/);
  await button(page, "About").click();
  await expectText(page.getByRole("dialog")).toContain("compute390");
  await expectText(page.getByRole("dialog")).not.toContain("Quoted");
  await page.keyboard.press("Escape");

  await page.goBack();
  await button(page, "Size: 1024 bits · w = 16 · 65 PEs").waitFor();
});

test("a new state is drawn, and a renamed signal is said to be unchecked", async () => {
  const page = await openLab("arch2-toy?cycle=8&tool=source");
  await openFile(page, "arch2_control.sv");
  await replace(page, "    DONE\\n", "    REST,\\n    DONE\\n");
  await replace(page, "state_d = DONE;", "state_d = REST;\\n      REST: state_d = DONE;");
  await button(page, "Run").click();
  await expectBanner(page).toContain("This product is right");
  await region(page, "FSM").locator('[data-selects="state:REST"]').waitFor();

  await openFile(page, "final_subtract.sv");
  await replace(page, "difference_word", "gap");
  await button(page, "Run").click();
  await expectBanner(page).toContain("Some steps could not be checked");
  await expectText(region(page, "Reference")).toContain("no value for subtractor.difference_word");
});
