import { checkPrimeSync } from "node:crypto";
import fc from "fast-check";
import { expect, test } from "vitest";
import moduli from "../../content/moduli.json";
import { bitLength, joinWords, splitWords } from "../../web/src/math/bits.ts";
import { shorten } from "../../web/src/math/format-number.ts";
import { modInverse, modPow, montgomeryProduct } from "../../web/src/math/modular.ts";
import { randomOdd, seededRandom } from "../../web/src/math/random.ts";

const seeded = { seed: 1 };
const large = fc.bigInt({ min: 0n, max: 2n ** 600n });

test("splitting and joining words are inverses, and nothing is cut off", () => {
  const property = fc.property(large, fc.integer({ min: 1, max: 70 }), (value, width) => {
    const count = Math.ceil(bitLength(value) / width);
    expect(joinWords(splitWords(value, width, count), width)).toBe(value);
    if (count > 0) expect(() => splitWords(value, width, count - 1)).toThrow("does not fit");
  });
  fc.assert(property, seeded);
});

test("a Montgomery product times r is the ordinary product", () => {
  const property = fc.property(large, large, large, (x, y, half) => {
    const [m, r] = [2n * half + 1n, 2n ** 601n];
    expect((montgomeryProduct(x, y, r, m) * r) % m).toBe((x * y) % m);
  });
  fc.assert(property, seeded);
});

test("powers and inverses", () => {
  expect(modPow(44n, 8n, 241n)).toBe(240n);
  expect(modPow(16n, -1n, 241n)).toBe(226n);
  expect(modPow(5n, 0n, 1n)).toBe(0n);
  expect(() => modInverse(6n, 9n)).toThrow("the common factor is 3");
});

test("a seed fixes the random numbers", () => {
  const draw = (seed) => randomOdd(100, seededRandom(seed));
  expect(draw(7n)).toBe(draw(7n));
  expect(draw(7n)).not.toBe(draw(8n));
  expect([bitLength(draw(7n)), draw(7n) % 2n]).toEqual([100, 1n]);
});

test("shortening keeps both ends", () => {
  expect(shorten("0123456789", 10)).toBe("0123456789");
  expect(shorten("0123456789", 6)).toBe("012…89");
});

test("the named primes are prime, and the RSA moduli are not", () => {
  for (const { name, value } of moduli.primes) {
    const p = BigInt(value);
    // A full primality test takes minutes at 8192 bits; Fermat's catches any slip in copying.
    expect(bitLength(p) > 1024 ? modPow(3n, p - 1n, p) === 1n : checkPrimeSync(p), name).toBe(true);
  }
  for (const { name, value } of moduli.rsa) expect(checkPrimeSync(BigInt(value)), name).toBe(false);
});
