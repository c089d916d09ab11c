import { once } from "node:events";
import { createServer } from "node:http";
import jsQR from "jsqr";
import { expect, onTestFinished, test } from "vitest";
import {
  button,
  choose,
  expectAccessible,
  expectText,
  field,
  modelIsOpen,
  newPage,
  newProfile,
  openLab,
  siteUrl,
} from "../support/browser.ts";

/** Reads a code from a picture of the screen, as a phone would. */
async function scan(page, code) {
  const picture = (await code.screenshot()).toString("base64");
  const SIDE = 300;
  const grey = await page.evaluate(
    async ([png, side]) => {
      const bytes = Uint8Array.from(atob(png), (character) => character.charCodeAt(0));
      const image = await createImageBitmap(new Blob([bytes]));
      const context = new OffscreenCanvas(side, side).getContext("2d");
      const left = (image.width - image.height) / 2;
      context.drawImage(image, left, 0, image.height, image.height, 0, 0, side, side);
      const { data } = context.getImageData(0, 0, side, side);
      return Array.from({ length: side * side }, (_, pixel) => data[4 * pixel]).join();
    },
    [picture, SIDE],
  );
  const pixels = grey.split(",").flatMap((level) => [level, level, level, 255]);
  return jsQR(Uint8ClampedArray.from(pixels), SIDE, SIDE, { inversionAttempts: "dontInvert" })
    ?.data;
}

async function serveCoursePage(snippet) {
  const server = createServer((_, response) => {
    response.setHeader("Content-Type", "text/html; charset=utf-8");
    response.end(`<!doctype html><h1>Week 3</h1><div style="width: 800px">${snippet}</div>`);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  return `http://127.0.0.1:${server.address().port}/`;
}

test("the QR code of a 1024-bit preset fills the screen, scans, and opens that scene", async () => {
  const page = await openLab("arch2-1024?cycle=200&view=schedule", { colorScheme: "dark" });
  await choose(page, "Presets", "long carries");
  await button(page, "Share").click();
  const link = await field(page, "Link").inputValue();
  expect(link.length - siteUrl.length).toBeLessThan(70);
  await expectAccessible(page);

  await button(page, "Fill the screen").click();
  const code = page.locator(".share-screen .share-qr");
  expect((await code.boundingBox()).height).toBeGreaterThan(560);
  expect(await scan(page, code)).toBe(link);

  const phone = await newPage();
  await phone.goto(link);
  await modelIsOpen(phone, "arch2-1024");
  await expect.poll(() => [phone.url(), page.url()]).toSatisfy(([one, other]) => one === other);
});

test("a link that is too long for a QR code says so, and is still whole", async () => {
  const [x, y, m] = ["a", "b", "d"].map((digit) => `0x${digit.repeat(1024)}`);
  const page = await openLab(`arch2-4096?x=${x}&y=${y}&m=${m}`);
  await button(page, "Share").click();
  await expectText(page.getByRole("alert")).toContain("too long for a QR code");
  expect(await page.locator(".share-qr").count()).toBe(0);
  expect(await field(page, "Link").inputValue()).toContain(`x=${x}&y=${y}&m=${m}`);
});

test("the snippet runs the scene inside a page of another origin", async () => {
  const lab = await openLab("arch2-toy?x=21&y=27&m=29&cycle=7&flip=pe[1].core.low_q:0@6");
  await button(lab, "Share").click();
  const snippet = await field(lab, "Embed snippet").inputValue();

  const profile = await newProfile();
  const course = await profile.newPage();
  await course.goto(await serveCoursePage(snippet));
  const frame = course.frameLocator("iframe");
  await frame.locator('.player[data-cycle="7"]').waitFor();
  await button(frame, "Next cycle").click();
  await frame.locator('.player[data-cycle="8"]').waitFor();
  await course.keyboard.press("End");
  await expectText(frame.locator(".player-narration")).toContain("26, but it should be 15");
  const overflow = await frame.locator("html").evaluate((html) => html.scrollHeight - innerHeight);
  expect(overflow).toBe(0);

  const [tab] = await Promise.all([
    profile.waitForEvent("page"),
    frame.getByRole("link", { name: "Open in the workbench" }).click(),
  ]);
  await modelIsOpen(tab, "arch2-toy");
  expect(tab.url()).toMatch(/cycle=16.*flip=/);
});

test("an embedded link names what it cannot show", async () => {
  const page = await newPage();
  await page.goto(`${siteUrl}#/embed/arch2-toy?x=1&y=1&m=28&view=nothing`);
  await expectText(page.getByRole("alert")).toMatch(/view "nothing".*odd.*shown instead/s);
  await expectAccessible(page);
  await page.goto(`${siteUrl}#/embed/arch2-tyo`);
  await expectText(page.getByRole("alert")).toContain("arch2-toy");
});

test("the workbench's tools stay on one line beside the longest menus", async () => {
  const page = await openLab("fmlm3-toy-tight");
  expect((await page.locator(".top-bar").boundingBox()).height).toBeLessThan(50);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(1280);
});
