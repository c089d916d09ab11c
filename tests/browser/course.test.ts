import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { publish } from "../../web/src/course/course.ts";
import { markWork } from "../../web/src/course/marking.ts";
import { seedOf } from "../../web/src/course/submission.ts";
import {
  button,
  expectAccessible,
  expectText,
  field,
  newPage,
  presenterIsReady,
  region,
  shownCycle,
  siteUrl,
} from "../support/browser.ts";
import { answersOf, courseIn, HOMEWORK, SAMPLE } from "../support/class.ts";
import { card, enter, exportedFile, settled } from "../support/exercise-page.ts";
import { hardware } from "../support/exercises.ts";
import { legibilityFindings } from "../support/legibility.ts";

async function openSample(route) {
  const page = await newPage();
  const body = JSON.stringify(publish(courseIn(SAMPLE), true));
  await page.context().route("**/course.json", (request) => request.fulfill({ body }));
  await page.goto(`${siteUrl}#/${route}`);
  return page;
}

async function signIn(page, student) {
  await field(page, "Your student number").fill(student);
  await page.keyboard.press("Enter");
  await settled(page);
}

test("a marked assignment gives no verdict, outlasts a reload, and its file earns the points", async () => {
  const page = await openSample("course");
  await page.getByRole("link", { name: "Homework 1" }).click();
  await signIn(page, "1234567");
  await expectText(page.getByRole("alert")).toContain("must look like s1234567");
  await signIn(page, "S7654321");

  const { modulus, ...numbers } = await answersOf("s7654321");
  await enter(card(page, "three-iterations"), { Answer: 999 });
  for (const [id, value] of Object.entries(numbers)) {
    await card(page, id).getByRole("textbox").fill(value);
  }
  await page.getByRole("radio", { name: modulus }).check();
  await page.reload();
  await expect.poll(() => page.getByText("Saved.", { exact: true }).count()).toBe(3);
  expect(await page.locator("main").textContent()).not.toMatch(/Right\.|Not yet|solution/);
  await expectAccessible(page);

  const download = await exportedFile(page, "Download to hand in");
  const { answers, student } = JSON.parse(readFileSync(await download.path(), "utf8"));
  const work = { seed: seedOf(HOMEWORK.name, student), answers, sources: {} };
  const marks = await markWork(HOMEWORK, work, { hardware });
  expect(marks.map(({ share }) => share)).toEqual([1, 1, 1, 0]);

  // The next student at this computer starts afresh, and the first loses nothing.
  await button(page, "Change").click();
  await signIn(page, "s1111111");
  expect(await page.getByText("Saved.", { exact: true }).count()).toBe(0);
  await button(page, "Change").click();
  await signIn(page, "s7654321");
  await expect.poll(() => page.getByText("Saved.", { exact: true }).count()).toBe(3);
});

test("a practice assignment judges at once", async () => {
  const page = await openSample("course/assignments/warm-up");
  await signIn(page, "s7654321");
  const question = card(page, "remainder");
  await enter(question, { Answer: 999 });
  await expectText(question).toMatch(/Not yet.*Reduce \d+ and \d+ first/);
  const [a, b, m] = (await question.locator("annotation").first().textContent()).match(/\d+/g);
  await enter(question, { Answer: (a * b) % m });
  await expectText(question).toContain("Right.");
});

test("notes show in the speaker window alone, which also works the projector", async () => {
  const { slides } = courseIn(SAMPLE).decks["week-1"];
  const index = slides.findIndex(({ notes, until }) => notes && until);
  const page = await openSample(`deck/week-1/play?slide=${index + 1}`);
  await presenterIsReady(page);
  const [speaker] = await Promise.all([page.waitForEvent("popup"), page.keyboard.press("n")]);
  const words = slides[index].notes.slice(0, 12);
  await expectText(region(speaker, "Notes")).toContain(words);
  await expectText(region(speaker, "Next")).toContain(slides[index + 1].title);
  await expectText(speaker.getByRole("timer")).not.toBe("0:00");
  expect(await page.locator("body").textContent()).not.toContain(words);
  const before = await shownCycle(page);
  await speaker.keyboard.press("k");
  await expect.poll(() => shownCycle(page)).toBe(before + 1);
  await expectAccessible(speaker);
});

test("the clicker waits for a model, and leaves the QR code", async () => {
  const page = await newPage();
  let letLoad = null;
  const mayLoad = new Promise((resolve) => {
    letLoad = resolve;
  });
  await page.route("**/*.wasm", async (request) => {
    await mayLoad;
    await request.continue();
  });
  await page.goto(`${siteUrl}#/deck/lecture/play?slide=2`);
  await page.locator('.presenter[aria-busy="true"]').waitFor();
  for (let press = 0; press < 3; press++) await page.keyboard.press("PageDown");
  letLoad();
  await presenterIsReady(page);
  expect(await page.locator(".deck-position").textContent()).toMatch(/^Slide 2\//);

  await page.keyboard.press("c");
  await page.getByRole("dialog").waitFor();
  await page.keyboard.press("PageDown");
  await page.getByRole("dialog").waitFor({ state: "hidden" });
});

test.each(["week-1", "week-2", "week-3", "week-4", "week-5"])(
  "every slide of the deck %s fits the screen",
  async (name) => {
    const { slides } = courseIn("content/course").decks[name];
    const page = await newPage();
    await page.goto(`${siteUrl}#/deck/${name}/play`);
    for (const [index, { title, text, scene }] of slides.entries()) {
      await expectText(page.locator(".deck-position")).toBe(`Slide ${index + 1}/${slides.length}`);
      await settled(page);
      const model = /^#\/lab\/([\w-]+)/.exec(scene)?.[1];
      if (model) await presenterIsReady(page, scene.includes("edit=") ? `${model}-edited` : model);
      await page.evaluate(() => document.fonts.ready);
      // Beside text, a figure and its labels are a quarter smaller.
      const isFault = (finding) => !(text && model && / is 1[5-9]\.\d px$/.test(finding));
      const faults = async () => (await page.evaluate(legibilityFindings)).filter(isFault);
      await expect.poll(faults, { message: title }).toEqual([]);
      expect(await page.locator(".notices").allTextContents(), title).not.toContainEqual(
        expect.stringMatching(/\w/),
      );
      await page.keyboard.press("]");
    }
  },
);
