// The home page, workbench, debugger and tools. The other pages are checked where they are tested.
import { expect, test } from "vitest";
import {
  button,
  expectAccessible,
  newPage,
  openLab,
  region,
  shownCycle,
  siteUrl,
} from "../support/browser.ts";

const ROUTES = [
  "",
  "tools/amns-numbers",
  "tools/amns-compared",
  "tools/fmlm3-parameters",
  "no-such-page",
];
/** What a 1280×720 window leaves at 200% zoom. */
const ZOOMED = { viewport: { width: 640, height: 360 }, deviceScaleFactor: 2 };

async function openRoute(route, options) {
  const page = await newPage(options);
  await page.goto(`${siteUrl}#/${route}`, { waitUntil: "networkidle" });
  await page.getByRole("heading", { level: 1 }).waitFor();
  return page;
}

test.each(["light", "dark"])("axe finds nothing serious in the %s theme", async (colorScheme) => {
  const routes = colorScheme === "light" ? ROUTES : ROUTES.slice(0, 1);
  for (const route of routes) await expectAccessible(await openRoute(route, { colorScheme }));
  for (const scene of [
    "arch2-toy?cycle=8",
    "fmlm3-2048-p64-alg3-bf2?cycle=2000",
    "arch2-toy?m=4",
  ]) {
    await expectAccessible(await openLab(scene, { colorScheme }));
  }
});

test("axe finds nothing serious in any tool of the debugger", async () => {
  const page = await openLab("amns-seq-toy?cycle=30&tool=waves");
  const tools = await page.getByRole("tablist", { name: "Debugger" }).getByRole("tab").all();
  expect(tools.length).toBeGreaterThan(5);
  for (const tool of [...tools.slice(1), tools[0]]) {
    await tool.click();
    await page.waitForLoadState("networkidle");
    await expectAccessible(page);
  }
});

test("a figure reads as a table, which follows the run and selects by keyboard", async () => {
  const page = await openLab("arch2-toy?cycle=8");
  await button(page, "Read the figure as a table").focus();
  await page.keyboard.press("Enter");
  await page.keyboard.press("ArrowRight");
  expect(await shownCycle(page)).toBe(9);
  const table = page.getByRole("table", { name: /cycle 9/ });
  await table.waitFor();
  const readouts = await page.locator(".stage [data-signal]").evaluateAll((marks) => {
    return marks.map((mark) => [mark.dataset.signal, mark.querySelector("text").textContent]);
  });
  const rows = await table.locator("tbody tr").evaluateAll((lines) => {
    return lines.map(({ cells }) => [cells[0].textContent, cells[1].textContent]);
  });
  const asNumbers = (pairs) =>
    pairs.map(([name, digits]) => [name, digits.replace(/^(0b)?0*/, "")]);
  expect(readouts.length).toBeGreaterThan(10);
  expect(asNumbers(rows)).toEqual(expect.arrayContaining(asNumbers(readouts)));

  const [[signal]] = readouts;
  await table.getByRole("button", { name: signal, exact: true }).first().press("Enter");
  expect(await region(page, "Selection").textContent()).toContain(signal);
  await expectAccessible(page);
});

test("at 200% zoom no page scrolls sideways", async () => {
  const pages = [await openLab("strassen-toy?cycle=90&tool=signals", ZOOMED)];
  for (const route of [...ROUTES, "learn", "learn/montgomery", "compare", "rsa", "check", "deck"]) {
    pages.push(await openRoute(route, ZOOMED));
  }
  for (const page of pages) {
    const width = await page.evaluate(() => document.documentElement.scrollWidth);
    expect(width, page.url()).toBeLessThanOrEqual(ZOOMED.viewport.width);
  }
});
