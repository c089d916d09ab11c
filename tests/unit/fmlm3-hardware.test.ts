import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { twiddleLabel } from "../../web/src/designs/fmlm3/fmlm3/butterfly-figure.ts";
import { hardwareIn } from "../../web/src/designs/fmlm3/fmlm3/hardware.ts";
import { passResult } from "../../web/src/designs/fmlm3/fmlm3/recorded.ts";
import { programOf } from "../../web/src/designs/fmlm3/fmlm3/steps.ts";
import { Ring, weightOf } from "../../web/src/designs/fmlm3/ring.ts";
import { foldsLow, hasRoot2, sizesOf } from "../../web/src/designs/fmlm3/sizes.ts";
import { transformCycles } from "../../web/src/designs/fmlm3/timing.ts";
import { findProblems } from "../../web/src/designs/operands.ts";
import { cycleCounts, runProduct } from "../../web/src/designs/product.ts";
import { range } from "../../web/src/math/arrays.ts";
import { mod, modInverse } from "../../web/src/math/modular.ts";
import { directTransform } from "../../web/src/math/ntt.ts";
import { load, MODELS, randomCases } from "../support/models.ts";

const TOYS = MODELS.filter(({ family, toy }) => family === "fmlm3" && toy);

/** Runs a product that must pass every checkpoint, and reads what the RTL made on the way. */
async function multiply(id, x, y, m, mode) {
  const multiplier = await load(id);
  const run = runProduct(multiplier, { x, y, m, mode });
  expect(run.divergence).toBeUndefined();
  const end = run.frame(run.lastCycle);
  const hardware = hardwareIn(sizesOf(multiplier.model.info), end);
  const cycles = cycleCounts(multiplier.design, run);
  return { run, end, cycles, madeIn: (state) => passResult(hardware, end, state) };
}

function coefficientsOfZ4({ run, end }) {
  const { points } = sizesOf(run.circuit.info);
  return range(points).map((n) => {
    const half = points / 2;
    return end.event(`coefficient ${Math.floor(n / half)}`, 2 * half + (n % half)).actual;
  });
}

describe("the cases that a literal reading of the paper gets wrong", () => {
  test("the worked example", async () => {
    const product = await multiply("fmlm3-toy", 12345n, 54321n, 65521n);
    expect([product.madeIn("WRAP_M"), product.madeIn("FIX_S")]).toEqual([7440n, 30195n]);
    expect(coefficientsOfZ4(product).map(Number)).toEqual([-35, -25, -8, -12, -2, -5, 13, 23]);
    expect(product.run.result).toBe(17671n);
  });

  test("step 12 inverts the sum of step 11, and Q′ is 2^l + 1", async () => {
    const { run, madeIn } = await multiply("fmlm3-toy", 2n, 3n, 65521n);
    expect([madeIn("FIX_S"), run.result]).toEqual([56192n, 37441n]);
  });

  test.for(["fmlm3-toy", "fmlm3-toy-root"])("%s: the spill of (27) makes S = 2^l", async (id) => {
    const { run, madeIn } = await multiply(id, 119n, 1n, 65521n);
    expect([madeIn("FIX_S"), run.result]).toEqual([65536n, 32769n]);
  });

  test.for(["fmlm3-toy", "fmlm3-toy-root"])("%s: S = 0 gives s = 0, not Q′", async (id) => {
    const { run, madeIn } = await multiply(id, 0n, 5n, 65521n);
    expect([madeIn("FIX_S"), madeIn("HALVE"), run.result]).toEqual([0n, 0n, 0n]);
  });

  test("z4 can be negative", async () => {
    const product = await multiply("fmlm3-toy", 33728n, 16384n, 53248n);
    const z4 = coefficientsOfZ4(product).reduceRight((sum, value) => 4n * sum + value);
    expect([z4, product.run.result]).toEqual([-32767n, 49152n]);
  });

  test("m = R in place of 0 is harmless", async () => {
    const { run, madeIn } = await multiply("fmlm3-toy", 3n, 21845n, 65521n);
    expect([madeIn("WRAP_M"), run.result]).toEqual([65535n, 1n]);
  });

  test.for(["fmlm3-toy", "fmlm3-toy-root"])("%s: N may be even", async (id) => {
    expect((await multiply(id, 1n, 1n, 65534n)).run.result).toBe(1n);
  });

  test("the parity of x = y = N − 1 comes from the stored low bits", async () => {
    expect((await multiply("fmlm3-toy", 65520n, 65520n, 65521n)).run.result).toBe(60841n);
  });

  test("a coefficient above M/2 need not be negative", async () => {
    const n = 2n ** 160n - 47n;
    const product = await multiply("fmlm3-toy-tight", n - 1n, n - 1n, n);
    expect(coefficientsOfZ4(product).some((value) => value > 32768n)).toBe(true);
    expect(product.run.result).toBe(modInverse(2n ** 160n - 1n, n));
  });

  test("a high part longer than a segment is folded whole", async () => {
    const { end } = await multiply("fmlm3-toy-root", 65520n, 65519n, 65521n);
    expect(end.event("high", 0).actual).toBeGreaterThanOrEqual(2n ** 4n);
  });
});

