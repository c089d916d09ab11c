import { describe, expect, test } from "vitest";
import { narrate } from "../../web/src/designs/narration.ts";
import { findProblems } from "../../web/src/designs/operands.ts";
import { cycleCounts, runJob, runProduct } from "../../web/src/designs/product.ts";
import { peSignal, rotationOf } from "../../web/src/designs/strassen/strassen/hardware.ts";
import { sizesOf } from "../../web/src/designs/strassen/strassen/sizes.ts";
import { range } from "../../web/src/math/arrays.ts";
import { allOnes } from "../../web/src/math/bits.ts";
import { areaOfInterest, svgDocument } from "../../web/src/views/svg/document.ts";
import { load, randomCases } from "../support/models.ts";

const PAPER_SIZE = { compute: 2111, transform: 280, carry: 95, add: 36, subtract: 20 };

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

  test("a square takes one transform fewer, and passes every checkpoint", () => {
    const [{ x, m }] = randomCases(multiplier, 1);
    const run = runProduct(multiplier, { x, y: x, m, mode: "square" });
    expect(run.verdict).toBe("passed");
    const { compute, transform } = documented;
    expect(cycleCounts(design, run)).toMatchObject({ compute: compute - transform, transform });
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

test("a flip in an operand's bank is caught at the first butterfly that reads it", async () => {
  const multiplier = await load("strassen-toy");
  const { operands } = multiplier.design.examples[0];
  const cycle = runProduct(multiplier, operands).timeline.startOf("compute");
  const faults = [{ signal: "operands.y.memory.bank[2].ram.words_q[1]", bit: 0, cycle }];
  const { divergence } = runProduct(multiplier, operands, { faults });
  expect(divergence).toMatchObject({ kind: "value", label: "FFT(Y) columns [1]" });
});

describe("a square on the toy", async () => {
  const multiplier = await load("strassen-toy");
  const { model, design } = multiplier;
  const operands = { x: 12345n, y: 12345n, m: 65521n, mode: "square" };
  const run = runProduct(multiplier, operands);
  const pointwise = run.frame(93);

  function picture(id, part) {
    const diagram = design.figures.find((figure) => figure.id === id).draw(part, run.frame(0));
    const area = areaOfInterest(diagram, pointwise);
    return svgDocument({ diagram, frame: pointwise, radix: "dec", area, title: "" });
  }

  test("two different factors are refused, with an offer that mends them", () => {
    const [problem] = findProblems(model.info, design, { ...operands, y: 2n });
    expect(problem).toMatchObject({ operand: "y", offer: { operands: { y: 12345n } } });
  });

  test("the narration and the figures speak of one spectrum", () => {
    expect(narrate(design, pointwise, String)).toContain("by FFT(Y)_{5}: 217 × 217");
    expect(picture("dataflow", "")).not.toContain("FFT(X)");
    for (const part of ["fft-Y", "fft-Y-rows"]) {
      expect(picture("butterflies", part)).toContain(">217<");
      expect(picture("butterflies", part)).not.toContain("FFT(X)");
    }
    expect(picture("butterflies", "fft-X")).toContain("A square has no transform of X.");
  });
});
