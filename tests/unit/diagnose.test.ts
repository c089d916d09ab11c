import { expect, test } from "vitest";
import { diagnose } from "../../web/src/math/diagnose.ts";
import { modInverse } from "../../web/src/math/modular.ts";

const m = 2n ** 127n - 25n;
const r = 2n ** 128n;
const expected = 0x0123456789abcdef_7edcba9876543210n;
const answer = { expected, m, r, bits: 128, wordSizes: [32, 64, 16, 8] };

test.for([
  [expected, "correct", "right result"],
  [expected + m, "off-by-m", "subtraction is missing"],
  [expected + 5n * m, "not-reduced", "5 times m"],
  [(expected * r) % m, "factor-r", "times r"],
  [(expected * modInverse(r, m)) % m, "factor-r", "divided by r"],
  [expected - 2n ** 64n, "lost-carry", "short by exactly 2^{64}"],
  [(expected + 2n * m - 2n ** 127n) % m, "lost-carry", "short by exactly 2^{127}"],
  [(expected + m - modInverse(2n ** 40n, m)) % m, "lost-carry", "2^{-40}"],
  [0x76543210_7edcba98_89abcdef_01234567n, "reversed", "4 words of 32 bits"],
  [0x10325476_98badc7e_efcdab89_67452301n, "reversed", "16 words of 8 bits"],
  [expected + 12345n, "unknown", "none of the usual mistakes"],
])("diagnosis %#", ([actual, kind, text]) => {
  expect(diagnose(actual, answer)).toEqual({ kind, text: expect.stringContaining(text) });
});

test("modulo a small number, a power of two proves nothing", () => {
  expect(diagnose(12n, { expected: 15n, m: 29n, r: 32n, bits: 5, wordSizes: [8] }).kind).toBe(
    "unknown",
  );
});
