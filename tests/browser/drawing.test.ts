import { expect, test } from "vitest";
import { button, openLab, region, wholeNumber } from "../support/browser.ts";

/** Every element of the figure, with what its generated class stands for. */
function figureIn(page) {
  return page.locator(".stage > svg > g *").evaluateAll((elements) =>
    elements.map((element) => {
      const { fill, stroke, strokeWidth, fontWeight } = getComputedStyle(element);
      const attributes = [...element.attributes]
        .map(({ name, value }) => `${name}=${value.replace(/paint-\d+/, "")}`)
        .sort();
      const text = element.matches("g") ? "" : element.textContent;
      return [element.tagName, ...attributes, fill, stroke, strokeWidth, fontWeight, text].join(
        " ",
      );
    }),
  );
}

test.for([
  "ssma-full-toy?view=datapath",
  "ssma-full-toy?view=butterflies",
  "amns-semi-toy?view=dataflow",
])("%s is the same after many steps as when it is opened there", async (scene) => {
  const stepped = await openLab(`${scene}&cycle=30`);
  const atFirst = await figureIn(stepped);
  for (const key of [...Array(14).fill("ArrowRight"), ...Array(4).fill("ArrowLeft")]) {
    await stepped.keyboard.press(key);
  }
  const opened = await figureIn(await openLab(`${scene}&cycle=40`));
  expect(opened).not.toEqual(atFirst);
  expect(await figureIn(stepped)).toEqual(opened);
});

test("marks and overviews take the colours of a new theme", async () => {
  const page = await openLab("arch2-1024?cycle=0");
  const colours = () =>
    page.evaluate(() => ({
      mark: getComputedStyle(document.querySelector(".stage .readout .body")).fill,
      overview: [
        ...document.querySelector(".raster").getContext("2d").getImageData(2, 2, 1, 1).data,
      ],
    }));
  expect(await colours()).toEqual({ mark: "rgb(255, 255, 255)", overview: [230, 233, 238, 255] });
  await button(page, "Dark theme").click();
  await expect.poll(colours).toEqual({ mark: "rgb(23, 29, 38)", overview: [38, 46, 58, 255] });

  await page.getByRole("slider", { name: "Cycle" }).fill("600");
  const list = region(page, "Latest checkpoints");
  expect(await list.getByRole("listitem").count()).toBeLessThan(20);
  await list.evaluate((element) => element.scrollTo(0, element.scrollHeight));
  await expect.poll(() => list.getByRole("listitem").last().textContent()).toMatch(/^q/);
});

test("wires that look alike are one path, and a step moves them between paths", async () => {
  const page = await openLab("amns-semi-toy?view=datapath&cycle=30");
  const strokes = (selector) =>
    page
      .locator(`.stage ${selector} path`)
      .evaluateAll((paths) =>
        paths.flatMap((path) => path.getAttribute("d").split(/(?=M)/)).sort(),
      );
  const [all, idle] = [await strokes(".wire"), await strokes(".wire.tone-idle")];
  expect(all.length).toBeGreaterThan(5 * (await page.locator(".stage .wire path").count()));
  await page.keyboard.press("End");
  expect(await strokes(".wire.tone-idle")).not.toEqual(idle);
  expect(await strokes(".wire")).toEqual(all);
});

test("a checkpoint's long number opens whole, and is the one of the present cycle", async () => {
  const page = await openLab("serial-1024?cycle=200");
  const newest = region(page, "Latest checkpoints").getByRole("button").first();
  const before = await wholeNumber(page, newest);
  await page.getByRole("slider", { name: "Cycle" }).fill("201");
  const digits = (await wholeNumber(page, newest)).toString(16);
  expect(digits).not.toBe(before.toString(16));
  expect(digits.length).toBeGreaterThan(200);
  expect(digits).toMatch(
    new RegExp(`^${(await newest.textContent()).slice(2).replace("…", ".+")}$`),
  );
});

test("a drag goes on from where the buttons have put the figure, and they from where it ends", async () => {
  const page = await openLab("arch2-toy");
  const place = () =>
    page.locator(".stage > svg > g").evaluate((group) => {
      const { a: scale, e: x } = group.getCTM();
      return { scale, x };
    });
  await button(page, "Follow the activity").click();
  await page.locator(".stage.pans").waitFor();
  await button(page, "Zoom in").click();
  const zoomed = await place();
  await page.mouse.move(400, 300);
  await page.mouse.down();
  await page.mouse.move(460, 300, { steps: 3 });
  await page.mouse.up();
  await expect.poll(place).toEqual({ scale: zoomed.scale, x: expect.closeTo(zoomed.x + 60) });

  await page.keyboard.down("Control");
  await page.mouse.wheel(0, -100);
  await page.keyboard.up("Control");
  await expect.poll(async () => (await place()).scale).toBeGreaterThan(zoomed.scale);
  const wheeled = await place();
  await button(page, "Zoom in").click();
  expect((await place()).scale).toBeCloseTo(1.5 * wheeled.scale);
});
