import { getDiffieHellman } from "node:crypto";
import { expect, test } from "vitest";
import {
  button,
  choose,
  expectText,
  field,
  modelIsOpen,
  newPage,
  openLab,
  paste,
  readout,
  region,
  shownCycle,
  siteUrl,
  wholeNumber,
} from "../support/browser.ts";

/** Montgomery's loop, written out here so that the page is held against something of its own. */
function sumOfIteration(x, y, m, iteration) {
  let sum = 0n;
  for (let bit = 0n; bit <= iteration; bit++) {
    sum = (sum >> 1n) + ((x >> bit) & 1n) * y;
    if (sum & 1n) sum += m;
  }
  return sum;
}

const valueIn = (page, signal) => readout(page, signal).locator("text");

test("from the home page to a pasted 1024-bit product: step, rewind, play to the end", async () => {
  const modulusHex = getDiffieHellman("modp2").getPrime("hex").toUpperCase();
  const m = BigInt(`0x${modulusHex}`);
  const [x, y] = [3n ** 640n, m - 7n ** 300n];
  const page = await newPage();
  await page.goto(siteUrl);
  await page.locator('a[href="#/lab/arch2-1024"]').click();
  await modelIsOpen(page, "arch2-1024");

  await paste(page, "m", modulusHex.replace(/.{8}/g, "$& ").replace(/.{54}/g, "$&\n"));
  await paste(page, "x", String(x));
  await paste(page, "y", `0x${y.toString(16)}`);
  await page.keyboard.press("Enter");
  await expectText(region(page, "Operands")).toContain("hex, 1024 bits");

  // Compute begins in cycle 97, and PE 1 shows its word of iteration i in cycle 97 + i + 2.
  const wordOfPe1 = (i) => BigInt.asUintN(16, sumOfIteration(x, y, m, i) >> 16n).toString(16);
  for (let step = 0; step < 12; step++) await page.keyboard.press("ArrowRight");
  expect(await shownCycle(page)).toBe(109);
  await expectText(valueIn(page, "pe[1].core.word_o")).toBe(wordOfPe1(10n));
  for (let step = 0; step < 3; step++) await button(page, "Previous cycle").click();
  await expectText(valueIn(page, "pe[1].core.word_o")).toBe(wordOfPe1(7n));

  await page.keyboard.press("Home");
  await expectText(valueIn(page, "pe[1].core.m_i")).toBe("0");
  await choose(page, "Speed", "2000");
  await page.keyboard.press("Space");
  await expect.poll(() => shownCycle(page)).toBe(1283);
  await button(page, "Play").waitFor();

  const numbers = region(page, "Result").locator(".number");
  const shown = [];
  for (const number of await numbers.all()) shown.push(await wholeNumber(page, number));
  const montgomery = (sumOfIteration(x, y, m, 1023n) >> 1n) % m;
  expect(shown).toEqual([montgomery, montgomery, (x * y) % m, (x * y) % m]);
  await expectText(region(page, "Result")).toContain("compute 1088");
  await expectText(region(page, "Reference")).toContain("134,210 of 134,210 checked, 0 wrong");
});

test("a corrupted register shows in the figures, and the reference names the divergence", async () => {
  const page = await openLab("arch2-1024?cycle=500");
  const register = "pe[2].core.low_q";
  const before = Number.parseInt(await valueIn(page, register).textContent(), 16);
  const sumBefore = Number.parseInt(await valueIn(page, "pe[2].core.word_o").textContent(), 16);
  const corruptedSum = (sumBefore ^ 32).toString(16);

  await readout(page, register).click();
  await choose(page, "Flip a bit", /^Bit 5$/);
  await expectText(valueIn(page, register)).toBe((before ^ 32).toString(16));
  await expectText(valueIn(page, "pe[2].core.word_o")).toBe(corruptedSum);
  expect(await readout(page, register).getAttribute("class")).toContain("tone-wrong");
  await expectText(region(page, "Reference")).toContain(
    `First divergence, cycle 500: pe[2].core.word_o (S(2), i = 400) is 0x${corruptedSum}, not 0x${sumBefore.toString(16)}.`,
  );

  await page.getByRole("tab", { name: "Dataflow" }).click();
  await expectText(page.locator('.readout.tone-wrong[data-selects="task:400,2"]').first()).toBe(
    corruptedSum,
  );
  await page.keyboard.press("End");
  expect(await region(page, "Result").getByRole("img", { name: "differs" }).count()).toBe(2);

  await page.getByTitle("Remove this fault").first().click();
  await expectText(region(page, "Reference")).toContain(", 0 wrong");
});

test("a corrupted memory word shows among the butterflies", async () => {
  const fault = "x_memory.bank[1].ram.words_q[1]:7@18";
  const page = await openLab(`ntt16-radix2-toy?cycle=18&flip=${fault}`);
  await expectText(page.locator(".stage .readout.tone-wrong text")).toBe(String(3 + 128));
  await expectText(region(page, "Reference")).toMatch(/First divergence.*is 131, not 3/);
});