describe("the shortcuts", () => {
  test("step 3 has its shortcut in every set of Table 6 that runs Algorithm 2", () => {
    const paperSizes = MODELS.filter(({ family, toy }) => family === "fmlm3" && !toy).map(sizesOf);
    expect(paperSizes.filter(foldsLow)).toEqual(
      paperSizes.filter(({ algorithm }) => algorithm === 2),
    );
  });

  // Random operands all but never spill. A segment does when x·N′ mod R has next to nothing there.
  test.for([
    ["fmlm3-384-p32-alg2-bf2", 384n, 317n, 4, ["low segment"]],
    ["fmlm3-3072-p128-alg2-bf1", 3072n, 47n, 5, ["low segment", "middle segment"]],
  ])("%s: step 3 hands its spills to the transform", async ([id, bits, offset, step3, spilled]) => {
    const [r, n, z0] = [2n ** bits - 1n, 2n ** bits - offset, 2n ** (bits / 4n) + 1n];
    const { run, end, cycles, madeIn } = await multiply(id, mod(-z0 * n, r), n - 2n, n);
    const segment = 2n ** BigInt(2 * sizesOf(run.circuit.info).digitBits);
    for (const name of spilled)
      expect(end.event(name, 0).actual, name).toBeGreaterThan(segment - 1n);
    expect([mod(madeIn("FOLD_G"), r), cycles.step3]).toEqual([z0, step3]);
  });

  test.for([
    ["negative", 35301n, 22036n, 47851n, -1n],
    ["−1", 6553n, 10797n, 36469n, -1n],
    ["beyond 2^l", 37239n, 42917n, 51311n, 1n],
    ["2^l, to S = −1", 13759n, 33550n, 51691n, 1n],
    ["Q′, to S = 0", 6699n, 50340n, 61951n, 1n],
  ])("(27) corrects a difference that is %s", async ([, x, y, m, top]) => {
    const { madeIn } = await multiply("fmlm3-toy", x, y, m);
    expect(madeIn("FOLD_S") >> 16n).toBe(top);
    expect(madeIn("FIX_S")).toBe(madeIn("FOLD_S") - top * 65537n);
  });
});

describe("reusing x·N′", () => {
  test.for([
    ["fmlm3-toy", ["step1", "step2", "step3", "step4"]],
    ["fmlm3-384-p32-alg2-bf2", ["step1", "step2", "step3", "step4"]],
    ["fmlm3-toy-five", ["step1"]],
  ])("%s saves just %j", async ([id, steps]) => {
    const whole = await multiply(id, 12345n, 54321n, 65521n);
    const short = await multiply(id, 12345n, 54321n, 65521n, "reuse");
    const saved = steps.reduce((sum, step) => sum + whole.cycles[step], 0);
    expect(short.cycles.compute).toBe(whole.cycles.compute - saved);
    expect([short.run.result, short.madeIn("WRAP_M")]).toEqual([
      whole.run.result,
      whole.madeIn("WRAP_M"),
    ]);
  });
});

