import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { button, modelIsOpen, newPage, openLab, shownCycle, siteUrl } from "../support/browser.ts";

test.for([
  ["arch2-toy", 200_000],
  ["strassen-12288", 300_000],
  ["arch1-4096", 300_000],
])("the first load of %s is within %i bytes", async ([id, budget]) => {
  const page = await newPage();
  const responses = [];
  page.on("response", (response) => responses.push(response));
  await page.goto(`${siteUrl}#/lab/${id}`);
  await modelIsOpen(page, id);
  await page.evaluate("document.fonts.ready");
  // Bodies are asked for only here: one asked for later would be pending when the page closes.
  const bodies = await Promise.all(responses.map((response) => response.body()));
  const sizes = bodies.map((body) => gzipSync(body).length);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(budget);
});

test("only a page with a chart fetches Observable Plot", async () => {
  const fetchesPlot = async (route) => {
    const page = await newPage();
    const urls = [];
    page.on("request", (request) => urls.push(request.url()));
    await page.goto(`${siteUrl}#/${route}`, { waitUntil: "networkidle" });
    const scripts = urls.filter((url) => url.endsWith(".js"));
    const texts = await Promise.all(scripts.map(async (url) => (await fetch(url)).text()));
    // One of Plot's own error messages.
    return texts.some((text) => text.includes("duplicate mark"));
  };
  expect(await fetchesPlot("compare/results")).toBe(true);
  for (const route of ["lab/arch2-toy", "compare", "rsa/toy"]) {
    expect(await fetchesPlot(route), route).toBe(false);
  }
});

test("a letter that the site does not write fetches the whole font", async () => {
  const page = await openLab("arch2-toy");
  const font = page.waitForResponse(/jetbrains-mono-latin-wght-normal.*woff2/);
  await page.getByRole("textbox", { name: "x", exact: true }).fill("ñ");
  expect((await font).ok()).toBe(true);
});

test("a menu works by keyboard, and after a click leaves the keys to the run", async () => {
  const page = await openLab("arch2-toy?cycle=3");
  const speed = page.getByRole("button", { name: /^Speed/ });
  const focused = () => page.evaluate(() => document.activeElement.textContent);
  for (const key of ["Enter", "Space", "ArrowDown"]) {
    await speed.press(key);
    await expect.poll(focused).toBe("1");
    await page.keyboard.press("Escape");
    await expect.poll(focused).toMatch(/\/s$/);
  }
  await speed.press("Enter");
  await expect.poll(focused).toBe("1");
  await page.keyboard.press("End");
  await expect.poll(focused).toBe("2000");
  await page.keyboard.press("Enter");
  await expect.poll(focused).toBe("2000/s");

  const menu = page.getByRole("menu", { name: /^Speed/ });
  await speed.click();
  await menu.waitFor();
  await speed.click();
  await menu.waitFor({ state: "detached" });
  expect(await shownCycle(page)).toBe(3);

  await speed.click();
  await menu.getByRole("menuitem", { name: "1", exact: true }).click();
  await menu.waitFor({ state: "detached" });
  await page.keyboard.press("Space");
  await button(page, "Pause").waitFor();
});

test("the bars between panes can be dragged and keyed, and a figure stays as it was", async () => {
  const page = await openLab("arch2-toy");
  const figure = await page.locator(".stage").elementHandle();
  await button(page, "Two figures side by side").click();
  const bar = await page.getByRole("separator", { name: "Width" }).boundingBox();
  const before = await figure.boundingBox();
  await page.mouse.move(bar.x + 1, bar.y + 200);
  await page.mouse.down();
  await page.mouse.move(bar.x + 101, bar.y + 200, { steps: 2 });
  await page.mouse.up();
  await expect
    .poll(async () => (await figure.boundingBox()).width)
    .toBeCloseTo(before.width + 100, -1);

  await page.getByRole("tab", { name: "Signals" }).click();
  const upper = page.getByRole("separator", { name: "Height" });
  await upper.waitFor();
  const { height } = await figure.boundingBox();
  await upper.press("ArrowUp");
  await expect.poll(async () => (await figure.boundingBox()).height).toBeLessThan(height - 10);
  const [handle, drawer] = [await upper.boundingBox(), await page.locator(".drawer").boundingBox()];
  expect(handle.y + handle.height).toBeCloseTo(drawer.y, 0);
});
