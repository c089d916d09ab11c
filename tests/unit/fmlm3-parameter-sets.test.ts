import fc from "fast-check";
import { expect, test } from "vitest";
import { TABLE_7 } from "../../web/src/app/tools/fmlm3-parameters/quoted.ts";
import { CATALOG } from "../../web/src/designs/catalog.ts";
import {
  candidatesFor,
  fermatSets,
  modelsOf,
  parseOperandSize,
  predictedCycles,
  ringLabels,
} from "../../web/src/designs/fmlm3/parameter-sets.ts";
import { weightOf } from "../../web/src/designs/fmlm3/ring.ts";
import { modPow } from "../../web/src/math/modular.ts";

function setsFor(bits) {
  return candidatesFor(bits).flatMap(({ smallest, enlarged }) => [smallest, enlarged ?? []].flat());
}

function withPoints(bits, points) {
  return candidatesFor(bits).find(({ smallest }) => smallest.points === points);
}

test("the Fermat rings are the paper's Table 3", () => {
  const rows = [6, 7].flatMap(fermatSets);
  expect(
    rows.map((set) => [set.bits, set.ringBits, set.points, 4 ** set.c, set.digitBits]),
  ).toEqual([
    [1792, 64, 64, 4, 28],
    [3584, 64, 128, 2, 28],
    [7680, 128, 128, 4, 60],
    [15104, 128, 256, 2, 59],
  ]);
  for (const { bits, points, ringBits } of rows) {
    expect(withPoints(bits, points).smallest.ringBits).toBe(ringBits);
    expect(withPoints(bits + 1, points).smallest.ringBits).toBeGreaterThan(ringBits);
  }
});

test("2048 bits give the paper's Table 4", () => {
  const sets = [16, 32, 64, 128, 256, 512].map((points) => withPoints(2048, points).smallest);
  expect(sets.map((set) => [set.digitBits, set.c, ...Object.values(ringLabels(set))])).toEqual([
    [128, 17, "2^{272} + 1", "2^{34}", "2^{17}"],
    [64, 5, "2^{160} + 1", "2^{10}", "2^{5}"],
    [32, 2, "2^{128} + 1", "2^{4}", "2^{2}"],
    [16, 0.5, "2^{64} + 1", "2", "2^{48} − 2^{16}"],
    [8, 0.5, "2^{128} + 1", "2", "2^{96} − 2^{32}"],
    [4, 0.5, "2^{256} + 1", "2", "2^{192} − 2^{64}"],
  ]);
  expect(sets.map(({ algorithm }) => algorithm)).toEqual([2, 2, 3, 3, 3, 3]);
  expect(sets.map(({ isEfficient }) => isEfficient)).toEqual([
    true,
    true,
    true,
    true,
    false,
    false,
  ]);
});

test("Algorithm 3 needs the ceiling in equation (20), and is not promised a ring too small", () => {
  expect(withPoints(2048, 16).enlarged).toMatchObject({ c: 25, ringBits: 400 });
  expect(withPoints(3072, 128).smallest).toMatchObject({ c: 0.5, algorithm: 2 });
});

test("every set holds its coefficients, and has the roots that it names", () => {
  const holds = (bits) => {
    for (const set of setsFor(bits)) {
      const ring = 2n ** BigInt(set.ringBits) + 1n;
      const [points, digit] = [BigInt(set.points), 2n ** BigInt(set.digitBits) - 1n];
      expect(set.bits).toBeGreaterThanOrEqual(bits);
      expect(ring > 2n * points * digit ** 2n).toBe(true);
      if (set.algorithm === 3) expect(ring > points ** 2n * digit ** 3n).toBe(true);
      expect(modPow(weightOf(set), points, ring)).toBe(ring - 1n);
    }
  };
  fc.assert(fc.property(fc.integer({ min: 4, max: 9000 }), holds), { seed: 5, numRuns: 40 });
});

test("every paper-size model is linked from the sets of its size", () => {
  const published = CATALOG.filter(({ family, toy }) => family === "fmlm3" && !toy);
  expect(published).toHaveLength(19);
  for (const info of published) {
    expect(setsFor(info.bits).flatMap((set) => modelsOf(set, CATALOG))).toContain(info);
  }
});

test("no cycles are predicted for a transform too short for the RTL", () => {
  expect(predictedCycles(withPoints(2048, 4).smallest, 2)).toBeUndefined();
  expect(predictedCycles(withPoints(2048, 8).smallest, 2)).toBeGreaterThan(0);
});

test.for(["", "3", "-8", "20.5", "1e3", "0x800", "many", "1048577"])(
  "the size %j is refused",
  (text) => {
    expect(() => parseOperandSize(text)).toThrow("a whole number of bits from 4 to 1048576");
  },
);

test("the quoted Table 7 agrees with itself, but for the misprint that the page names", () => {
  const rows = TABLE_7.flat();
  const isOff = ([, , , , , luts, time, product]) => Math.abs((luts * time) / product - 1) > 0.002;
  expect(rows.filter(isOff).map((row) => row[7])).toEqual([79_179]);
});
