import { createHash } from "node:crypto";
import { readdirSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { operandNames } from "../../web/src/designs/operands.ts";
import { runProduct } from "../../web/src/designs/product.ts";
import { storeOperands } from "../../web/src/exercises/answer-file.ts";
import { EXERCISES, LESSONS } from "../../web/src/exercises/catalog.ts";
import { missOf } from "../../web/src/exercises/marking.ts";
import { readPrediction } from "../../web/src/exercises/read-answer.ts";
import { range } from "../../web/src/math/arrays.ts";
import { rightMoves, seedOf, taskOf } from "../support/exercises.ts";
import { workOut } from "../support/students-working.ts";

/** `STUDENTS=500` is a good test of a new exercise. */
const STUDENTS = Number(process.env.STUDENTS ?? 20);

/** All that a student is shown of a task before answering. */
function asked(task) {
  const givens = task.givens ?? task.fixed.map((name) => [name, task.witness[name]]);
  return [task.text, ...givens.map(([label, value]) => `${label} = ${value}`)].join("\n");
}

test("each lesson has three exercises or more, and no id is used twice", () => {
  expect(LESSONS.length).toBeGreaterThanOrEqual(12);
  expect(readdirSync("content/exercises").sort()).toEqual(
    LESSONS.map(({ slug }) => `${slug}.ts`).sort(),
  );
  expect(LESSONS.filter(({ exercises }) => exercises.length < 3)).toEqual([]);
  const ids = EXERCISES.map(({ id }) => id);
  expect(ids.filter((id, index) => !/^[a-z0-9-]+$/.test(id) || ids.indexOf(id) < index)).toEqual(
    [],
  );
});

function checkPrediction(id, task) {
  const say = (value) => missOf(task, { type: "value", value: String(value) });
  expect(readPrediction(task, workOut(id, task)), asked(task)).toEqual({
    value: String(task.answer),
  });

  const slips = task.slips.filter(([value]) => String(value) !== String(task.answer));
  expect(slips.length).toBeGreaterThan(0);
  for (const [value] of slips) expect(slips.map(([, hint]) => hint)).toContain(say(value));
  expect(say(987_654_321_987n)).toBeTypeOf("string");
  if (task.residue) {
    expect(say(task.answer + 1000n * task.residue.modulus)).toMatch(/^Congruent, but not reduced/);
  }

  const { operands, view, part, cycle = 0 } = task.sight;
  const figure = task.multiplier.design.figures.find((candidate) => candidate.id === view);
  expect(figure, view).toBeDefined();
  if (part) expect(figure.parts.choices.map((choice) => choice.id)).toContain(part);
  if (task.multiplier.model.info.toy) runProduct(task.multiplier, operands).frame(cycle);
}

/** Zero, or a modulus just above the factors, is the lazy answer; it must never do. */
function checkOperandTask(task) {
  const free = operandNames(task.multiplier.model.info).filter(
    (name) => !task.fixed.includes(name),
  );
  const lazy = free.includes("y") ? { ...task.witness, y: 0n } : { ...task.witness, m: 503n };
  expect(missOf(task, { type: "input", operands: storeOperands(lazy) })).toContain(
    task.hint ?? task.hints.input,
  );
  const [fixed] = task.fixed;
  const borrowed = storeOperands({ ...task.witness, [fixed]: task.witness[fixed] + 2n });
  expect(missOf(task, { type: "input", operands: borrowed })).toMatch(/is given/);
  expect(task.multiplier.design.figures.map(({ id }) => id)).toContain(task.view);
}

function checkHunt(task) {
  const [, cycle, line] = rightMoves(task);
  expect(missOf(task, { ...cycle, cycle: cycle.cycle - 1 })).toMatch(/Look later/);
  expect(missOf(task, { ...cycle, cycle: cycle.cycle + 1 })).toMatch(/Look earlier/);
  expect(missOf(task, { ...line, line: line.line + 3 }), "a moved line").toBeUndefined();
  expect(missOf(task, { ...line, text: "endmodule" })).toMatch(/right file/);
  expect(missOf(task, { ...line, file: "common/ram_1r1w.sv" })).toMatch(/file is sound/);
}

describe.for(EXERCISES)("$id", ({ id, kind }) => {
  test("every student can solve it and fail it, and they are not all asked the same", async () => {
    const questions = new Set();
    for (const student of range(STUDENTS)) {
      const task = await taskOf(id, seedOf(student));
      questions.add(asked(task));
      for (const move of rightMoves(task)) expect(missOf(task, move), asked(task)).toBeUndefined();
      expect(`${asked(task)} ${task.solution ?? ""}`).not.toMatch(/undefined|NaN|\[object/);
      if (kind === "predict") checkPrediction(id, task);
      else checkOperandTask(task);
      if (kind === "hunt" && student % 5 === 0) checkHunt(task);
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
    const task = await taskOf(id, "0123456789abcdef");
    const numbers =
      task.kind === "predict" ? [task.answer] : task.fixed.map((name) => task.witness[name]);
    const operands = Object.values(task.sight?.operands ?? task.witness).sort();
    const digest = createHash("sha256")
      .update(String([...numbers, ...operands]))
      .digest("hex");
    lines.push(`${id} ${digest.slice(0, 12)}\n`);
  }
  await expect(lines.join("")).toMatchFileSnapshot("exercise-numbers.txt");
});
