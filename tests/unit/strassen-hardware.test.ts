import { describe, expect, test } from "vitest";
import { cycleCounts, runJob, runProduct } from "../../web/src/designs/product.ts";
import { peSignal, rotationOf } from "../../web/src/designs/strassen/strassen/hardware.ts";
import { sizesOf } from "../../web/src/designs/strassen/strassen/sizes.ts";
import { range } from "../../web/src/math/arrays.ts";
import { allOnes } from "../../web/src/math/bits.ts";
import { load, randomCases } from "../support/models.ts";

const PAPER_SIZE = { compute: 2055, transform: 272, carry: 95, add: 36, subtract: 20 };

describe.each([
  ["strassen-toy", { compute: 375, transform: 48, carry: 25, add: 8, subtract: 6 }],
  ["strassen-8192", PAPER_SIZE],
  ["strassen-12288", PAPER_SIZE],
])("%s", async (id, documented) => {
  const multiplier = await load(id);
  const { model, design } = multiplier;
  const sizes = sizesOf(model.info);
  const ones = allOnes(sizes.n);
  const randomRun = () => runProduct(multiplier, randomCases(multiplier, 1)[0]);
  const lastFrame = (run) => run.frame(run.lastCycle);
  const example = (label) => design.examples.find((preset) => preset.label.includes(label));

  test("the steps take the documented cycles, and add up", () => {
    const counts = cycleCounts(design, randomRun());
    const { forward, inverse, carry, add, subtract, transform, compute } = counts;
    expect(counts).toMatchObject(documented);
    expect([forward, inverse]).toEqual([4 * transform, 3 * transform]);
    expect(forward + inverse + carry + add + subtract).toBe(compute);
  });

  // No modulus is above all ones, so this goes past the check of the operands.
  test("x = y = m = all ones gives the largest coefficients, and zero", () => {
    const run = runJob(model, { ...design.plan({ x: ones, y: ones, m: ones }), expected: 0n });
    const lastRow = run.frame(0).event("T", sizes.radix - 1).actual;
    expect(lastRow).toBe(allOnes(sizes.radix * sizes.digitBits));
    expect(run.ledger.firstDivergence()).toBeUndefined();
  });

  test("c keeps the bit above M's width", () => {
    const run = runProduct(multiplier, example("longer than m").operands);
    expect(run.divergence).toBeUndefined();
    expect(lastFrame(run).isHigh("finisher.top_bit_q")).toBe(true);
  });

  test("c = M is subtracted too", () => {
    const run = runProduct(multiplier, example("c equals m").operands);
    expect(run.divergence).toBeUndefined();
    expect(run.result).toBe(0n);
    expect(lastFrame(run).isHigh("finisher.at_least_m_q")).toBe(true);
  });

  test("the rotations that the figures print are those of the shifters", () => {
    const run = randomRun();
    const ring = allOnes(sizes.ringBits);
    for (const state of ["FFT_X", "IFFT"]) {
      for (const beat of range(4)) {
        const before = run.frame(run.frame(0).firstCycleIn(state) + 1 + beat);
        const after = before.at(before.cycle + 1);
        const use = { isOdd: beat >= 2, isInverse: state === "IFFT" };
        const pairs = range(sizes.half).flatMap((pe) => range(sizes.half).map((j) => [pe, j]));
        const printed = pairs.map(([pe, j]) => {
          const bits = BigInt(rotationOf(sizes, pe, j, use));
          return (before.read(peSignal(pe, `x_i[${j}]`)) << bits) % ring;
        });
        expect(pairs.map(([pe, j]) => after.read(peSignal(pe, `shifter[${j}].rotated_q`)))).toEqual(
          printed,
        );
      }
    }
  });

  test("an even modulus is refused", () => {
    expect(() => runProduct(multiplier, { x: 1n, y: 1n, m: ones - 1n })).toThrow("must be odd");
  });
});

test("a flip in a bank is caught at the first butterfly that reads it", async () => {
  const multiplier = await load("strassen-toy");
  const { operands } = multiplier.design.examples[0];
  const cycle = runProduct(multiplier, operands).timeline.startOf("compute");
  const faults = [{ signal: "y_memory.bank[2].ram.words_q[1]", bit: 0, cycle }];
  const { divergence } = runProduct(multiplier, operands, { faults });
  expect(divergence).toMatchObject({ kind: "value", label: "FFT(Y) columns [1]" });
});
