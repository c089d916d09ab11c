import { expect, test } from "vitest";
import { EXERCISES, LESSONS } from "../../web/src/exercises/catalog.ts";
import { roundWithNewNumbers } from "../../web/src/exercises/marking.ts";
import { button, expectAccessible, expectText, region, siteUrl } from "../support/browser.ts";
import { card, enter, openWith, SEED, settled, standing } from "../support/exercise-page.ts";
import { answerFile, puzzleOf, rightMoves, wrongCycleOf } from "../support/exercises.ts";

const GIVE_UP = "Show the solution";

function feedback(exercise) {
  return expectText(exercise.getByRole("status").last());
}

test("a prediction gives a specific hint before any solution, and stays solved", async () => {
  const id = "montgomery-product";
  const { answer, residue } = await puzzleOf(id, SEED);
  const page = await openWith("exercises/montgomery");
  const exercise = card(page, id);

  await enter(exercise, { "The result": "twelve" });
  await expectText(exercise.getByRole("alert")).toContain("twelve");
  expect(await button(exercise, GIVE_UP).count()).toBe(0);
  await enter(exercise, { "The result": answer + residue.modulus });
  await feedback(exercise).toContain("Congruent, but not reduced");
  await expectText(standing(page, id)).toContain("Started");
  await expectAccessible(page);

  await enter(exercise, { "The result": answer });
  await feedback(exercise).toContain("Right.");
  await page.reload();
  await feedback(exercise).toContain("Right.");
  await expectText(page.locator(".exercises-summary")).toContain("1 of 4 solved");
});

test("a solution costs the point, and new numbers win it back", async () => {
  const id = "controller-state";
  const page = await openWith(`exercises/speculation/${id}`);
  const choose = async (state) => {
    await page.getByRole("radio", { name: state }).check();
    await button(page, "Check").click();
  };
  await choose("IDLE");
  await feedback(page).toContain("IDLE ended");
  await button(page, GIVE_UP).click();
  await feedback(page).not.toContain("Solution.");
  await button(page, "Give up the point").click();
  await feedback(page).toContain("Solution.");
  await expectText(standing(page, id)).toContain("Started");

  await button(page, "Try it with new numbers").click();
  await feedback(page).toBe("");
  const pose = (round) => puzzleOf(id, SEED, round);
  await choose((await pose(await roundWithNewNumbers(0, pose))).answer);
  await expectText(standing(page, id)).toContain("Solved");
});

test("an input is refused, then missed, then found", async () => {
  const id = "into-the-domain";
  const { witness } = await puzzleOf(id, SEED);
  const page = await openWith(`exercises/montgomery/${id}`);
  const exercise = card(page, id);
  await enter(exercise, { y: witness.m });
  await expectText(exercise.getByRole("alert")).toContain("y must be less than m");
  await expectText(standing(page, id)).toContain("Not started");
  await enter(exercise, { y: 2n ** 16n % witness.m });
  await feedback(exercise).toContain("which is x again");
  await enter(exercise, { y: witness.y });
  await expectText(standing(page, id)).toContain("Solved");
});

test("a bug hunt goes from an input to a cycle to a line, and gives none away", async () => {
  const id = "hunt-second-thoughts";
  const puzzle = await puzzleOf(id, SEED);
  const cycle = wrongCycleOf(puzzle, puzzle.witness);
  const [line] = puzzle.bug.lines;
  const page = await openWith(`exercises/speculation/${id}`);
  const exercise = card(page, id);
  const table = region(page, "The faulty RTL beside the reference");

  await enter(exercise, { y: 0 });
  await feedback(exercise).toContain("returns 0, which is right");
  await enter(exercise, { y: puzzle.witness.y });
  await page.getByRole("slider", { name: "Cycle" }).fill(String(cycle - 1));
  expect(await page.locator(".trouble").isVisible()).toBe(false);
  await button(page, `Cycle ${cycle - 1} is the first wrong one`).click();
  await feedback(exercise).toContain("Look later");
  expect(await table.locator("tr.differs").count()).toBe(0);
  await button(page, "Next cycle").click();
  await table.locator("tr.differs").first().waitFor();
  await button(page, `Cycle ${cycle} is the first wrong one`).click();
  await expectText(standing(page, id)).toContain("2 of 3 steps");

  await page.getByRole("combobox", { name: "File" }).selectOption("speculative_pe.sv");
  await expectText(page.locator(".hunt-line").nth(line - 1)).toContain("even_q[2:1]");
  expect(await page.locator(".hunt-line.faulty").count()).toBe(0);
  await page.locator(`.hunt-line input[value="${line + 1}"]`).check();
  await button(page, `Line ${line + 1} is the faulty one`).click();
  await feedback(exercise).toContain("The right file, but not that line");
  await page.locator(".hunt-line input:checked").press("ArrowUp");
  await button(page, `Line ${line} is the faulty one`).click();
  await feedback(exercise).toContain(puzzle.bug.original[0]);
  await expectText(standing(page, id)).toContain("Solved");
  await expectAccessible(page);
});

test("every exercise, once solved, shows its hardware at the width of a phone", async () => {
  const moves = {};
  for (const { id } of EXERCISES) moves[id] = rightMoves(await puzzleOf(id, SEED));
  const stored = JSON.stringify(answerFile(SEED, "", moves));
  const page = await openWith("progress", stored, { viewport: { width: 390, height: 800 } });

  for (const { slug, exercises } of LESSONS) {
    await page.goto(`${siteUrl}#/exercises/${slug}`);
    await card(page, exercises[0].id).waitFor();
    await settled(page);
    await page.evaluate(() => {
      for (const details of document.querySelectorAll(".exercise-sight")) details.open = true;
    });
    const puzzles = await Promise.all(exercises.map(({ id }) => puzzleOf(id, SEED)));
    const shown = puzzles.filter(({ kind, sight }) => kind !== "predict" || sight);
    await expect.poll(() => page.locator(".player").count()).toBe(shown.length);
    expect(await page.locator(".standing.solved").count(), slug).toBe(exercises.length);
    expect(await page.evaluate(() => document.documentElement.scrollWidth), slug).toBe(390);
  }
});

test("hardware that fails to load is named, and Retry brings it", async () => {
  const page = await openWith("progress");
  await page.route("**/greater-than*.wasm", (route) => route.abort());
  await page.goto(`${siteUrl}#/exercises/montgomery/hunt-passes-primes`);
  await expectText(page.getByRole("alert")).toContain("could not be reached");
  await page.unrouteAll();
  await button(page, "Retry").click();
  await button(page, "Run").waitFor();
});
