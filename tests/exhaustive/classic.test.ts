import { expect, test } from "vitest";
import { expectedResult, multiply, runProduct } from "../../web/src/designs/product.ts";
import { load } from "../support/models.ts";

test.for([
  ["serial-toy", [1n, 3n, 9n, 17n, 29n, 31n]],
  ["blakley-toy", [1n, 2n, 3n, 16n, 63n]],
  ["barrett-toy", [1n, 2n, 3n, 16n, 63n, 128n, 241n]],
])("%s: all x and y below some moduli, the smallest and even ones too", async ([id, moduli]) => {
  const multiplier = await load(id);
  const wrong = [];
  for (const m of moduli) {
    for (let pair = 0n; pair < m * m; pair++) {
      const operands = { x: pair / m, y: pair % m, m };
      const { result } = multiply(multiplier, operands);
      if (result !== expectedResult(multiplier.design, operands)) wrong.push(operands);
    }
  }
  expect(wrong).toEqual([]);
});

test.for(["barrett-toy", "barrett-64"])("%s takes a product in every cycle", async (id) => {
  const run = runProduct(await load(id), { x: 177n, y: 222n, m: 241n, mode: "overlap" });
  expect([run.verdict, run.result, run.timeline.cyclesIn("compute")]).toEqual(["passed", 11n, 9]);
});
