// Edited RTL in storage, links, slides and exercises, and when the compiler cannot do its work.
import { expect, test } from "vitest";
import {
  button,
  choose,
  expectText,
  field,
  modelIsOpen,
  newPage,
  newProfile,
  openLab,
  presenterIsReady,
  region,
  secondTab,
  siteUrl,
} from "../support/browser.ts";
import {
  dropTheCarry,
  EDITS_KEY,
  editorText,
  expectBanner,
  expectRemarks,
  openFile,
  replace,
} from "../support/editor.ts";
import {
  card,
  fillStorage,
  freeStorage,
  openWith,
  refuseToLeave,
  SEED,
  storedText,
} from "../support/exercise-page.ts";
import { answerFile, puzzleOf, rightMoves } from "../support/exercises.ts";
import {
  host,
  openModel,
  openTab,
  siteFolder,
  siteIsStored,
  storedPaths,
} from "../support/stored-site.ts";

const SCENE = "arch2-toy?cycle=8&tool=source";

test("two tabs share one text, and the address holds none of it", async () => {
  const page = await openLab(SCENE);
  await dropTheCarry(page);
  await expect.poll(() => page.url()).toContain("draft=");
  expect(page.url()).not.toContain("known_sum");
  const tab = await secondTab(page);
  await expectBanner(tab).toContain("Edited RTL: speculative_pe.sv");
  await replace(tab, "assign xy", "assign /* mine */ xy");
  await expectText(editorText(page)).toContain("/* mine */");
  await page.getByText("Not run yet.").waitFor();
  expect(JSON.parse(await storedText(page, EDITS_KEY))).toMatchObject({
    version: 1,
    drafts: [{ design: "arch2" }],
  });

  await choose(page, "Size", "16 bits");
  await modelIsOpen(page, "arch2-toy-16");
  await expectBanner(page).toContain("speculative_pe.sv");

  const stranger = await newPage();
  await stranger.goto(page.url());
  await expectText(stranger.getByRole("alert")).toContain("edits that are not in this browser");
});

test("a link, an embed and a slide carry the edit, and say so", async () => {
  const page = await openLab(SCENE);
  await dropTheCarry(page);
  await button(page, "Share").click();
  const link = await field(page, "Link").inputValue();
  const embed = await page.getByRole("link", { name: "Preview" }).getAttribute("href");
  expect(link.length).toBeLessThan(900);
  await page.keyboard.press("Escape");
  await button(page, "Save scene").click();
  await button(page, "Save").click();
  const decks = await storedText(page, "modmul-lab:decks");

  const other = await newPage();
  await other.goto(link);
  await expectBanner(other).toMatch(
    /This link runs edited RTL: speculative_pe\.sv.*First divergence/,
  );
  expect(await storedText(other, EDITS_KEY)).toBeNull();
  await other.goto(siteUrl + embed);
  await expectText(other.locator(".embed header")).toContain("edited RTL");
  await other.evaluate((text) => localStorage.setItem("modmul-lab:decks", text), decks);
  await other.goto(`${siteUrl}#/deck/${JSON.parse(decks).decks[0].id}/play`);
  await presenterIsReady(other);
  await expectText(other.locator(".presenter header")).toMatch(/edited RTL.*Wrong since/);

  await other.goto(link.replace("assign", "assigned"));
  await expectText(other.getByRole("alert")).toContain(
    "does not fit rtl/word-serial/speculative_pe.sv",
  );
  await button(other, "Open arch2-toy as it is built").click();
  await modelIsOpen(other, "arch2-toy");
});

test("with storage full, the editor says so and loses nothing", async () => {
  const page = await openLab(SCENE);
  await fillStorage(page);
  await dropTheCarry(page);
  await page.getByText("Your edits cannot be saved: this browser's storage is full").waitFor();
  expect(await refuseToLeave(page)).toBe("beforeunload");
  await freeStorage(page);
  await replace(page, "assign xy", "assign  xy");
  expect(await storedText(page, EDITS_KEY)).not.toContain("(W + 2)'(carry_i)");
  expect(await storedText(page, EDITS_KEY)).toContain("assign  xy");
});

