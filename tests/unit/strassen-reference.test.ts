import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { requireModel } from "../../web/src/designs/catalog.ts";
import { shiftsOf } from "../../web/src/designs/strassen/strassen/pass-diagram.ts";
import { Reference } from "../../web/src/designs/strassen/strassen/reference.ts";
import { sizesOf } from "../../web/src/designs/strassen/strassen/sizes.ts";
import {
  SquareTransform,
  spectrumIndex,
} from "../../web/src/designs/strassen/strassen/transform.ts";
import { range } from "../../web/src/math/arrays.ts";
import { allOnes } from "../../web/src/math/bits.ts";
import { modPow, montgomeryProduct } from "../../web/src/math/modular.ts";
import { directTransform } from "../../web/src/math/ntt.ts";
import { randomBelow, seededRandom } from "../../web/src/math/random.ts";

const sizesFor = (id) => sizesOf(requireModel(id));

describe.each(["strassen-toy", "strassen-8192"])("the transform of %s", (id) => {
  const sizes = sizesFor(id);
  const { p, root, radix, points } = sizes;
  const random = seededRandom(4n);
  const values = range(points).map(() => randomBelow(p, random));
  const transform = new SquareTransform(sizes);
  const [columns, rows] = transform.forward(values);

  test("is the direct sum, transposed", () => {
    const direct = directTransform(values, root, p);
    expect(rows.products).toEqual(range(points).map((at) => direct[spectrumIndex(radix, at)]));
  });

  test("begins with the direct sum of each column, whose root is a power of two", () => {
    for (const column of range(radix)) {
      const of = (vector) => range(radix).map((row) => vector[radix * row + column]);
      expect(of(columns.outputs)).toEqual(
        directTransform(of(values), 1n << BigInt(sizes.shift), p),
      );
    }
  });

  test("is undone by the inverse", () => {
    expect(transform.inverse(rows.products)[1].products).toEqual(values);
  });

  test("has twiddles that are shifts exactly where their order divides that of 2", () => {
    const shifts = shiftsOf(sizes);
    const expected = range(points).filter((e) => (e * sizes.ringBits) % points === 0);
    expect([...shifts.keys()]).toEqual(expected);
    for (const [exponent, bits] of shifts) {
      expect(modPow(2n, BigInt(bits), p)).toBe(modPow(root, BigInt(exponent), p));
    }
  });
});

test("the worked example: 12345 × 54321 mod 65521", () => {
  const reference = new Reference(sizesFor("strassen-toy"));
  const constants = reference.precompute(65521n);
  const { products, result } = reference.workOut(12345n, 54321n, constants);
  expect(constants.mPrime).toBe(61167n);
  expect(products[0]).toBe(12345n * 54321n);
  expect(products[1] % 65536n).toBe(10631n);
  expect(result).toBe(20861n);
});

test("Algorithm 1 is the one-line formula", () => {
  const reference = new Reference(sizesFor("strassen-toy"));
  const word = fc.bigInt(0n, 65535n);
  const property = fc.property(word, word, word, (a, b, modulus) => {
    const m = modulus | 1n;
    const { result } = reference.workOut(a % m, b % m, reference.precompute(m));
    expect(result).toBe(montgomeryProduct(a % m, b % m, 65536n, m));
  });
  fc.assert(property, { seed: 4, numRuns: 300 });
});

test.for(["strassen-toy", "strassen-8192", "strassen-12288"])(
  "%s: the coefficients of all ones squared stay below p",
  (id) => {
    const sizes = sizesFor(id);
    const ones = allOnes(sizes.n);
    const reference = new Reference(sizes);
    expect(reference.workOut(ones, ones, reference.precompute(ones)).products[0]).toBe(ones * ones);
  },
);
