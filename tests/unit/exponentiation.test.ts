import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { progressLine } from "../../web/src/cli/progress.ts";
import {
  describeFailure,
  exponentiate,
  productChain,
} from "../../web/src/designs/exponentiation.ts";
import {
  METHODS,
  powerReached,
  productCount,
  stepsOf,
} from "../../web/src/designs/exponentiation-steps.ts";
import { defaultOperands } from "../../web/src/designs/presets.ts";
import { InputError } from "../../web/src/input/errors.ts";
import { formatDuration } from "../../web/src/math/format-duration.ts";
import { load, MODELS } from "../support/models.ts";

const TOYS = MODELS.filter(
  ({ id, design, operation }) => operation === "modular" && id === `${design}-toy`,
);
const kinds = (e, method) => [...stepsOf(e, method)].map(({ kind }) => kind[0]).join("");

describe("the steps", () => {
  test("square-and-multiply spells out the exponent", () => {
    expect(kinds(0b1011n, "square-and-multiply")).toBe("essmsml");
    expect(kinds(1n, "square-and-multiply")).toBe("el");
    expect(kinds(0n, "square-and-multiply")).toBe("el");
    expect(productCount(65537n, "square-and-multiply")).toBe(19);
  });

  test("the ladder takes the same turns for all exponents of one length", () => {
    for (let e = 8n; e < 16n; e++) expect(kinds(e, "ladder")).toBe("eemsmsmsmsl");
  });
});

describe.for(METHODS)("%s", (method) => {
  test.for(TOYS)("agrees with plain powers on $id", async ({ id }) => {
    const multiplier = await load(id);
    const { x, m } = defaultOperands(multiplier.model.info, multiplier.design);
    for (const base of [0n, 1n, x, m - 1n]) {
      for (const e of [0n, 1n, 2n, 45n]) {
        expect(exponentiate(multiplier, { x: base, e, m }, { method })).toMatchObject({
          result: base ** e % m,
          match: true,
          multiplications: productCount(e, method),
        });
      }
    }
  });

  test("modulo 1 every power is 0, even the 0th", async () => {
    const multiplier = await load("arch2-toy");
    for (const e of [0n, 1n, 5n]) {
      const outcome = exponentiate(multiplier, { x: 0n, e, m: 1n }, { method });
      expect(outcome).toMatchObject({ result: 0n, match: true });
    }
  });

  test("every product holds the power that its label names", async () => {
    const multiplier = await load("arch2-toy-16");
    const [x, e, m] = [12345n, 0b1011001n, 65521n];
    for (const { step, result } of productChain(multiplier, { x, e, m }, method)) {
      const factor = step.kind === "leave" ? 1n : multiplier.design.factor.value;
      expect(result).toBe((x ** powerReached(step, e, method) * factor) % m);
    }
  });

  test("joining the chain at any bit gives the products of the whole run", async () => {
    const multiplier = await load("arch2-toy-16");
    const joins = fc.property(fc.bigInt(2n, 4095n), fc.nat(), (e, place) => {
      const power = { x: 12345n, e, m: 65521n };
      const whole = [...productChain(multiplier, power, method)];
      const bit = place % (e.toString(2).length - 1);
      const start = whole.findIndex(({ step }) => step.bit === bit);
      expect([...productChain(multiplier, power, method, bit)]).toEqual(whole.slice(start));
    });
    fc.assert(joins, { seed: 9, numRuns: 30 });
  });
});

test("counts the cycles of every product, and reports each", async () => {
  const multiplier = await load("arch2-toy");
  const reports = [];
  const onProgress = (done, total) => reports.push(`${done}/${total}`);
  const { cycles } = exponentiate(multiplier, { x: 21n, e: 3n, m: 29n }, { onProgress });
  expect(reports).toEqual(["1/4", "2/4", "3/4", "4/4"]);
  // Three words in and one out. A product has its start, 7 cycles of compute and 4 of finish.
  expect(cycles).toBe(3 + 4 * (1 + 7 + 4) + 1);
});

test("a wrong product ends the chain, and is named", async () => {
  const { model, design } = await load("arch2-toy");
  // The second product gives 18, which this host misreads.
  const plan = (operands) => ({
    ...design.plan(operands),
    decode: ([word]) => (word === 18n ? 21n : word),
  });
  const outcome = exponentiate({ model, design: { ...design, plan } }, { x: 21n, e: 11n, m: 29n });
  expect(outcome).toMatchObject({ result: undefined, match: false, multiplications: 2 });
  expect(describeFailure(outcome.failure)).toBe("Product 2, the square of bit 2, gave 21, not 18.");
});

test.for([
  ["arch2-toy", { x: 29n, m: 29n }, /x must be less than m.*Reduce x/],
  ["arch2-toy", { x: 1n, m: 28n }, /m must be odd/],
  ["arch2-toy", { x: 0n, m: 0n }, /m is 0/],
  ["arch2-toy", { x: 1n, m: 65521n }, /too wide.*Use arch2-toy-16/],
  ["arch2-toy", { x: 1n, m: 29n, e: -1n }, /e must not be negative/],
  ["amns-seq-toy", { x: 2n, m: 221n }, /221 is composite/],
  ["amns-seq-toy", { x: 0n, m: 1n }, /needs an odd prime/],
  ["ssma-full-3072", { x: 2n, m: 29n }, /plain multiplier.*Use /],
])("%s refuses %o", async ([id, power, message]) => {
  const multiplier = await load(id);
  const attempt = () => exponentiate(multiplier, { e: 3n, ...power });
  expect(attempt).toThrow(InputError);
  expect(attempt).toThrow(message);
});

test.for([
  [true, ["\r\x1b[Kproduct 2 of 100, about 49 s left", "\r\x1b[K"]],
  [false, []],
])("progress and an estimate go only to a terminal: %s", ([isTTY, expected]) => {
  const written = [];
  let time = 0;
  const line = progressLine("product", { isTTY, write: (text) => written.push(text) }, () => time);
  line.update(1, 100);
  time = 1000;
  line.update(2, 100);
  line.clear();
  expect(written).toEqual(expected);
});

test("durations take the unit that suits them", () => {
  const seconds = [4e-8, 5.67e-5, 0.0123, 1, 119, 204, 9000];
  expect(seconds.map((each) => formatDuration(each))).toEqual([
    "40 ns",
    "57 µs",
    "12 ms",
    "1 s",
    "120 s",
    "3.4 min",
    "2.5 h",
  ]);
});
