import { expect, test } from "vitest";
import {
  button,
  expectAccessible,
  expectCycle,
  expectText,
  field,
  newPage,
  openLesson,
  PHONE,
  siteUrl,
  wake,
} from "../support/browser.ts";

function sceneTitled(page, title) {
  return wake(page.locator(".scene", { hasText: title }));
}

test("the list loads no lesson, and a lesson only the models that are near", async () => {
  const page = await newPage({ serviceWorkers: "block" });
  const files = [];
  page.on("request", (request) => files.push(request.url().split("/").at(-1)));
  const fetched = (pattern) => files.filter((name) => pattern.test(name));
  await page.goto(`${siteUrl}#/learn`);
  await expectText(page.getByRole("link", { name: /Montgomery's idea/ })).toMatch(/0 of \d+ exer/);
  await expectAccessible(page);
  expect(fetched(/KaTeX|\.wasm$/)).toEqual([]);

  await page.getByRole("link", { name: "Start the course" }).click();
  await page.getByRole("link", { name: "The next lesson" }).click();
  await sceneTitled(page, "An 8-bit multiplier");
  expect(fetched(/KaTeX/)).not.toEqual([]);
  expect(fetched(/KaTeX.*\.(woff|ttf)$|^amns-seq-toy/)).toEqual([]);
  await sceneTitled(page, "Writing numbers differently");
  expect(fetched(/^amns-seq-toy.*wasm$/)).toHaveLength(1);

  await page.goto(`${siteUrl}#/learn/barrett`);
  await page.getByText('The course has no lesson named "barrett".').waitFor();
});

test("a figure takes the reader's operands and keys, and hands its scene to the workbench", async () => {
  const page = await openLesson("montgomery");
  const scene = await sceneTitled(page, "In, multiply, out");
  const result = scene.locator('[data-signal="s_q"] text').first();
  await field(scene, "m").fill("28");
  await button(scene, "Run").click();
  await expectText(scene.getByRole("alert")).toContain("m must be odd");
  await field(scene, "m").fill("31");
  await page.keyboard.press("Enter");
  // 32 is 1 modulo 31.
  await expectText(result).toBe(String((21 * 9) % 31));

  await scene.getByRole("link", { name: "MP(5, 23)" }).click();
  await expectText(result).toBe("19");
  expect(await field(scene, "m").inputValue()).toBe("29");
  await button(scene, "Previous cycle").click();
  await page.keyboard.press("ArrowLeft");
  await expectCycle(scene).toBe("9");
  await scene.getByRole("link", { name: "Open in the workbench" }).click();
  await expectText(page.locator(".cycle-counter strong")).toBe("9");
  expect(await field(page, "y").inputValue()).toBe("23");
});

test("a figure whose model fails to load says so, and recovers", async () => {
  const page = await newPage({ serviceWorkers: "block" });
  await page.route(/arch2-toy.*\.wasm$/, (route) => route.abort());
  await page.goto(`${siteUrl}#/learn/speculation?at=one-bit-is-late`);
  const scene = page.locator(".scene").first();
  await expectText(scene.getByRole("alert")).toContain("arch2-toy failed to load");
  await scene.getByRole("link", { name: "cycle 8" }).click();
  await page.unrouteAll();
  await button(scene, "Retry").click();
  await expectCycle(scene).toBe("8");
});

test("on a phone, a figure stays in view and turns to the place that a link is about", async () => {
  const page = await openLesson("speculation", PHONE);
  const scene = await sceneTitled(page, "Add for both");
  await scene.getByRole("link", { name: "cycle 8" }).tap();
  const select = scene.locator('[data-signal="pe[1].core.select_i"]');
  const isInView = ({ x, y, width }) => x >= 0 && x + width <= 360 && y >= 0;
  await expect.poll(async () => isInView(await select.boundingBox())).toBe(true);
});

test("every erratum runs, and follows the reader's numbers", async () => {
  const page = await openLesson("errata");
  const verdicts = (erratum) =>
    erratum.locator(".verdict").evaluateAll((all) => all.map((one) => one.ariaLabel));
  for (const erratum of await page.locator(".erratum").all()) {
    await erratum.locator("button[aria-expanded]").press("Enter");
    await expect.poll(() => verdicts(erratum)).toEqual(["differs", "matches"]);
  }
  const first = page.locator("#final-subtraction");
  await field(first, "m").fill("11");
  await expect.poll(() => verdicts(first)).toEqual(["matches", "matches"]);
  await field(first, "m").fill("10");
  await expectText(first.getByRole("alert")).toContain("m must be odd");
  await expectAccessible(page);
});

test("a click on a unit opens its inside, and Back returns to the figure", async () => {
  const scene = await sceneTitled(await openLesson("speculation"), "The words stay");
  const figure = (name) => scene.getByRole("img", { name }).waitFor();
  await scene.locator(".mark.unit.pickable").first().dispatchEvent("click");
  await figure(/^Inside a PE/);
  await button(scene, "Back to the whole figure").click();
  await figure(/^PE pipeline/);
});

test("a symbol says what it means, and Back and reload keep the place", async () => {
  const page = await openLesson("montgomery", { hasTouch: true });
  await page.locator(".katex", { hasText: "M'" }).first().tap();
  await expectText(page.getByRole("tooltip")).toContain("Minus the inverse of M");

  const scene = await sceneTitled(page, "In, multiply, out");
  const isInView = async () => Math.abs((await scene.boundingBox())?.y) < 200;
  await scene.getByRole("link", { name: "Open in the workbench" }).click();
  await page.locator(".workbench").waitFor();
  await page.goBack();
  await expect.poll(isInView).toBe(true);
  await page.reload();
  await expect.poll(isInView).toBe(true);
});
