import { expect, test } from "vitest";
import { bucketsOf, totalOf } from "../../web/src/app/rsa/activity/toggles.ts";
import { ACTIVITY } from "../../web/src/app/rsa/examples.ts";
import { measuredProducts } from "../../web/src/designs/exponentiation-activity.ts";
import { defaultOperands } from "../../web/src/designs/presets.ts";
import { runProduct } from "../../web/src/designs/product.ts";
import { elementsOf } from "../../web/src/engine/signals.ts";
import { toggleCounter } from "../../web/src/engine/toggles.ts";
import { modInverse } from "../../web/src/math/modular.ts";
import { load, MODELS } from "../support/models.ts";

/** Reads every stored signal by its name, and compares two cycles digit by digit. */
function slowCount(run, kind) {
  const signals = run.circuit.signals.variables.filter((each) => each.kind === kind);
  const elements = signals.flatMap(elementsOf);
  const digitsOf = (frame) =>
    elements
      .map(({ name, type: { width } }) =>
        BigInt.asUintN(width, frame.read(name)).toString(2).padStart(width, "0"),
      )
      .join("");
  const cycles = [...run.frames()].map(digitsOf);
  return cycles
    .slice(1)
    .map((digits, cycle) => [...digits].filter((digit, at) => digit !== cycles[cycle][at]).length);
}

// The last has registers of more than 64 bits.
const COUNTED = MODELS.filter(({ id, design }) => id === `${design}-toy` || id === "amns-seq-128");

test.for(COUNTED)("the count on $id equals a slow one through named signals", async ({ id }) => {
  const multiplier = await load(id);
  const run = runProduct(multiplier, defaultOperands(multiplier.model.info, multiplier.design));
  const { registers, memories } = toggleCounter(multiplier.model)(run);
  expect([...registers]).toEqual(slowCount(run, "register"));
  expect([...memories]).toEqual(slowCount(run, "memory"));
  expect(Math.max(...registers)).toBeGreaterThan(0);
});

test("a bucket keeps the range of its cycles", () => {
  expect(bucketsOf(Uint32Array.of(1, 9, 2, 2, 7), 3)).toEqual([
    { from: 0, to: 2, low: 1, mean: 5, high: 9 },
    { from: 2, to: 4, low: 2, mean: 2, high: 2 },
    { from: 4, to: 5, low: 7, mean: 7, high: 7 },
  ]);
});

// What the page tells a student to look for must be there.

/** For each product, whether its total is below `share` of the largest. */
async function dips(id, method, { span = "all", share = 0.8, x = undefined } = {}) {
  const multiplier = await load(id);
  const { e, m } = ACTIVITY.values;
  const power = { x: x ?? modInverse(multiplier.design.factor.value, m), e, m };
  const totals = [...measuredProducts(multiplier, power, method)].map((each) =>
    totalOf(each, span),
  );
  return totals.map((total) => (total < share * Math.max(...totals.slice(1)) ? "_" : "^")).join("");
}

test.for([ACTIVITY.model, "amns-seq-1024"])(
  "on %s an attacker's base spells out the exponent of square-and-multiply",
  async (id) => {
    const trace = await dips(id, "square-and-multiply");
    const squares = `^${trace.slice(2, -1)}`;
    const bits = `1${squares.replaceAll("^_", "1").replaceAll("^", "0")}`;
    expect(bits).toBe(ACTIVITY.values.e.toString(2));
  },
);

test("an ordinary base does not", async () => {
  expect(await dips(ACTIVITY.model, "square-and-multiply", { x: ACTIVITY.values.x })).toMatch(
    /^.\^{12}.$/,
  );
});

test("the ladder is flat after two bits, but leaks them all as its products start", async () => {
  expect(await dips(ACTIVITY.model, "ladder")).toMatch(/^.{6}\^{14}.$/);
  const loading = await dips(ACTIVITY.model, "ladder", {
    span: "load",
    share: 0.9,
    x: ACTIVITY.values.x,
  });
  const bits = loading.slice(2, -1).replace(/.(.)/g, (_, square) => (square === "_" ? "0" : "1"));
  expect(bits).toBe(ACTIVITY.values.e.toString(2));
});
