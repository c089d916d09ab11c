import { readFile } from "node:fs/promises";
import { expect, test } from "vitest";
import {
  button,
  expectText,
  field,
  modelIsOpen,
  openLab,
  readout,
  region,
  shownCycle,
  wholeNumber,
} from "../support/browser.ts";

const openTool = (page, name) => page.getByRole("tab", { name }).click();
const combobox = (page, name) => page.getByRole("combobox", { name, exact: true });
const watchedNames = (page) => page.locator(".wave-names .name").allTextContents();

test("from a fault to the divergence, back to the last change, to the source, and reloaded", async () => {
  const page = await openLab("arch2-1024");
  await openTool(page, "Faults");
  await combobox(page, "Register or memory word").fill("pe[7].core.xy");
  await button(page, "Inject").click();
  await expectText(page.getByRole("alert")).toContain("is a wire");
  await combobox(page, "Register or memory word").fill("pe[7].low");
  await field(page, "bit").fill("9");
  await field(page, "in cycle").fill("700");
  await button(page, "Inject").click();
  await expectText(page.getByRole("list", { name: "Faults" })).toContain("pe[7].core.low_q:9@700");

  await button(page, "Last cycle").click();
  await button(page, "First divergence, cycle 700").click();
  expect(await shownCycle(page)).toBe(700);
  await expectText(region(page, "Selection")).toContain("pe[7].core.word_o");

  await openTool(page, "Breakpoints");
  await combobox(page, "Kind of breakpoint").selectOption("Change of");
  await button(page, "Add").click();
  await button(page, "Run back").click();
  expect(await shownCycle(page)).toBe(699);

  await button(page, "Source").click();
  const declaration = page.locator('.source-line[aria-current="true"]');
  const value = await region(page, "Selection").locator(".number").textContent();
  await expectText(declaration).toMatch(new RegExp(`output logic.*word_o.*word_o = ${value}$`));

  await expect.poll(() => page.url()).toContain("tool=source");
  const scene = () =>
    Promise.all(
      [declaration, region(page, "Reference"), region(page, "Selection")].map((part) =>
        part.textContent(),
      ),
    );
  const before = await scene();
  await page.reload();
  await modelIsOpen(page, "arch2-1024");
  await expect.poll(scene).toEqual(before);
  await page.keyboard.press("]");
  expect(await shownCycle(page)).toBe(700);
});

test("waves are added, reordered, formatted, followed, measured and removed", async () => {
  const page = await openLab("arch2-toy?tool=waves&watch=done_o&watch=pe_f.word_o");
  await expectText(page.locator(".wave-names")).toContain("expected");
  await combobox(page, "Add a signal").fill("operands.x");
  await page.keyboard.press("Enter");
  await button(page, "Move up").click();
  expect(await watchedNames(page)).toEqual(["done_o", "operands.x_q", "pe_f.word_o"]);
  await combobox(page, "Format of operands.x_q").selectOption("signed");
  await expectText(page.locator(".wave-names code").nth(1)).toBe("-11");

  await button(page, "Marker").click();
  await button(page, "Previous change").click();
  await expectText(page.locator("output")).toBe("3 cycles before the marker at 4");
  await button(page, "Next change").click();
  expect(await shownCycle(page)).toBe(5);

  await button(page, "The whole run").click();
  const canvas = page.getByRole("img", { name: "Waveforms" });
  const { width } = await canvas.boundingBox();
  await canvas.click({ position: { x: (width * 12.5) / 17, y: 10 } });
  expect(await shownCycle(page)).toBe(12);
  await button(page, "Remove done_o").click();
  await expect
    .poll(() => page.url())
    .toContain("marker=4&watch=operands.x_q:signed&watch=pe_f.word_o");
});

test("signals are searched, and a wide one is exact", async () => {
  const page = await openLab("arch2-1024?tool=signals");
  const list = region(page, "Signal values");
  await page.getByRole("searchbox").fill("operands .y_q");
  await expect.poll(() => list.locator(".name").allTextContents()).toEqual(["operands.y_q"]);
  expect(await wholeNumber(page, list.locator(".number"))).toBe(
    BigInt(await field(page, "y").inputValue()),
  );

  await page.getByRole("searchbox").fill("_q control");
  await button(page, "Changed this cycle").click();
  await expect.poll(() => list.locator(".name").allTextContents()).toEqual(["control.state_q"]);
  await expectText(list.locator(".changed")).toBe("RUN");
});

