import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { BUGS_DIR, isBugStale, parseBugSpec, readBugSpecs } from "../../wasm/build/bugs.ts";
import { CATALOG } from "../../web/src/designs/catalog.ts";
import { randomOperands } from "../../web/src/designs/presets.ts";
import { expectedResult, multiply, runProduct } from "../../web/src/designs/product.ts";
import { BUGS, requireBug } from "../../web/src/exercises/bugs.ts";
import { EXERCISES } from "../../web/src/exercises/catalog.ts";
import { firstSymptom, suspectFiles } from "../../web/src/exercises/mark-hunt.ts";
import { produced } from "../../web/src/exercises/readings.ts";
import { range } from "../../web/src/math/arrays.ts";
import { seededRandom } from "../../web/src/math/random.ts";
import { hardware } from "../support/exercises.ts";

const HUNTS = EXERCISES.filter(({ kind }) => kind === "hunt");

async function loadBoth(id) {
  const bug = requireBug(id);
  const sound = await hardware.sound(bug.model);
  return { bug, sound, faulty: { model: await hardware.faulty(bug), design: sound.design } };
}

async function failuresOf(id, cases) {
  const { faulty } = await loadBoth(id);
  return cases.filter(
    (operands) => multiply(faulty, operands).result !== expectedResult(faulty.design, operands),
  );
}

function allPairs(m) {
  const residues = range(Number(m)).map(BigInt);
  return residues.flatMap((x) => residues.map((y) => ({ x, y, m })));
}

describe("the build", () => {
  const patch = readFileSync("rtl/bugs/greater-than.patch", "utf8");

  test("no faulty model is stale, and their catalog is that of the patches", () => {
    const advice = "Run `npm run models -- bugs` and commit wasm/models.";
    const specs = readBugSpecs();
    expect(
      specs.filter(isBugStale).map(({ bug }) => bug.id),
      advice,
    ).toEqual([]);
    expect(BUGS, advice).toEqual(specs.map(({ bug }) => bug));
    expect(readdirSync(BUGS_DIR), advice).toHaveLength(3 * specs.length + 1);
  });

  test("another patch makes a model stale", () => {
    expect(isBugStale(parseBugSpec("greater-than", patch.replace("z_i > m_i", "z_i < m_i")))).toBe(
      true,
    );
  });

  test("a patch may come straight from git diff", () => {
    const header = "diff --git a/rtl/x.sv b/rtl/x.sv\nindex 1a2b3c4..5d6e7f8 100644\n--- a/";
    const fromGit = patch.replace(
      "--- a/",
      header.replaceAll("x.sv", "word-serial/final_subtract.sv"),
    );
    expect(parseBugSpec("greater-than", fromGit).bug).toEqual(requireBug("greater-than"));
  });

  test.for([
    [
      "-  assign result_o = borrow_q",
      "-  assign result_o = borrow_d",
      /no longer applies to rtl\/word-serial/,
    ],
    ["Model: arch2-toy-16", "", /has no line "Model: ID"/],
    ["arch2-toy-16", "arch2-1024", /not a toy model/],
    ["arch2-toy-16", "strassen-toy", /exactly one source file of strassen-toy/],
  ])("a patch with %j as %j is refused", ([from, to, message]) => {
    expect(() => parseBugSpec("example", patch.replace(from, to))).toThrow(message);
  });

  test("every faulty model has one hunt, and none is among the designs", () => {
    expect(HUNTS.map(({ bug }) => bug).sort()).toEqual(BUGS.map(({ id }) => id));
    const faultyHashes = BUGS.map(({ hash }) => hash);
    expect(CATALOG.filter(({ hash }) => faultyHashes.includes(hash))).toEqual([]);
  });
});

test.for(HUNTS)("the stored input exposes $bug, and only on the faulty model", async (hunt) => {
  const { bug, sound, faulty } = await loadBoth(hunt.bug);
  const [good, bad] = [sound, faulty].map((multiplier) => runProduct(multiplier, hunt.exposing));
  expect([good.matches, bad.matches]).toEqual([true, false]);
  expect(firstSymptom(good, good)).toBeUndefined();
  expect(firstSymptom(bad, good).cycle).toBe(
    hunt.bug === "early-done" ? good.timeline.startOf("unload") - 1 : bad.divergence.cycle,
  );
  expect(suspectFiles(faulty.model)).toContain(bug.file);
  const source = readFileSync(`${BUGS_DIR}/${bug.id}.sv`, "utf8").split("\n");
  const matching = source.flatMap((line, index) =>
    bug.faulty.includes(line.trim()) ? index + 1 : [],
  );
  expect(matching).toEqual(bug.lines);
  expect(matching).toHaveLength(1);
});

describe("where the faults hide", () => {
  test("the lost carry never shows for M = 113", async () => {
    expect(await failuresOf("lost-top-carry", allPairs(113n))).toEqual([]);
  });

  test("> shows exactly when M divides a product that is not 0, so never for a prime", async () => {
    const cases = [3n, 9n, 13n, 15n, 21n, 25n, 29n, 31n, 61n].flatMap(allPairs);
    const multiples = cases.filter(({ x, y, m }) => x * y > 0n && (x * y) % m === 0n);
    expect(await failuresOf("greater-than", cases)).toEqual(multiples);
    expect(new Set(multiples.map(({ m }) => m))).toEqual(new Set([9n, 15n, 21n, 25n]));
  });

  test("the radix-4 quotient is right for M = 3 modulo 4", async () => {
    const tested = [2039n, 1019n, 503n].flatMap((m) =>
      allPairs(20n).map(({ x, y }) => ({ x: m - 1n - 23n * x, y: 25n * y, m })),
    );
    const failures = await failuresOf("radix4-quotient", [
      ...tested,
      ...[19n, 21n, 23n].flatMap(allPairs),
    ]);
    expect(new Set(failures.map(({ m }) => m))).toEqual(new Set([21n]));
  });

  test("the early done shows exactly when Z needs its top word", async () => {
    const { sound } = await loadBoth("early-done");
    const random = seededRandom(8n);
    const cases = range(300).map(() => randomOperands(sound.model.info, sound.design, random));
    const large = cases.filter(
      (operands) => produced(runProduct(sound, operands), "z") >= 2n ** 16n,
    );
    expect(large.length).toBeGreaterThan(0);
    expect(await failuresOf("early-done", cases)).toEqual(large);
  });

  test("the wrong root gets 2 × 3 right", async () => {
    expect(await failuresOf("wrong-root", [{ x: 2n, y: 3n }])).toEqual([]);
  });

  test.for([
    ["no-final-subtraction", 1, 60],
    ["early-done", 1, 30],
    ["half-range-sign", 0, 0],
  ])("%s fails on %i to %i of 200 random products", async ([id, least, most]) => {
    const { model, design } = (await loadBoth(id)).sound;
    const random = seededRandom(8n);
    const cases = range(200).map(() => randomOperands(model.info, design, random));
    const { length } = await failuresOf(id, cases);
    expect(length).toBeGreaterThanOrEqual(least);
    expect(length).toBeLessThanOrEqual(most);
  });
});