describe("the modulus", () => {
  test.for([
    [65520n, "factor 15,", 65521n],
    [771n, "factor 771,", 772n],
    [65535n, "factor 65535,", 65534n],
  ])("%d is refused with its factor and a neighbour", async ([m, factor, nearest]) => {
    const { model, design } = await load("fmlm3-toy");
    const [problem] = findProblems(model.info, design, { x: 1n, y: 1n, m });
    expect(problem.message).toContain("R = 2^16 − 1");
    expect(problem.message).toContain(factor);
    expect(problem.offer.operands).toEqual({ m: nearest });
  });
});

describe.each(TOYS)("$id", (info) => {
  const sizes = sizesOf(info);

  test("any accepted modulus works: even, tiny or full", async () => {
    const multiplier = await load(info.id);
    const number = fc.bigInt({ min: 1n, max: 2n ** BigInt(info.bits) - 1n });
    const multiplies = (x, y, m) => {
      fc.pre(!multiplier.design.refuseModulus(m));
      expect(runProduct(multiplier, { x: x % m, y: y % m, m }).divergence).toBeUndefined();
    };
    fc.assert(fc.property(number, number, number, multiplies), { seed: 3, numRuns: 120 });
  });

  test("the reference's stages make the transform of equation (5)", () => {
    const ring = new Ring(sizes);
    const weight = weightOf(sizes);
    const root = modInverse(weight * weight, ring.size);
    const digits = range(sizes.points).map((n) => BigInt((7 * n + 3) % 11));
    const weighted = digits.map((digit, n) => digit * weight ** BigInt(n));
    expect(ring.transform("CT", digits)).toEqual(directTransform(digits, root, ring.size));
    expect(ring.transform("NCT", digits)).toEqual(directTransform(weighted, root, ring.size));
  });

  test("the twiddles in the figure are the shifts that the RTL applies", async () => {
    const multiplier = await load(info.id);
    const { transforms } = programOf(sizes);
    const frames = [...runProduct(multiplier, randomCases(multiplier, 1)[0]).frames()];
    const entering = frames.filter((frame) => frame.isHigh("transform.entering.valid"));
    expect(entering.length).toBeGreaterThan(0);
    for (const frame of entering) {
      const { kind } = transforms.find(({ state }) => state === frame.state);
      const [stage, k] = ["stage", "first"].map((name) =>
        frame.number(`transform.entering.${name}`),
      );
      const half = hasRoot2(sizes) && frame.isHigh("transform.half.detour_q[1].valid") ? "½" : "";
      const shift = frame.number("transform.lane[0].shift");
      expect(twiddleLabel(sizes, kind, stage, k)).toBe(`${shift}${half}`);
    }
  });
});

describe("timing", () => {
  const KINDS = ["CT", "CT_INVERSE", "NCT", "NCT_INVERSE"];

  // Table 5 is one cycle more for P = 32 and one butterfly, against its own equations.
  test.for([
    [1, 32, [103, 106, 103, 108]],
    [1, 64, [203, 206, 203, 208]],
    [1, 128, [459, 462, 459, 464]],
    [2, 32, [79, 90, 79, 92]],
    [2, 64, [122, 141, 122, 143]],
    [2, 128, [235, 270, 235, 272]],
  ])("equations (28) and (29) give Table 5: n = %d, P = %d", ([butterflies, points, cycles]) => {
    const withRing = (ringBits) =>
      KINDS.map((kind) => transformCycles(kind, { butterflies, points, ringBits }));
    expect(withRing(points)).toEqual(cycles);
    expect(withRing(points / 2)).toEqual(cycles.map((count, kind) => count + (kind < 2 ? 0 : 2)));
  });
});