test("a runaway is cancelled, an oscillation is named, and the page runs on", async () => {
  const page = await openLab(SCENE);
  await openFile(page, "speculative_pe.sv");
  const huge = "logic [9999999:0] big; always @(posedge clk_i) big <= big * big + 1;";
  await replace(page, "assign lsb_o", `${huge}\\n  assign lsb_o`);
  await button(page, "Run").click();
  await region(page, "Compile").getByRole("button", { name: "Cancel" }).click();
  await region(page, "Compile").waitFor({ state: "detached" });
  await expectRemarks(page).toBe("");

  await replace(page, huge, "logic ring; assign ring = active_i & ~ring;");
  await button(page, "Run").click();
  await expectRemarks(page).toMatch(
    /speculative_pe\.sv:\d+:\d+ The logic oscillates.*ring depends on itself/,
  );
  await expectBanner(page).toBe("");
  await button(page, "Next cycle").click();
  await expectText(page.locator(".cycle-counter strong")).toBe("9");
});

test("an old browser is told what it lacks, and fetches no compiler", async () => {
  const page = await newPage();
  const urls = [];
  page.on("request", (request) => urls.push(request.url()));
  await page.addInitScript(() => {
    WebAssembly.validate = () => false;
  });
  await page.goto(`${siteUrl}#/lab/arch2-toy?param=N:8`);
  await expectText(page.getByRole("alert")).toContain("needs a newer browser");
  expect(urls.filter((url) => url.endsWith(".bin"))).toEqual([]);
});

test("the compiler is stored only when asked for, and then edits run offline", async () => {
  const server = await host({ "/": siteFolder });
  const page = await openTab(await newProfile(), server.url);
  await siteIsStored(page);
  const isCompiler = (path) => /yosys|CodeMirror/.test(path);
  expect((await storedPaths(page, "")).filter(isCompiler)).toEqual([]);
  await page.getByRole("button", { name: /^Fetch the compiler \(1\d\.\d MB\)/ }).click();
  await region(page, "The compiler").getByText("They are stored.").waitFor();
  server.close();

  await page.reload();
  await openModel(page, "arch2-toy");
  await page.getByRole("tab", { name: "RTL source" }).click();
  await dropTheCarry(page);
});

test("the explorer compiles a set that has no built model", async () => {
  const page = await newPage();
  await page.goto(`${siteUrl}#/tools/fmlm3-parameters`);
  await field(page, "Operand size in bits").fill("256");
  const row = page.getByRole("row", { name: /^5 32 8 256/ });
  await row.getByRole("link", { name: "Compile and open" }).click();
  await page
    .getByRole("button", {
      name: /^Size: 256 bits · Alg\. 2 · 32 points · 8-bit digits · mod 2\^32\+1/,
    })
    .waitFor();
  await page.locator("body").press("End");
  await expectText(region(page, "Reference")).toMatch(/([\d,]+) of \1 checked, 0 wrong/);
});

test("a hunt's repair runs the corner cases, and changes no answer", async () => {
  const id = "hunt-second-thoughts";
  const puzzle = await puzzleOf(id, SEED);
  const answers = JSON.stringify(answerFile(SEED, "", { [id]: rightMoves(puzzle) }));
  const page = await openWith(`exercises/speculation/${id}`, answers);
  const exercise = card(page, id);
  const outcome = exercise.getByRole("status", { name: "Repair" });
  await button(exercise, "Edit the faulty file").click();
  await button(exercise, "Run the corner cases").click();
  await expectText(outcome).toMatch(/\d+ of 69 cases do not pass\. With .* in cycle \d+/);
  const marked = await storedText(page);

  await replace(page, puzzle.bug.faulty[0], `${puzzle.bug.original[0]} // mended`);
  await button(exercise, "Run the corner cases").click();
  await expectText(outcome).toContain("Repaired: all 69 cases are right");
  expect(await storedText(page)).toBe(marked);
  await page.reload();
  await button(exercise, "Edit the faulty file").click();
  await expectText(editorText(page)).toContain("// mended");
});
