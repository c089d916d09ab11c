// Every modular design keeps an exponentiation's values on the chip.
import { describe, expect, test } from "vitest";
import { planChain, productChain } from "../../web/src/designs/exponentiation.ts";
import { METHODS } from "../../web/src/designs/exponentiation-steps.ts";
import { cycleCounts, runJob, runProduct } from "../../web/src/designs/product.ts";
import { modPow } from "../../web/src/math/modular.ts";
import { edgeCases, isSmall, load, MODELS, randomCases, shareOf } from "../support/models.ts";

const MODULAR = MODELS.filter(({ operation }) => operation === "modular");
const workOf = ({ compute, finish }) => compute + finish;

function chainOf(multiplier, power, method) {
  const chain = [...productChain(multiplier, power, method)];
  expect(chain.map(({ result }) => result)).toEqual(chain.map(({ expected }) => expected));
  expect(chain.at(-1).result % power.m).toBe(modPow(power.x, power.e, power.m));
  return chain;
}

describe.each(shareOf(MODULAR, isSmall))("$id", (info) => {
  // Both exponents have every command that their method has.
  test.for(METHODS)("%s takes at most 1.15 times its products' own cycles", async (method) => {
    const multiplier = await load(info.id);
    const [operands] = randomCases(multiplier, 1);
    const e = method === "ladder" ? 0b10n : 0b111n;
    const chain = chainOf(multiplier, { ...operands, e }, method);
    const alone = cycleCounts(multiplier.design, runProduct(multiplier, operands));
    const cycles = chain.reduce((sum, product) => sum + product.cycles, 0);
    const budget = 1.15 * chain.length * workOf(alone) + alone.load + alone.unload;
    expect(cycles).toBeLessThanOrEqual(budget);
  });

  if (!info.toy) return;

  test.for(METHODS)("%s holds for edge and random bases", async (method) => {
    const multiplier = await load(info.id);
    for (const { x, m } of [...edgeCases(multiplier), ...randomCases(multiplier, 8)]) {
      for (const e of [0n, 0b101101n]) chainOf(multiplier, { x, e, m }, method);
    }
  });

  test("each product opens on its own, with the same result in the same cycles", async () => {
    const multiplier = await load(info.id);
    const power = { ...randomCases(multiplier, 1)[0], e: 0b1011n };
    const chain = METHODS.flatMap((method) => chainOf(multiplier, power, method).slice(1, -1));
    for (const { operands, result, cycles } of chain) {
      const run = runProduct(multiplier, operands);
      expect([run.verdict, run.result]).toEqual(["passed", result]);
      expect(cycles).toBe(1 + workOf(cycleCounts(multiplier.design, run)));
    }
  });

  test("a plain product follows a chain without a reset", async () => {
    const multiplier = await load(info.id);
    const [first, second] = randomCases(multiplier, 2);
    const { load: job } = planChain(multiplier, { ...first, e: 3n }, "ladder");
    const command = { factors: "yy", intoX: true, intoY: true };
    const chained = runJob(multiplier.model, { ...job, command, expected: 0n, checkpoints: [] });
    const after = chained.frame(chained.lastCycle);
    expect(runProduct(multiplier, second, { after }).verdict).toBe("passed");
  });
});
