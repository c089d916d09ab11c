// `#/mine`, and the write-it-yourself exercises, as a newcomer would use them.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { LADDER } from "../../web/src/exercises/ladder/rung.ts";
import {
  button,
  dropFiles,
  expectAccessible,
  expectText,
  newPage,
  openLab,
  paste,
  region,
  secondTab,
  shownCycle,
  siteUrl,
} from "../support/browser.ts";
import { editorText, expectRemarks, replace } from "../support/editor.ts";
import { OLD_STYLE, SEVERAL_FILES, STREAM } from "../support/styles.ts";
import { temporaryFolder } from "../support/temporary.ts";

const NARROW = readFileSync("content/templates/montgomery.sv", "utf8").replace(
  "[N+1:0] sum_q",
  "[N:0] sum_q",
);

const link = (page, name) => page.getByRole("link", { name, exact: true });
const heading = (page, name) => page.getByRole("heading", { name, exact: true });

async function openAt(route) {
  const page = await newPage();
  await page.goto(`${siteUrl}#/${route}`);
  await page.getByRole("main").getByRole("button").first().waitFor();
  return page;
}

test("a dropped design fails, opens at its first wrong cycle, and is mended there", async () => {
  const page = await openLab("arch2-toy");
  await dropFiles(page, { "mont.sv": NARROW });
  await heading(page, "montgomery is wrong").waitFor();
  await expectText(region(page, "Report")).toContain("33 bits where 34 are needed");
  const [, cycle] = /That is cycle (\d+)/.exec(await region(page, "Report").textContent());
  await expectAccessible(page);

  await link(page, "Debug this case").click();
  await expect.poll(() => shownCycle(page)).toBe(Number(cycle));
  await page.locator('.stage [data-signal="with_m"]').waitFor({ state: "attached" });
  await expectText(region(page, "FSM")).toContain("RUN");
  await expectAccessible(page);
  await page.keyboard.press("ArrowRight");
  await expect.poll(() => page.url()).toContain(`cycle=${Number(cycle) + 1}`);
  expect(decodeURIComponent(page.url())).not.toContain("module");
  await page.reload();
  await expect.poll(() => shownCycle(page)).toBe(Number(cycle) + 1);

  await page.getByRole("tab", { name: "RTL source" }).click();
  await replace(page, "[N:0] sum_q", "[N+1:0] sum");
  await button(page, "Test").click();
  await expectRemarks(page).toContain("sum_q");
  await replace(page, "[N+1:0] sum,", "[N+1:0] sum_q,");
  await button(page, "Test").click();
  await heading(page, "montgomery passes").waitFor();
  await expectText(page.locator("aside")).not.toContain("First divergence");
  expect(await shownCycle(page)).toBe(Number(cycle) + 1);

  await page.getByRole("tab", { name: "Export" }).click();
  const [vcd] = await Promise.all([page.waitForEvent("download"), button(page, "VCD").click()]);
  expect(readFileSync(await vcd.path(), "utf8")).toMatch(/\$var reg 34 \S+ sum_q/);
  await page.goBack();
  await button(page, "Estimate the area").click();
  await expectText(region(page, "Report")).toMatch(/\d+ LUTs, \d+ flip-flops/);
});

test("a question is answered with one click, and what was found can be corrected", async () => {
  const page = await openAt("mine");
  const source = OLD_STYLE.replace("(a, b,", "(len, a, b,").replace(
    "reg [7:0] i;",
    "reg [7:0] i; input [7:0] len;",
  );
  await page.evaluate((text) => navigator.clipboard.writeText(text), source);
  await page.keyboard.press("ControlOrMeta+V");
  await button(page, "Use --tie len=16").click();
  await heading(page, "monpro passes").waitFor();

  await page.getByText("Correct it, or say more").click();
  await page.getByRole("combobox", { name: /It should compute/ }).selectOption("modmul");
  await expectAccessible(page);
  await button(page, "Test with these").click();
  await expectText(region(page, "Report")).toContain("it is right for R = 216");
  await page.reload();
  await heading(page, "monpro is wrong").waitFor();
});

test("a folder is taken whole; and neither a drop nor Delete loses a design", async () => {
  const page = await openAt("mine");
  await page
    .locator("input[webkitdirectory]")
    .setInputFiles(temporaryFolder({ ...SEVERAL_FILES, "notes.txt": "Not Verilog." }));
  await heading(page, "core passes").waitFor();
  expect(await page.getByRole("combobox", { name: "File" }).getByRole("option").count()).toBe(5);

  await dropFiles(page, { "z_pkg.sv": "package field_pkg; localparam P = 7340033; endpackage" });
  await expectText(region(page, "Report")).toContain("mod 7340033");
  await button(page, "Undo").click();
  await expectText(region(page, "Report")).toContain("mod 8380417");
  await dropFiles(page, { "stream.v": STREAM });
  await heading(page, "mul passes").waitFor();

  const tab = await secondTab(page);
  await replace(tab, "12289", "7681");
  await expectText(region(page, "Report")).toContain("has changed since this report");
  await tab.close();
  await page.goto(`${siteUrl}#/mine`);
  const stored = region(page, "Your designs").getByRole("link");
  await button(page, "Delete stream.v").dblclick();
  await expect.poll(() => stored.count()).toBe(1);
  await button(page, "Undo").click();
  await link(page, "stream.v").click();
  await expectText(editorText(page)).toContain("7681");
});

test("a long test can be cancelled, and what is no Verilog is refused by name", async () => {
  const page = await openAt("mine");
  await dropFiles(page, { "cases.csv": "x,y,m" });
  await expectText(page.getByRole("alert")).toContain("There is no Verilog there");
  await dropFiles(page, {
    "wide.sv": NARROW.replace("[N:0]", "[N+1:0]").replace("N = 32", "N = 1024"),
  });
  await expectText(region(page, "Test")).toMatch(/Case \d/);
  await button(page, "Cancel").click();
  await expectText(page.getByRole("alert")).toContain("The test was cancelled");
  await dropFiles(page, { "mult.vhd": "entity mult is end;" });
  await expectText(page.getByRole("alert")).toContain("mult.vhd is VHDL");
  await page.goto(`${siteUrl}#/mine/elsewhere`);
  await heading(page, "This design is not in this browser").waitFor();
});

test("an exercise keeps what is typed, says why % is no answer, and is solved", async () => {
  const [rung] = LADDER.exercises;
  const page = await openAt(`exercises/${LADDER.slug}`);
  await replace(page, "// Your logic goes here.", "assign sum_o = (17'(a_i) + b_i) % m_i");
  await button(page, "Check").click();
  await expectRemarks(page).toContain("mod_add.sv:7");
  await replace(page, "% m_i", "% m_i;");
  await button(page, "Check").click();
  await page.getByText("Line 7 divides").waitFor();
  await page.reload();
  await page.getByText("Line 7 divides").waitFor();
  await expectText(editorText(page)).toContain("% m_i;");
  await expectAccessible(page);

  await paste(page, "Text of mod_add.sv", rung.solution);
  await button(page, "Check").click();
  await page.getByText("1 of 8 solved").waitFor();
  await link(page, "Your progress").click();
  await expectText(page.getByRole("listitem").filter({ hasText: LADDER.title })).toContain(
    "1 of 8",
  );
});
