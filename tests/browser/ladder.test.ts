// The marking of the write-it-yourself exercises.
import { expect, test } from "vitest";
import { judgeSource } from "../../web/src/exercises/ladder/judge.ts";
import { LADDER } from "../../web/src/exercises/ladder/rung.ts";
import { compileOwn } from "../support/compiler.ts";

const rungOf = (module) => LADDER.exercises.find((rung) => rung.module === module);
const judged = (rung, source) => judgeSource(rung, source, compileOwn);

test.for(LADDER.exercises)(
  "$id: the solution is right, and the starter is an attempt that is not",
  async (rung) => {
    expect(await judged(rung, rung.solution)).toEqual({ miss: undefined, diagnostics: [] });
    const { miss, diagnostics } = await judged(rung, rung.starter);
    expect(miss).toMatch(/With .*, not \d|never comes/);
    expect(diagnostics.filter(({ severity }) => severity === "error")).toEqual([]);
  },
);

test.for([
  ["mod_add", "whole >= ", "whole > ", "needs >=, not >"],
  ["mod_add", "{1'b0, a_i} + {1'b0, b_i}", "{1'b0, a_i + b_i}", "The carry of a + b is lost"],
  ["mod_add", /16'\(whole.*/, "16'(whole % m_i);", "Line 10 divides, with % or /"],
  [
    "mod_add",
    "[15:0] sum_o",
    "[16:0] sum_o",
    "Keep the ports as they are given: output logic [15:0] sum_o",
  ],
  ["mod_subtract", "borrow ?", "wrapped[15] ?", "the borrow is bit 16"],
  ["montgomery_step", "[17:0]", "[16:0]", "it needs 18"],
  ["montgomery_step", "with_y[0]", "s_i[0]", "q is taken from s alone"],
  ["bit_serial", "s_q >= m", "s_q > m", "needs >=, not >"],
  ["bit_serial", "[17:0]", "[16:0]", "17 bits where 18 are needed"],
  ["word_pe", "10'(carry_q)", "10'(carry_q[0])", "three words can carry 2"],
  ["word_pe", "first_i ? '0 : ", "", "gets into the next number's first"],
  ["barrett_reduce", ">> 24", ">> 25", "Barrett's shift is off"],
  ["barrett_reduce", /12'\(remainder.*/, "z_i - z_i / 3329 * 3329;", "no answer"],
  ["butterfly", /a_q (?=\+)/g, "13'(a_i) ", "a is a cycle ahead"],
  [
    "butterfly",
    /always_ff.*|(?<!>)<=/g,
    (old) => (old === "<=" ? "=" : "always @* begin"),
    "latency is 0, and must be 2",
  ],
])("%s with %s changed is told why", async ([module, old, replacement, words]) => {
  const rung = rungOf(module);
  const source = rung.solution.replace(old, replacement);
  expect(source).not.toBe(rung.solution);
  expect((await judged(rung, source)).miss).toContain(words);
});

test("a right multiplier that is too slow misses its budget", async () => {
  const source = rungOf("bit_serial").solution.replace("bit_serial", "radix_4");
  expect((await judged(rungOf("radix_4"), source)).miss).toBe(
    "Every product is right, but takes up to 17 cycles, and the budget is 12.",
  );
});
