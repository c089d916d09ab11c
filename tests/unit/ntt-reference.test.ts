// The step-by-step references against the definition of the transform and the plain product.
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { requireModel } from "../../web/src/designs/catalog.ts";
import { fieldOf, resolveCarries } from "../../web/src/designs/ntt/field.ts";
import { workOutProduct as workOutRadix2 } from "../../web/src/designs/ntt/ntt16-radix2/reference.ts";
import { radix2Transforms } from "../../web/src/designs/ntt/ntt16-radix4/design.ts";
import { placesOf, reverseDigits } from "../../web/src/designs/ntt/radix4/positions.ts";
import { cooleyTukey, workOutProduct } from "../../web/src/designs/ntt/radix4/reference.ts";
import { shiftOf } from "../../web/src/designs/ntt/twiddles.ts";
import { range } from "../../web/src/math/arrays.ts";
import { allOnes, joinWords, reverseBits } from "../../web/src/math/bits.ts";
import { modPow } from "../../web/src/math/modular.ts";
import { directTransform } from "../../web/src/math/ntt.ts";

const RUNS = { seed: 2022, numRuns: 6 };
const [TOY, SMALL, LARGE] = ["ntt16-ctfnt-toy", "ntt16-ctfnt-192", "ssma-full-3072"].map((id) =>
  fieldOf(requireModel(id)),
);

const ALGORITHMS = [
  {
    name: "radix 2",
    transformsOf: radix2Transforms,
    positionOf: (k, points) => reverseBits(k, Math.log2(points)),
  },
  {
    name: "Cooley–Tukey radix 4",
    transformsOf: cooleyTukey,
    positionOf: (k, points) => reverseDigits(k, placesOf(points)),
  },
];

describe.each(ALGORITHMS)("$name", ({ transformsOf, positionOf }) => {
  describe.each([TOY, SMALL, LARGE])("$points points of $bits bits", (field) => {
    const { points, root, p, digitBits } = field;
    const transforms = transformsOf(field);

    test("the transform is the direct sum, and the inverse undoes it", () => {
      const vectors = fc.array(fc.bigInt(0n, p - 1n), { minLength: points, maxLength: points });
      const agrees = fc.property(vectors, (input) => {
        const spectrum = transforms.forward(input).at(-1);
        const inOrder = range(points).map((k) => spectrum[positionOf(k, points)]);
        expect(inOrder).toEqual(directTransform(input, root, p));
        expect(transforms.inverse(spectrum).at(-1)).toEqual(input);
      });
      fc.assert(agrees, RUNS);
    });

    test("the digits are those of x·y", () => {
      const ones = allOnes((points / 2) * digitBits);
      const multiplies = fc.property(fc.bigInt(0n, ones), fc.bigInt(0n, ones), (x, y) => {
        expect(joinWords(workOutProduct(x, y, field, transforms).digits, digitBits)).toBe(x * y);
      });
      fc.assert(multiplies, { ...RUNS, examples: [[ones, ones]] });
    });
  });
});

test("the radix-2 design's own trace divides after the inverse", () => {
  const { inverse, coefficients, digits } = workOutRadix2(12345n, 54321n, TOY);
  expect(inverse.at(-1)).toEqual(coefficients.map((value) => (16n * value) % 241n));
  expect(joinWords(digits, 2)).toBe(670592745n);
});

test("overlapping coefficients resolve into digits", () => {
  expect(resolveCarries([9n, 6n, 1n, 0n], 2)).toEqual({
    digits: [1n, 0n, 3n, 0n],
    carries: [2n, 2n, 0n, 0n],
  });
});

test("the root of order 256 leads to the paper's roots of order 16 and 4", () => {
  expect(modPow(LARGE.root, 16n, LARGE.p)).toBe(0x1000n);
  expect(modPow(LARGE.root, 64n, LARGE.p)).toBe(0x1000000000000n);
});

test("every, every second and every fourth power of the root is a shift", () => {
  const shifts = (field) => range(5).map((exponent) => shiftOf(field, exponent));
  expect(shifts(SMALL)).toEqual([0, 12, 24, 36, 48]);
  expect(shifts(TOY)).toEqual([0, undefined, 3, undefined, 6]);
  expect(shifts(LARGE)).toEqual([0, undefined, undefined, undefined, 3]);
  expect(shiftOf(SMALL, -1)).toBe(180);
});