test("a unit leads to its source and its waves, and the source leads back", async () => {
  const page = await openLab("arch2-1024?cycle=300&watch=-");
  await page.locator(".stage .adder").nth(2).click({ force: true });
  await expectText(region(page, "Selection")).toContain("pe[2].core");
  await button(page, "Waveform").click();
  await expect.poll(() => watchedNames(page)).toContain("pe[2].core.low_q");

  await page.evaluate(() => {
    location.hash = "#/lab/arch2-1024?cycle=300&view=fsm&tool=source&select=instance:pe[40].core";
  });
  await region(page, "Source")
    .getByRole("button", { name: /^x_i = / })
    .first()
    .click();
  await button(page, "Show in figure").click();
  await readout(page, "pe[40].core.x_i").waitFor();
});

test("the source marks the branch that the FSM takes", async () => {
  const page = await openLab("arch2-toy?cycle=8&tool=source");
  await expectText(page.locator(".source-line.branch")).toMatch(
    /RUN: if \(last_bit\).*last_bit = 1/,
  );
});

test("the source unfolds a header with its values, and finds the instances in it", async () => {
  const page = await openLab("amns-seq-toy?cycle=12&tool=source&select=instance:q_bank");
  const source = region(page, "Source");
  await page.getByText("rtl/amns/amns_mac_bank.sv", { exact: true }).waitFor();
  const crumbs = page.getByRole("navigation", { name: "Instance" });
  await crumbs.getByRole("button", { name: "amns_seq" }).click();
  await page.getByText("rtl/amns/amns_seq.sv", { exact: true }).waitFor();
  await source.locator(".source-line").first().waitFor();
  await source.evaluate((list) => {
    list.scrollTop = 66 * list.querySelector(".source-line").offsetHeight;
  });
  const included = (text) => source.locator("[data-included]", { hasText: text });
  await expectText(included(".done_o,")).toMatch(/^19 +\.done_o,done_o = 0$/);
  await included(".lambda_o").getByRole("button").click();
  await expectText(source.locator('[aria-current="true"]')).toMatch(/^31 .* lambda;/);
});

test("a memory shows this cycle's reads and writes", async () => {
  const page = await openLab("ntt16-radix2-toy?cycle=21&tool=memories");
  const titles = (kind) =>
    page.locator(`.memory-cell.${kind}`).evaluateAll((cells) => cells.map(({ title }) => title));
  const word = (bank, address) => `x_memory.bank[${bank}].ram.words_q[${address}]`;
  // Positions 0 and 8 are being written, while 3 and 11 are read.
  await expect.poll(() => titles("written")).toEqual([word(0, 0), word(1, 4)]);
  expect(await titles("read")).toEqual([word(0, 1), word(1, 5)]);
});

test("a bad condition says where it is wrong, and Play stops at a good one", async () => {
  const page = await openLab("ntt16-radix2-toy?tool=breakpoints");
  await field(page, "Condition").fill("write_q.b = 3");
  await button(page, "Add").click();
  await expectText(page.getByRole("alert").locator("mark")).toBe("= 3");
  await field(page, "Condition").fill("write_q.b == 9 && write_q.op == OP_FORWARD_X");
  await button(page, "Add").click();
  await button(page, "Play").click();
  await expect.poll(() => shownCycle(page)).toBe(22);
  await button(page, "Play").waitFor();
  expect(await shownCycle(page)).toBe(22);
});

test("a time-out shows its state, and a pasted result is diagnosed", async () => {
  const page = await openLab("arch2-toy?tool=diagnosis&flip=control.state_q:0@6");
  await expectText(region(page, "This run")).toMatch(/Timed out in cycle \d+, in FSM state IDLE/);
  await field(page, "Your result").fill("44");
  await expectText(region(page, "Your own result")).toContain("the final subtraction is missing");
});

test.for([
  ["VCD", "arch2-toy.vcd", /\$enddefinitions[\s\S]*#160/],
  ["CSV", "arch2-toy.csv", /^cycle,phase,control.state_q,.*\n0,load,IDLE/],
  ["SVG", "arch2-toy-datapath-4.svg", /^<svg [\s\S]*PE 2/],
  ["Vectors", "arch2-toy-vectors.hex", /^1e 1e 1f 01$/m],
])("%s is exported", async ([label, name, content]) => {
  const page = await openLab("arch2-toy?tool=export");
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    button(page, label).click(),
  ]);
  expect(download.suggestedFilename()).toBe(name);
  expect(await readFile(await download.path(), "utf8")).toMatch(content);
});
