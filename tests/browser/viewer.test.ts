// What must hold on every page that shows a run.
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
  shownCycle,
  siteUrl,
} from "../support/browser.ts";
import { rsaKey } from "../support/keys.ts";

const fieldsOf = (link) => Object.fromEntries(new URLSearchParams(link.split("?")[1]));
const operandsOf = (page) => Promise.all([..."xym"].map((name) => field(page, name).inputValue()));

async function open(path) {
  const page = await newPage();
  await page.goto(`${siteUrl}#/${path}`);
  return page;
}

test("an embed keeps its part through a change of tab, and hands its whole scene on", async () => {
  const page = await open("embed/arch2-toy?cycle=7&view=pe,dataflow&part=pe:2&radix=bin");
  const heading = page.getByRole("heading", { level: 1 });
  const tabs = page.locator(".player-bar button");
  await expectText(heading).toContain("PE 2");
  await tabs.filter({ hasNotText: "PE" }).click();
  await expectText(heading).not.toContain("PE 2");
  await tabs.filter({ hasText: "PE" }).click();
  await expectText(heading).toContain("PE 2");
  await expect.poll(() => page.locator('[data-signal^="pe_f."]').count()).toBeGreaterThan(3);

  const link = await page.getByRole("link", { name: "Open in the workbench" }).getAttribute("href");
  expect(fieldsOf(link)).toMatchObject({
    cycle: "7",
    view: "pe,dataflow",
    part: "pe:2",
    radix: "bin",
  });
});

test.each([
  "lab/arch2-1024?cycle=200",
  "present/arch2-1024?cycle=200",
  "compare?models=arch1-1024,arch2-1024&cycle=200",
])("the address of %s follows while it plays", async (path) => {
  const page = await open(path);
  await page.locator(".stage").first().waitFor();
  await page.keyboard.press("Space");
  const cycle = () => Number(fieldsOf(page.url()).cycle);
  await expect.poll(cycle).toBeGreaterThan(200);
  // The end of the run would bring one new address, but not a second.
  const first = cycle();
  await expect.poll(cycle).toBeGreaterThan(first);
});

test("under a link's notice the address follows from the first step on", async () => {
  const page = await openLab("arch2-toy?cycle=7&odd=1");
  await expectText(page.getByRole("alert")).toContain("unknown field");
  await page.keyboard.press("ArrowRight");
  await expect.poll(() => fieldsOf(page.url()).cycle).toBe("8");
  expect(await page.getByRole("alert").count()).toBe(1);
  await page.reload();
  await modelIsOpen(page, "arch2-toy");
  expect(await shownCycle(page)).toBe(8);
});

test("operands go along to another size after a link, Back and a reload", async () => {
  const page = await openLab("arch2-toy?x=5&y=7&m=19");
  const expectCarried = async () => {
    await modelIsOpen(page, "arch2-toy");
    await choose(page, "Size", /1024/);
    await modelIsOpen(page, "arch2-1024");
    expect((await operandsOf(page)).map(Number)).toEqual([5, 7, 19]);
    await page.goBack();
  };
  await expectCarried();
  await expectCarried();
  await page.reload();
  await expectCarried();
});

test("an example that was only looked at gives way to the next size's own", async () => {
  const page = await openLab("arch2-toy");
  await expect.poll(() => page.url()).toContain("cycle=");
  await page.reload();
  await modelIsOpen(page, "arch2-toy");
  await choose(page, "Size", /1024/);
  await modelIsOpen(page, "arch2-1024");
  expect(await field(page, "m").inputValue()).toHaveLength(2 + 256);
});

test("a private key that was pasted as a parameter set or an operand is in no link", async () => {
  const key = rsaKey().privateForms["in hex"];
  const secret = key.slice(400, 420);
  const page = await openLab("amns-seq-toy");
  await button(page, "Parameter set").click();
  await paste(page, "A set of your own", key);
  await button(page, "Verify and use").click();
  await expectText(page.getByRole("dialog")).toContain("private key");
  await button(page, "Close").click();
  await paste(page, "x", key);
  await expectText(page.getByRole("alert")).toContain("private key");

  await button(page, "Share").click();
  const boxes = ["Link", "Embed snippet"].map((name) => field(page, name).inputValue());
  for (const link of [...(await Promise.all(boxes)), page.url()]) {
    expect(link).toContain("amns-seq-toy");
    expect(link).not.toContain(secret);
  }
});
