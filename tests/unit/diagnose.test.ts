import { expect, test } from "vitest";
import { diagnose } from "../../web/src/math/diagnosis/diagnose.ts";
import { cornerCases, randomCases } from "../../web/src/math/hard-cases.ts";
import { modInverse, montgomeryProduct } from "../../web/src/math/modular.ts";
import { randomBelow, seededRandom } from "../../web/src/math/random.ts";

const m = 2n ** 127n - 25n;
const r = 2n ** 128n;
const expected = 0x0123456789abcdef_7edcba9876543210n;

test.for([
  [expected, "correct", "right result"],
  [expected + m, "not-reduced", "Off by m"],
  [expected + 5n * m, "not-reduced", "a multiple of m"],
  [expected - m, "signed-result", "below 0"],
  [(expected * r) % m, "other-r", "no division by R"],
  [(expected * modInverse(r, m)) % m, "other-r", "R = 2^{256}"],
  [expected - 2n ** 64n, "lost-carry", "short by exactly 2^{64}"],
  [(expected + 2n * m - 2n ** 127n) % m, "lost-carry", "short by exactly 2^{127}"],
  [(expected + m - modInverse(2n ** 40n, m)) % m, "lost-carry", "2^{-40}"],
  [0x76543210_7edcba98_89abcdef_01234567n, "swapped-words", "4 words of 32 bits"],
  [0x10325476_98badc7e_efcdab89_67452301n, "swapped-words", "16 words of 8 bits"],
  [expected + 12345n, "unknown", "none of the usual mistakes"],
])("one value without its operands %#", ([actual, kind, text]) => {
  expect(diagnose([{ expected, m, r, actual }], { operands: 128 })).toEqual({
    kind,
    text: expect.stringContaining(text),
  });
});

function observed(x, y, modulus, rbits, actual) {
  const factor = 2n ** rbits;
  const right = modulus ? montgomeryProduct(x, y, factor, modulus) : x * y;
  return { x, y, m: modulus, r: factor, expected: right, actual: actual ?? right };
}

test.for([
  [observed(200n, 230n, 239n, 8n, 88n), "narrow-accumulator", "where 10 are needed"],
  [
    observed(4294967290n, 4294967289n, 4294967291n, 32n, 1717986898n),
    "narrow-accumulator",
    "where 34 are needed",
  ],
  [observed(13n, 17n, 41n, 0n, 31n), "other-r", "R = 2^{6}"],
  [observed(76n, 24n, undefined, 0n, 608n), "truncated-operand", "bits of y"],
])("one product %#", ([observation, kind, text]) => {
  expect(diagnose([observation])).toEqual({ kind, text: expect.stringContaining(text) });
});

test("what can fit by chance is not stated as a fact", () => {
  const random = seededRandom(1n);
  const texts = Array.from({ length: 200 }, () => {
    const [x, y, actual] = [0, 1, 2].map(() => randomBelow(29n, random));
    return diagnose([observed(x, y, 29n, 5n, actual)]).text;
  });
  expect(texts.filter((text) => !/^(A possible cause|Unknown|It is the right)/.test(text))).toEqual(
    [],
  );
});

test("a cause must reproduce the passes too, and says how many results it explains", () => {
  const source = randomCases({ bits: 32, r: 2n ** 32n }, seededRandom(2n));
  const cases = Array.from({ length: 40 }, () => source.next().value);
  const truncated = cases.map(({ x, y, m }) =>
    observed(x, y, m, 32n, observed(x % 2n ** 20n, y, m, 32n).expected),
  );
  const wrong = truncated.filter(({ actual, expected }) => actual !== expected);
  expect(diagnose(truncated).text).toContain(
    `lowest 20 bits of x count. That reproduces all ${wrong.length} wrong results`,
  );
  const [first, ...others] = wrong;
  expect(diagnose([{ ...first, actual: first.actual ^ 12345n }, ...others]).text).toContain(
    `${others.length} of ${wrong.length} wrong`,
  );
  expect(diagnose([{ ...first, actual: first.expected }, ...others]).kind).toBe("unknown");
});

test("results that belong to the case before are stale", () => {
  const rights = [3n, 5n, 7n, 11n].map((x) => observed(x, 12345n, m, 0n));
  const stale = rights
    .slice(1)
    .map((one, at) => ({ ...one, actual: rights[at].expected, previous: rights[at].expected }));
  expect(diagnose(stale).kind).toBe("stale-result");
});

test.for([5, 8, 32, 64, 1024])(
  "the corner cases of %i bits have a last sum that is exactly m",
  (bits) => {
    const factor = 2n ** BigInt(bits);
    const cases = cornerCases({ bits, r: factor });
    const lastSum = ({ x, y, m }) =>
      (x * y + ((x * y * (factor - modInverse(m, factor))) % factor) * m) / factor;
    expect(cases.filter((one) => lastSum(one) === one.m).length).toBeGreaterThan(0);
    expect(cases.filter(({ x, y, m }) => x >= m || y >= m || m >= factor || m % 2n === 0n)).toEqual(
      [],
    );
  },
);
