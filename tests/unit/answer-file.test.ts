import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  emptyAnswerFile,
  mergeAnswerFiles,
  readAnswerFile,
  withEntry,
  workOn,
} from "../../web/src/exercises/answer-file.ts";
import { markExercise } from "../../web/src/exercises/marking.ts";
import { readInput, readPrediction } from "../../web/src/exercises/read-answer.ts";
import { exerciseNamed, puzzleOf, rightMoves, seedOf } from "../support/exercises.ts";

const SEED = seedOf(7);
const SEEDED = { seed: 8, numRuns: 150 };

const decimal = fc.bigInt({ min: 0n, max: 70_000n }).map(String);
const operands = fc.record({ x: decimal, y: decimal, m: decimal }, { requiredKeys: ["x", "y"] });
const move = fc.oneof(
  fc.record({ type: fc.constant("value"), value: fc.oneof(decimal, fc.string()) }),
  fc.record({ type: fc.constant("input"), operands }),
  fc.record({ type: fc.constant("cycle"), operands, cycle: fc.nat() }),
  fc.record({
    type: fc.constant("line"),
    file: fc.string(),
    line: fc.integer({ min: 1 }),
    text: fc.string(),
  }),
  fc.record({
    type: fc.constant("solution"),
    step: fc.constantFrom("value", "input", "cycle", "line"),
  }),
  fc.record({ type: fc.constant("new-numbers") }),
);
const entry = fc.record({ at: fc.nat(), round: fc.nat(2), move });
const answerFile = fc
  .tuple(
    fc.string({ unit: "binary" }),
    fc.array(fc.tuple(fc.constantFrom("a", "b-2", "constructor"), entry)),
  )
  .map(([name, entries]) =>
    entries.reduce((file, [id, added]) => withEntry(file, id, added), emptyAnswerFile(SEED, name)),
  );

function property(...parts) {
  fc.assert(fc.property(...parts), SEEDED);
}

describe("the format", () => {
  test("every file reads back as it was written", () => {
    property(answerFile, (file) => {
      expect(readAnswerFile(JSON.stringify(file))).toEqual({ value: file });
    });
  });

  test("a file that is cut short is damaged", () => {
    property(answerFile, fc.nat(), (file, place) => {
      const text = JSON.stringify(file);
      expect(readAnswerFile(text.slice(0, place % text.length)).problem).toBe("damaged");
    });
  });

  test("a changed character gives a reason, or a file that is valid in its turn", () => {
    property(answerFile, fc.nat(), fc.string({ maxLength: 2 }), (file, place, typed) => {
      const text = JSON.stringify(file);
      const cut = place % text.length;
      const reading = readAnswerFile(text.slice(0, cut) + typed + text.slice(cut + 1));
      if (reading.problem) expect(reading.reason).toMatch(/^(it|the field) ?/);
      else expect(readAnswerFile(JSON.stringify(reading.value))).toEqual(reading);
    });
  });

  test("other JSON is refused", () => {
    property(fc.json(), (text) => {
      expect(readAnswerFile(text).value).toBeUndefined();
    });
  });

  test("a newer version is told from damage, and damage is named", () => {
    expect(readAnswerFile('{"version":3}')).toMatchObject({ problem: "newer" });
    const text = JSON.stringify(emptyAnswerFile("12"));
    expect(readAnswerFile(text).reason).toMatch(/^the field seed is not valid/);
  });

  test("merging loses no entry, and merging again adds none", () => {
    property(answerFile, answerFile, (own, other) => {
      const merged = mergeAnswerFiles(own, other);
      for (const file of [own, other]) {
        for (const [id, { log }] of Object.entries(file.exercises)) {
          expect(workOn(merged, id).log).toEqual(expect.arrayContaining(log));
        }
      }
      expect(mergeAnswerFiles(merged, other)).toEqual(merged);
    });
  });
});

