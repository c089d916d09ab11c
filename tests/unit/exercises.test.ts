import { createHash } from "node:crypto";
import { readdirSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { productViewer } from "../../web/src/app/viewer/product.ts";
import { diagramIn } from "../../web/src/app/viewer/viewer.ts";
import { narrate } from "../../web/src/designs/narration.ts";
import { operandNames } from "../../web/src/designs/operands.ts";
import { storeOperands } from "../../web/src/exercises/answer-file.ts";
import { EXERCISES, LESSONS } from "../../web/src/exercises/catalog.ts";
import { missOf } from "../../web/src/exercises/marking.ts";
import { readPrediction } from "../../web/src/exercises/read-answer.ts";
import { range } from "../../web/src/math/arrays.ts";
import { stateOf } from "../../web/src/views/svg/mark-state.ts";
import { puzzleOf, rightMoves, seedOf } from "../support/exercises.ts";
import { workOut } from "../support/students-working.ts";

/** `STUDENTS=500` is a good test of a new exercise. */
const STUDENTS = Number(process.env.STUDENTS ?? 20);

/** All that a student is shown of a puzzle before answering. */
function asked(puzzle) {
  const givens = puzzle.givens ?? puzzle.fixed.map((name) => [name, puzzle.witness[name]]);
  return [puzzle.text, ...givens.map(([label, value]) => `${label} = ${value}`)].join("\n");
}

test("each lesson has three exercises or more, and no id is used twice", () => {
  expect(LESSONS.length).toBeGreaterThanOrEqual(12);
  expect(
    readdirSync("content/exercises")
      .filter((name) => name !== "ladder")
      .sort(),
  ).toEqual(LESSONS.map(({ slug }) => `${slug}.ts`).sort());
  expect(LESSONS.filter(({ exercises }) => exercises.length < 3)).toEqual([]);
  const ids = EXERCISES.map(({ id }) => id);
  expect(ids.filter((id, index) => !/^[a-z0-9-]+$/.test(id) || ids.indexOf(id) < index)).toEqual(
    [],
  );
});

function checkPrediction(id, puzzle) {
  const say = (value) => missOf(puzzle, { type: "value", value: String(value) });
  expect(readPrediction(puzzle, workOut(id, puzzle)), asked(puzzle)).toEqual({
    value: String(puzzle.answer),
  });

  const slips = puzzle.slips.filter(([value]) => String(value) !== String(puzzle.answer));
  expect(slips.length).toBeGreaterThan(0);
  for (const [value] of slips) expect(slips.map(([, hint]) => hint)).toContain(say(value));
  expect(say(987_654_321_987n)).toBeTypeOf("string");
  if (puzzle.residue) {
    expect(say(puzzle.answer + 1000n * puzzle.residue.modulus)).toMatch(
      /^Congruent, but not reduced/,
    );
  }

  if (puzzle.sight && puzzle.multiplier.model.info.toy) checkSight(puzzle);
}

/** "See it on the hardware" shows the answer, or says how to read it. */
function checkSight({ multiplier, sight, answer }) {
  const viewer = productViewer(multiplier, sight);
  const { frame, views, parts } = viewer.view;
  expect(views).toEqual([sight.view]);
  if (sight.part) expect(parts[sight.view]).toBe(sight.part);
  const diagram = diagramIn(viewer.view, 0);
  const shown = diagram
    .marks(diagram.bounds)
    .map((mark) => stateOf({ ...mark, radix: "dec" }, frame, "dec"))
    .flatMap(({ tone, content }) => (tone === "hidden" ? [] : content));
  const said = [...shown, narrate(multiplier.design, frame, String), sight.note]
    .join(" ")
    .replaceAll("−", "-");
  const words = said
    .match(/-?\w+/g)
    .map((word) => (/^0b/.test(word) ? String(BigInt(word)) : word));
  expect(words.includes(String(answer)), `${answer} is not in ${said}`).toBe(true);
}

/** Zero, or a modulus just above the factors, is the lazy answer; it must never do. */
function checkOperandPuzzle(puzzle) {
  const free = operandNames(puzzle.multiplier.model.info).filter(
    (name) => !puzzle.fixed.includes(name),
  );
  const lazy = free.includes("y") ? { ...puzzle.witness, y: 0n } : { ...puzzle.witness, m: 503n };
  expect(missOf(puzzle, { type: "input", operands: storeOperands(lazy) })).toContain(
    puzzle.hint ?? puzzle.hints.input,
  );
  const [fixed] = puzzle.fixed;
  const borrowed = storeOperands({ ...puzzle.witness, [fixed]: puzzle.witness[fixed] + 2n });
  expect(missOf(puzzle, { type: "input", operands: borrowed })).toMatch(/is given/);
  expect(puzzle.multiplier.design.figures.map(({ id }) => id)).toContain(puzzle.view);
}

function checkHunt(puzzle) {
  const [, cycle, line] = rightMoves(puzzle);
  expect(missOf(puzzle, { ...cycle, cycle: cycle.cycle - 1 })).toMatch(/Look later/);
  expect(missOf(puzzle, { ...cycle, cycle: cycle.cycle + 1 })).toMatch(/Look earlier/);
  expect(missOf(puzzle, { ...line, line: line.line + 3 }), "a moved line").toBeUndefined();
  expect(missOf(puzzle, { ...line, text: "endmodule" })).toMatch(/right file/);
  expect(missOf(puzzle, { ...line, file: "common/ram_1r1w.sv" })).toMatch(/file is sound/);
}

describe.for(EXERCISES)("$id", ({ id, kind }) => {
  test("every student can solve it and fail it, and they are not all asked the same", async () => {
    const questions = new Set();
    for (const student of range(STUDENTS)) {
      const puzzle = await puzzleOf(id, seedOf(student));
      questions.add(asked(puzzle));
      for (const move of rightMoves(puzzle))
        expect(missOf(puzzle, move), asked(puzzle)).toBeUndefined();
      expect(`${asked(puzzle)} ${puzzle.solution ?? ""}`).not.toMatch(/undefined|NaN|\[object/);
      if (kind === "predict") checkPrediction(id, puzzle);
      else checkOperandPuzzle(puzzle);
      if (kind === "hunt" && student % 5 === 0) checkHunt(puzzle);
    }
    // A question about a whole model has only as many forms as there are models.
    const hasFewForms = [
      "cycles-at-full-size",
      "smallest-ring",
      "count-the-transforms",
      "controller-state",
    ];
    expect(questions.size).toBeGreaterThanOrEqual(hasFewForms.includes(id) ? 5 : 14);
  });
});

// A file that was handed in must still mean the same. If this fails for an exercise that students
// have seen, give it a new id. Only for a new exercise, update the snapshot with `vitest -u`.
test("a seed keeps its numbers", async () => {
  const lines = [];
  for (const { id } of EXERCISES) {
    const puzzle = await puzzleOf(id, "0123456789abcdef");
    const numbers =
      puzzle.kind === "predict"
        ? [puzzle.answer]
        : puzzle.fixed.map((name) => puzzle.witness[name]);
    const operands = Object.values(puzzle.sight?.operands ?? puzzle.witness ?? {}).sort();
    const digest = createHash("sha256")
      .update(String([...numbers, ...operands]))
      .digest("hex");
    lines.push(`${id} ${digest.slice(0, 12)}\n`);
  }
  await expect(lines.join("")).toMatchFileSnapshot("exercise-numbers.txt");
});
