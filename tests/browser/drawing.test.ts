import { expect, test } from "vitest";
import { button, openLab, region } from "../support/browser.ts";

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
