// The reference transforms against other projects' known answers, in `$VECTORS/ntt.json`.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import {
  forwardSchedule,
  transformColumns,
} from "../../web/src/designs/ntt/ntt16-radix2/reference.ts";
import { reverseDigits } from "../../web/src/designs/ntt/radix4/positions.ts";
import { cooleyTukey } from "../../web/src/designs/ntt/radix4/reference.ts";
import { range } from "../../web/src/math/arrays.ts";
import { reverseBits } from "../../web/src/math/bits.ts";
import { modPow } from "../../web/src/math/modular.ts";
import { directTransform, solinasPrime } from "../../web/src/math/ntt.ts";

if (!process.env.VECTORS) throw new Error("Set VECTORS to the folder that holds ntt.json.");
const file = JSON.parse(readFileSync(join(process.env.VECTORS, "ntt.json"), "utf8"));
const hex = (digits) => BigInt(`0x${digits}`);
const p = solinasPrime(32);

// An input is padded with zeros, and a long answer gives only its first values.
const CASES = file.cases.map(({ n, root, input, expect: answer }) => ({
  points: n,
  root: hex(root),
  input: range(n).map((index) => hex(input[index] ?? "0")),
  answer: answer.map(hex),
}));

test("the file has cases, modulo our prime", () => {
  expect(hex(file.m)).toBe(p);
  expect(CASES.length).toBeGreaterThan(0);
});

test.for(CASES)("$points points: the radix-2 transform", ({ points, root, input, answer }) => {
  const spectrum = transformColumns(input, forwardSchedule(points), { points, root, p }).at(-1);
  expect(answer.map((_, k) => spectrum[reverseBits(k, Math.log2(points))])).toEqual(answer);
});

// Where the size is no power of 4, spreading the input out doubles it and repeats the spectrum.
test.for(CASES)("$points points: the radix-4 transform", ({ points, root, input, answer }) => {
  const places = Math.ceil(Math.log2(points) / 2);
  const spread = 4 ** places / points;
  const wideRoot = hex(file.roots[2 * places]);
  expect(modPow(wideRoot, BigInt(spread), p)).toBe(root);
  const wideInput = range(4 ** places).map((index) => input[index / spread] ?? 0n);
  const { forward } = cooleyTukey({ points: 4 ** places, root: wideRoot, p });
  const spectrum = forward(wideInput).at(-1);
  expect(answer.map((_, k) => spectrum[reverseDigits(k, places)])).toEqual(answer);
});

test.for(CASES.filter(({ points }) => points <= 256))(
  "$points points: the direct sum",
  ({ root, input, answer }) => {
    expect(directTransform(input, root, p).slice(0, answer.length)).toEqual(answer);
  },
);