describe("marking a log", () => {
  const mark = (id, log) =>
    markExercise(exerciseNamed(id), log, (round) => puzzleOf(id, SEED, round));
  const logOf = (moves, round = 0) => moves.map((one, at) => ({ at, round, move: one }));
  const wrong = { type: "value", value: "-1" };
  const solution = (step) => ({ type: "solution", step });

  test.for(["montgomery-product", "tall-coefficient", "hunt-passes-primes"])(
    "any valid log of %s can be marked",
    async (id) => {
      const canBeMarked = fc.asyncProperty(fc.array(entry), async (log) => {
        expect((await mark(id, log)).wrongAnswers).toBeLessThanOrEqual(log.length);
      });
      await fc.assert(canBeMarked, { ...SEEDED, numRuns: 40 });
    },
  );

  test("an answer counts before its solution, and not after", async () => {
    const [right] = rightMoves(await puzzleOf("second-product", SEED));
    const before = await mark("second-product", logOf([wrong, right, solution("value"), wrong]));
    expect(before).toMatchObject({ score: 1, wrongAnswers: 1, solutionsShown: 0 });
    const after = await mark("second-product", logOf([wrong, solution("value"), right]));
    expect(after).toMatchObject({ score: 0, wrongAnswers: 1, solutionsShown: 1 });
  });

  test("a merged file has every point of both its parts, and no other", async () => {
    const id = "hunt-passes-primes";
    const moves = rightMoves(await puzzleOf(id, SEED));
    const solutions = moves.map(({ type }) => solution(type));
    const played = fc.record({
      at: fc.nat(20),
      round: fc.constant(0),
      move: fc.constantFrom(...moves, ...solutions),
    });
    const file = fc
      .array(played, { maxLength: 5 })
      .map((log) => log.reduce((all, one) => withEntry(all, id, one), emptyAnswerFile(SEED)));
    const solved = async (one) =>
      (await mark(id, workOn(one, id).log)).latest.steps.map(({ outcome }) => outcome === "solved");
    const keepsPoints = fc.asyncProperty(file, file, async (own, other) => {
      const [ours, theirs] = [await solved(own), await solved(other)];
      const either = ours.map((isSolved, step) => isSolved || theirs[step]);
      expect(await solved(mergeAnswerFiles(own, other))).toEqual(either);
    });
    await fc.assert(keepsPoints, { ...SEEDED, numRuns: 60 });
  });

  test("new numbers need a new answer, and can win the point back", async () => {
    const [old] = rightMoves(await puzzleOf("second-product", SEED));
    const [fresh] = rightMoves(await puzzleOf("second-product", SEED, 1));
    const given = logOf([wrong, solution("value")]);
    expect((await mark("second-product", [...given, ...logOf([old], 1)])).score).toBe(0);
    expect((await mark("second-product", [...given, ...logOf([fresh], 1)])).score).toBe(1);
  });

  test("each step of a hunt is a third, and a hunt has no second round", async () => {
    const moves = rightMoves(await puzzleOf("hunt-passes-primes", SEED));
    const log = [...logOf([solution("line"), ...moves]), ...logOf(moves, 1)];
    expect((await mark("hunt-passes-primes", log)).score).toBeCloseTo(2 / 3);
  });
});

describe("what is typed", () => {
  test.for([
    ["−12", { value: "-12" }],
    [" - 0x10", { value: "-16" }],
    ["0b101", { value: "5" }],
    ["-2 + 5", { error: "Give a negative answer as one number." }],
    ["-0", { value: "0" }],
    ["", { error: "Type an answer first." }],
    ["1.5", { error: expect.stringContaining("1.5") }],
    ["9".repeat(300), { error: "The answer is far smaller than that." }],
  ])("prediction %#", ([text, reading]) => {
    expect(readPrediction({}, text)).toEqual(reading);
  });

  test("operands that the model refuses get its message", async () => {
    const puzzle = await puzzleOf("hunt-passes-primes", SEED);
    const read = (texts) => readInput(puzzle, (name) => texts[name]);
    expect(read({ y: "3", m: "4000" }).error).toMatch(/m must be odd/);
    expect(read({ y: "three", m: "4001" }).error).toMatch(/^y: /);
    expect(read({ y: "0x10", m: "4001" }).operands).toEqual({
      x: puzzle.witness.x,
      y: 16n,
      m: 4001n,
    });
  });
});
