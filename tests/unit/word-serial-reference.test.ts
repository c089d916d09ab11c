// The references work on machine words. Here they are held against whole-number BigInt arithmetic.
import fc from "fast-check";
import { expect, test } from "vitest";
import { workOutCarrySave } from "../../web/src/designs/word-serial/arch1-carry-save/reference.ts";
import { multiplyByLeftShifts } from "../../web/src/designs/word-serial/harris/reference.ts";
import { asPair, workOutFiveToTwo } from "../../web/src/designs/word-serial/mcivor/reference.ts";
import { multiplyByWords } from "../../web/src/designs/word-serial/reference.ts";
import { fromWords, toWords } from "../../web/src/designs/word-serial/words.ts";
import { allOnes, splitWords } from "../../web/src/math/bits.ts";
import { exactZ } from "../support/word-serial.ts";

const SEEDED = { seed: 3, numRuns: 120 };

/** Sizes and operands, with the extremes that make the longest carries among them. */
const cases = fc
  .record({
    n: fc.integer({ min: 2, max: 130 }),
    w: fc.oneof(fc.integer({ min: 2, max: 32 }), fc.constantFrom(16, 31, 32)),
    draws: fc.tuple(...[0, 1, 2].map(() => fc.bigInt(0n, allOnes(130)))),
    isExtreme: fc.boolean(),
  })
  .map(({ n, w, draws: [a, b, c], isExtreme }) => {
    const m = isExtreme ? allOnes(n) : BigInt.asUintN(n, c) | 1n;
    const product = { x: a % m, y: isExtreme ? m - 1n : b % m, m };
    return { product, sizes: { n, w, e: Math.ceil((n + 1) / w) } };
  });

/** Algorithm 1 on whole numbers, at any radix, with the quotient found by trial. */
function wholeIterations({ x, y, m }, n, digitBits) {
  const radix = 1n << BigInt(digitBits);
  let s = 0n;
  return splitWords(x, digitBits, Math.ceil(n / digitBits)).map((digit) => {
    const q = [0n, 1n, 2n, 3n].find((trial) => (s + digit * y + trial * m) % radix === 0n);
    const terms = [s, y, m];
    const factors = [1n, digit, q];
    const lowSum = (bits) =>
      terms.reduce((sum, term, k) => sum + factors[k] * BigInt.asUintN(bits, term), 0n);
    const sum = s + digit * y + q * m;
    s = sum / radix;
    return { q: Number(q), sum, carryAbove: (bits) => Number(lowSum(bits) >> BigInt(bits)) };
  });
}

test.for([1, 2])(
  "every word and carry is that of the whole sum, %i bits at a time",
  (digitBits) => {
    const property = fc.property(cases, ({ product, sizes }) => {
      const { n, w, e } = sizes;
      const whole = wholeIterations(product, n, digitBits);
      const seen = [];
      const z = multiplyByWords(product, sizes, digitBits, (_, q, { words, carries }) =>
        seen.push([q, fromWords(words, w), [...carries]].join()),
      );
      const expected = whole.map(({ q, sum, carryAbove }) => {
        const carries = Array.from({ length: e }, (_, j) => carryAbove(w * (j + 1)));
        return [q, BigInt.asUintN(w * e, sum), carries].join();
      });
      expect(seen).toEqual(expected);
      expect(z).toBe(exactZ(product, whole.length * digitBits));
    });
    fc.assert(property, SEEDED);
  },
);

test("Harris's sums are those of Algorithm 1, moved left by i mod w bits", () => {
  const property = fc.property(cases, ({ product, sizes }) => {
    const { n, w } = sizes;
    const seen = [];
    const z = multiplyByLeftShifts(product, sizes, (_, q, { words }) =>
      seen.push([q, fromWords(words, w)]),
    );
    const whole = wholeIterations(product, n, 1);
    expect(seen).toEqual(whole.map(({ q, sum }, i) => [q, sum << BigInt(i % w)]));
    expect(z).toBe(exactZ(product, n));
  });
  fc.assert(property, SEEDED);
});

test("both carry-save forms are worth the sums of Algorithm 1", () => {
  const property = fc.property(cases, ({ product, sizes }) => {
    const whole = wholeIterations(product, sizes.n, 1);
    const twoRows = workOutCarrySave(product, sizes.n);
    expect(twoRows.sums.map(({ ss, sc }) => ss + 2n * sc)).toEqual(whole.map(({ sum }) => sum));

    const { s1, s2, quotients, z } = workOutFiveToTwo(product, sizes);
    const after = (vector, i) =>
      fromWords(
        Uint32Array.from(vector, (word) => word[i]),
        sizes.w,
      );
    expect(whole.map((_, i) => after(s1, i) + after(s2, i))).toEqual(
      whole.map(({ sum }) => sum / 2n),
    );
    expect([...quotients]).toEqual(whole.map(({ q }) => q));
    expect([z, twoRows.z]).toEqual([exactZ(product, sizes.n), z]);
  });
  fc.assert(property, SEEDED);
});

test("a pair has two busy halves", () => {
  expect([0n, 1n, 27n].map(asPair)).toEqual([
    [0n, 0n],
    [1n, 0n],
    [14n, 13n],
  ]);
});

test("words may be wider than 32 bits, but a value must fit them", () => {
  expect(toWords(2n ** 34n - 1n, 33, 2)).toEqual([2n ** 33n - 1n, 1n]);
  expect(() => toWords(256n, 4, 2)).toThrow("does not fit");
});