test("clicking a task or a butterfly goes to its cycle and shows its values", async () => {
  const page = await openLab("arch2-toy?view=dataflow");
  await page.locator('.symbol[data-selects="task:2,1"]').click();
  expect(await shownCycle(page)).toBe(7);
  await expectText(region(page, "Selection")).toMatch(/i = 2, word 1.*→ S1C2/);

  await page.goto(`${siteUrl}#/lab/ntt16-radix2-toy?cycle=60&part=butterflies:x`);
  await modelIsOpen(page, "ntt16-radix2-toy");
  await page.locator('.readout[data-selects="butterfly:3,4"]').first().click();
  expect(await shownCycle(page)).toBe(17 + 28 + 4);
  await expectText(region(page, "Selection")).toMatch(/positions 8 and 9.*ω144.*203.*27/);
});

test("clicking a PE opens its inside, and the FSM shows the state and the arc", async () => {
  const page = await openLab("arch2-toy?cycle=8");
  await page
    .locator(".stage .unit")
    .nth(1)
    .click({ position: { x: 100, y: 8 } });
  await expectText(valueIn(page, "pe[1].core.odd_q")).toBe("100");
  await expectText(valueIn(page, "pe[1].core.even_d")).toBe("010");
  await expectText(region(page, "FSM").locator(".state.tone-active text")).toBe("RUN");
  await expectText(region(page, "FSM")).toContain("to DRAIN on last_bit");
});

test("the keys", async () => {
  const page = await openLab("ntt16-radix2-toy");
  const cycles = [];
  const keys =
    "Home Shift+ArrowRight Shift+ArrowRight PageDown PageUp ArrowLeft Shift+ArrowLeft End";
  for (const key of keys.split(" ")) {
    await page.keyboard.press(key);
    cycles.push(await shownCycle(page));
  }
  expect(cycles).toEqual([0, 17, 29, 30, 29, 28, 17, 184]);

  await page.keyboard.press("h");
  expect(await field(page, "x").inputValue()).toBe("0x3039");
  const camera = () => page.locator(".stage > svg > g").getAttribute("transform");
  const atFirst = await camera();
  await page.keyboard.press("+");
  await expect.poll(camera).not.toBe(atFirst);
  await page.keyboard.press("0");
  await expect.poll(camera).toBe(atFirst);
  await page.keyboard.press("?");
  await page.getByRole("dialog", { name: "Keys" }).waitFor();
});

test("the address and the shared link restore the scene", async () => {
  const page = await openLab("arch2-toy-16");
  await choose(page, "Presets", "3233");
  await button(page, "Two figures side by side").click();
  await choose(page, "PE", "PE 3");
  await button(page, "hex").click();
  await page.getByRole("slider", { name: "Cycle" }).fill("13");
  await button(page, "Share").click();
  const link = await field(page, "Link").inputValue();
  await page.keyboard.press("Escape");
  await expect.poll(() => page.url()).toBe(link);
  expect(link).toMatch(/m=3233&cycle=13&view=datapath,pe&part=pe:3/);

  const other = await newPage();
  await other.goto(link);
  await modelIsOpen(other, "arch2-toy-16");
  for (const shown of [".operand-bar", ".stage >> nth=1", ".transport", ".narration"]) {
    await expectText(other.locator(shown)).toBe(await page.locator(shown).textContent());
  }
});

test("a click on the timeline seeks, though a long load is drawn short", async () => {
  const page = await openLab("ssma-full-3072?cycle=0");
  const [load, compute] = await Promise.all(
    ["load", "compute"].map((phase) =>
      page.locator(".band-label", { hasText: new RegExp(`^${phase}`) }).boundingBox(),
    ),
  );
  expect(load.width).toBeLessThan(compute.width / 2);
  await page.mouse.click(compute.x + compute.width / 2, compute.y + 5);
  expect(Math.abs((await shownCycle(page)) - (257 + 99))).toBeLessThanOrEqual(1);
});

test("the name of a phase makes way for the timeline's thumb", async () => {
  const page = await openLab("arch2-toy?cycle=4");
  for (let cycle = 4; cycle < 11; cycle++) {
    await expect.poll(() => shownCycle(page)).toBe(cycle);
    const name = await page.locator(".band-label > span", { hasText: "compute" }).boundingBox();
    const thumb = await page.locator(".timeline .thumb").boundingBox();
    const gap = Math.max(name.x - thumb.x - thumb.width, thumb.x - name.x - name.width);
    expect(gap, `cycle ${cycle}`).toBeGreaterThan(0);
    await page.keyboard.press("ArrowRight");
  }
});

test("Random gives new operands that run", async () => {
  const page = await openLab("arch2-1024");
  const before = await field(page, "m").inputValue();
  await button(page, "Random").click();
  expect(await field(page, "m").inputValue()).not.toBe(before);
  await page.keyboard.press("End");
  await expect
    .poll(() => region(page, "Result").getByRole("img", { name: "matches" }).count())
    .toBe(2);
});

test("the theme follows the system until it is chosen", async () => {
  const page = await openLab("arch2-toy", { colorScheme: "dark" });
  const theme = () => page.locator("html").getAttribute("data-theme");
  expect(await theme()).toBe("dark");
  await button(page, "Light theme").click();
  await page.reload();
  await expect.poll(theme).toBe("light");
});
