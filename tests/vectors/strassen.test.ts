// The reference transform against other projects' answers, in the folder that VECTORS names.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { requireModel } from "../../web/src/designs/catalog.ts";
import { sizesOf } from "../../web/src/designs/strassen/strassen/sizes.ts";
import {
  SquareTransform,
  spectrumIndex,
} from "../../web/src/designs/strassen/strassen/transform.ts";
import { range } from "../../web/src/math/arrays.ts";
import { modPow } from "../../web/src/math/modular.ts";

if (!process.env.VECTORS) throw new Error("Set VECTORS to the folder that holds ntt.json.");
const known = JSON.parse(readFileSync(join(process.env.VECTORS, "ntt.json"), "utf8"));
const fromHex = (text) => BigInt(`0x${text}`);
const { p, root: ourRoot } = sizesOf(requireModel("strassen-8192"));

/** The forward transform in natural order, on a square of `radix`² points. */
function transform(input, radix, root) {
  const values = range(radix * radix).map((index) => input[index] ?? 0n);
  const stored = new SquareTransform({ p, root, radix }).forward(values)[1].outputs;
  return stored.map((_, k) => stored[spectrumIndex(radix, k)]);
}

test("the file is for our prime, and has cases", () => {
  expect(fromHex(known.m)).toBe(p);
  expect(known.cases.length).toBeGreaterThan(0);
});

// With zeros after the input, every (points / n)-th output is one of the n-point transform's.
test.for(known.cases)("$n points, with the root $root", ({ n, root, input, expect: outputs }) => {
  const order = Math.max(10, 2 * Math.ceil(Math.log2(n) / 2));
  const stride = 2 ** order / n;
  const squareRoot = fromHex(known.roots[order]);
  expect(modPow(squareRoot, BigInt(stride), p)).toBe(fromHex(root));
  const spectrum = transform(input.map(fromHex), 2 ** (order / 2), squareRoot);
  expect(outputs.map((_, k) => spectrum[k * stride])).toEqual(outputs.map(fromHex));
});

// Another root of the same order gives the same values in another order.
test.for(known.cases.filter(({ n }) => n <= 1024))(
  "$n points, with the hardware's root",
  ({ root, input, expect: outputs }) => {
    const exponent = range(1024).find((e) => modPow(ourRoot, BigInt(e), p) === fromHex(root));
    const spectrum = transform(input.map(fromHex), 32, ourRoot);
    expect(outputs.map((_, k) => spectrum[(k * exponent) % 1024])).toEqual(outputs.map(fromHex));
  },
);
