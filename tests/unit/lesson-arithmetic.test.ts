import { describe, expect, test } from "vitest";
import { answersOf } from "../../web/src/app/learn/errata/counterexample.ts";
import { COUNTEREXAMPLES } from "../../web/src/app/learn/errata/counterexamples.ts";
import { runProduct } from "../../web/src/designs/product.ts";
import { InputError } from "../../web/src/input/errors.ts";
import { randomBelow, seededRandom } from "../../web/src/math/random.ts";
import { readFields, textsOf } from "../../web/src/worksheets/worksheet.ts";
import { WORKSHEETS } from "../../web/src/worksheets/worksheets.ts";
import { lessonSource, nodesOf } from "../support/lesson-tree.ts";
import { load } from "../support/models.ts";

const ERRATA = nodesOf(lessonSource("errata"))
  .filter(({ kind }) => kind === "Erratum")
  .map(({ props }) => props);

/** What `work` gives for seeded values, the fields' ends among them, unless it refuses them. */
function outcomes(fields, work) {
  const random = seededRandom(7n);
  const draw = ([least, most]) =>
    [least, most][Number(random(3))] ?? least + randomBelow(most - least + 1n, random);
  const accepted = Array.from({ length: 200 }).flatMap(() => {
    const values = Object.entries(fields).map(([name, range]) => [name, draw(range)]);
    try {
      return [work(Object.fromEntries(values))];
    } catch (error) {
      if (error instanceof InputError) return [];
      throw error;
    }
  });
  expect(accepted.length).toBeGreaterThan(10);
  return accepted;
}

function worked(name, values) {
  const sheet = WORKSHEETS.get(name);
  return sheet.work(readFields(sheet.fields, textsOf(values)));
}

test("the errata page shows every counterexample", () => {
  expect(ERRATA.map(({ id }) => id).toSorted()).toEqual(Object.keys(COUNTEREXAMPLES).toSorted());
});

test.each(ERRATA)("$id: wrong as printed, right when corrected", async ({ id, values = "" }) => {
  const example = COUNTEREXAMPLES[id];
  const multiplier = example.model && (await load(example.model));
  const shown = answersOf(example, readFields(example.fields, textsOf(values)), multiplier);
  expect(shown.printed).not.toBe(shown.truth);
  expect(shown.corrected).toBe(shown.truth);
  if (!values) return;
  for (const answers of outcomes(example.fields, (drawn) => answersOf(example, drawn))) {
    expect(answers.corrected).toBe(answers.truth);
  }
});

describe("worksheets", () => {
  test.each([...WORKSHEETS.keys()])("%s fills its table for any input that it takes", (name) => {
    const { fields, work } = WORKSHEETS.get(name);
    for (const { columns, rows } of outcomes(fields, work)) {
      expect(rows.length).toBeGreaterThan(0);
      for (const row of rows) expect(row.length).toBeLessThanOrEqual(columns.length);
    }
  });

  test.each([
    ["square-and-multiply", "x=2790 e=2753 m=3233", "= 65, in 15 products"],
    [
      "clear-digits",
      "x=43 y=56 m=97",
      "Z = 59. Check: 59 · 100 mod 97 = 80, and 43 · 56 mod 97 = 80",
    ],
    ["carry-save", "a=13 b=11 c=7", "= 1 + 30 = 31"],
    ["convolution", "x=123 y=456", "come to 56088"],
    ["cyclic", "x=123 y=456", "come to 3141. Modulo 999 that is 144,"],
    ["negacyclic", "x=900 y=90", "come to −81. Modulo 1001 that is 920,"],
    ["powers", "ω=2 p=241", "order 24"],
    ["powers", "ω=2 p=8", "do not come back"],
    ["banks", "skew=0", "takes 4 cycles"],
    ["banks", "skew=1", "takes one cycle"],
    ["banks", "skew=2", "takes 2 cycles"],
    ["ring-sizes", "l=2048", "2^{64} + 1, at P = 128"],
  ])("%s with %s", (name, values, conclusion) => {
    expect(worked(name, values).conclusion).toContain(conclusion);
  });

  test.each([
    ["radix-2", "arch2-toy"],
    ["radix-4", "arch2-radix4-toy-5"],
  ])("%s chooses the quotient digits of %s", async (name, id) => {
    const frame = runProduct(await load(id), { x: 21n, y: 27n, m: 29n }).frame(0);
    const { rows } = worked(name, "x=21 y=27 m=29");
    expect(rows.map((row) => row[3])).toEqual(
      rows.map((_, i) => frame.event("quotient", i).actual),
    );
  });

  test.each([
    ["clear-digits", "x=1 y=1 m=95", "m must end in 1, 3, 7 or 9"],
    ["radix-2", "x=1 y=1 m=28", "m must be odd"],
    ["radix-2", "x=29 y=1 m=29", "less than m"],
    ["banks", "skew=4", "skew must lie from 0 to 3"],
    ["banks", "skew=one", "skew: "],
  ])("%s refuses %s", (name, values, message) => {
    expect(() => worked(name, values)).toThrow(message);
  });
});
