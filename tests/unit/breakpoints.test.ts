import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { stepName } from "../../web/src/designs/narration.ts";
import { runProduct } from "../../web/src/designs/product.ts";
import { requireBreakpoint, searchBreakpoints } from "../../web/src/engine/breakpoints.ts";
import { nearestCycle } from "../../web/src/engine/changes.ts";
import { compileCondition } from "../../web/src/engine/condition.ts";
import { ConditionError } from "../../web/src/engine/condition-parser.ts";
import { load } from "../support/models.ts";

const toy = await load("arch2-toy");
const run = runProduct(toy, { x: 21n, y: 27n, m: 29n });

/** `meanwhile` is called at each pause. */
function search(breakpoints, meanwhile) {
  const work = searchBreakpoints(run, breakpoints, (frame) => stepName(toy.design, frame));
  for (let next = work.next(); ; next = work.next()) {
    if (next.done) return next.value;
    meanwhile?.(next.value);
  }
}

const STOPS = [
  ["if", "pe[1].carry == 2 && state == RUN", [8]],
  ["if", "DRAIN == state || cycle >= 'h10", [9, 10, 16]],
  ["if", "!(state != RUN) && !x_bit", [5, 7]],
  ["if", "cycle - 1 + 2 == 0b11 | 0", [2]],
  ["if", "(cycle & 5'd7 ^ 1) == 0", [1, 9]],
  ["if", "-cycle > -2", [0, 1]],
  ["state", "SUBTRACT", [12]],
  ["step", "iteration 2", [6]],
  ["change", "done_o", [15]],
];

test.for(STOPS)("%s %s", ([kind, text, cycles]) => {
  expect(search([{ kind, text }])).toEqual([cycles]);
});

test("many breakpoints share one replay, and the machine is free in its pauses", () => {
  const breakpoints = [...STOPS, ...STOPS].map(([kind, text]) => ({ kind, text }));
  const clock = vi.spyOn(toy.model.machine, "clock");
  search(breakpoints);
  expect(clock).toHaveBeenCalledTimes(run.lastCycle);
  clock.mockRestore();

  const shares = [];
  const hits = search(breakpoints, (share) => {
    shares.push(share);
    run.frame(3);
    runProduct(toy, { x: 1n, y: 1n, m: 3n });
  });
  expect(hits).toEqual([...STOPS, ...STOPS].map(([, , cycles]) => cycles));
  expect(shares).toEqual(shares.toSorted((a, b) => a - b));
  expect([shares.length > run.lastCycle, shares.at(-1)]).toEqual([true, 1]);
});

test.for([
  ["state", "NAP", '"NAP" is not one of IDLE'],
  ["change", "nothing", 'no signal named "nothing"'],
  ["if", "1 +", "the condition ends"],
])("%s %s is refused", ([kind, text, message]) => {
  expect(() => requireBreakpoint(run, { kind, text })).toThrow(message);
});

test("stops are found in both directions, never in the present cycle", () => {
  const from = (cycle) => [-1, 1].map((direction) => nearestCycle([3, 8, 9], cycle, direction));
  expect([from(8), from(3), from(9)]).toEqual([
    [3, 9],
    [undefined, 8],
    [8, undefined],
  ]);
});

test.for([
  ["state = RUN", 'Column 7: expected an operator, but found "=". To compare, write ==.'],
  ["state == RUNNING", 'Column 10: "RUNNING" is not one of IDLE, RUN'],
  ["(done_o", 'Column 8: expected ")", but the condition ends.'],
  ["1 + nothing", 'Column 5: arch2-toy has no signal named "nothing".'],
  ["low == 1", "could be pe_d.core.low_q or pe[1].core.low_q"],
  ["cycle == 12z", 'Column 10: "12z" is not a number.'],
  ["process.exit(1)", 'Column 13: expected an operator, but found "("'],
  ["", "Column 1: expected a signal or a number"],
  ["(".repeat(100_000), "may have 500 characters"],
])("bad condition %#", ([text, message]) => {
  expect(() => compileCondition(toy.model, text)).toThrow(message);
});

test("a condition works or throws its own error, whatever the text", () => {
  const pieces =
    "( ) ! - + && || == < = ' 8'h 0x 1 99 _ . [1] [99] state RUN pe[1] carry word z constructor".split(
      " ",
    );
  const texts = fc.oneof(
    fc.string({ unit: fc.constantFrom(...pieces, " "), maxLength: 12 }),
    fc.string({ unit: "binary" }),
    fc.constantFrom("(", "!", "-").map((opener) => `${opener.repeat(499)}1`),
  );
  const property = fc.property(texts, (text) => {
    let condition = null;
    try {
      condition = compileCondition(toy.model, text);
    } catch (error) {
      expect(error).toBeInstanceOf(ConditionError);
      expect(error.position).toBeLessThanOrEqual(text.length);
    }
    if (condition) expect(typeof condition.holds(run.frame(8))).toBe("boolean");
  });
  fc.assert(property, { seed: 1, numRuns: 5000 });
});
