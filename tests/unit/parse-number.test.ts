import fc from "fast-check";
import { expect, test } from "vitest";
import { formatNumber, RADIXES } from "../../web/src/math/format-number.ts";
import { MOST_CHARACTERS, parseNumber } from "../../web/src/math/parse-number.ts";

test.for([
  ["  29\n", 29n],
  ["0X1d", 29n],
  ["0b1_1101", 29n],
  ["0x1dn", 29n],
  ["1,234,567", 1234567n],
  ["1 234 567", 1234567n],
  ["123456789\r\n  0123", 1234567890123n],
  ["0xdead beef", 0xdeadbeefn],
  ["FFFFFFFF 00000001\n  C90FDAA2", 0xffffffff00000001c90fdaa2n],
  ["00:b5:81:b5:f8:\n    fc:48:cd:6e", 0xb581b5f8fc48cd6en],
  ["0b5f8fc48cd6e3730c", 0x0b5f8fc48cd6e3730cn],
  ["1\u00a0234\u202f567\u200b", 1234567n],
  ["115,79\n2,089", 115792089n],
  ["1'234'567", 1234567n],
  ["1.234.567", 1234567n],
  ["12,34,567", 1234567n],
  ["11 57920 89237", 115792089237n],
  ["68647976\\\n60130609", 6864797660130609n],
  ["２９", 29n],
  ["0o35", 29n],
  ["0xFFFF'FFFFULL", 0xffffffffn],
  ['const p = "0x1d";', 29n],
  ["01:00:01", 65537n],
  ["0b:5f:8f", 0x0b5f8fn],
  ["Modulus=B581B5F8FC48CD6E", 0xb581b5f8fc48cd6en],
  ["Public-Key: (12 bit)\nModulus: 3233 (0xca1)\nExponent: 17 (0x11)", 3233n],
  ["DH Parameters: (16 bit)\n P:   \n  00:ff:f1\n G:    2 (0x2)", 65521n],
  ["64'hFFFFFFFF_00000001", 0xffffffff00000001n],
  ["5'b1_1101", 29n],
  ["'d29", 29n],
  ["8'so35", 29n],
  ["2^255-19", 2n ** 255n - 19n],
  ["2**256 - 2**32 - 977", 2n ** 256n - 2n ** 32n - 977n],
  ["2n ** 127n - 1n", 2n ** 127n - 1n],
  ["2²⁵⁵\u00a0−\u00a019", 2n ** 255n - 19n],
  ["$3 \\cdot 2^{64} + 1$", 3n * 2n ** 64n + 1n],
  ["(1 << 0x40) - 59", 2n ** 64n - 59n],
  ["2^3^2", 512n],
  ["-2^2 + 5", 1n],
  ["(2^61 - 2) / 2", 2n ** 60n - 1n],
  ["1^2^99 + (0-1)^2^99 + 0^0", 3n],
])("%j is read", ([text, value]) => {
  expect(parseNumber(text).value).toBe(value);
});

test.for([
  ["", "no number"],
  ["twelve", '"t" is not a decimal digit'],
  ["0x", "no digits"],
  ["0x12g4", '"g" is not a hexadecimal digit'],
  ["0b102", '"2" is not a binary digit'],
  ["-5", "negative"],
  ["1.5", '"." is not'],
  ["1,5", '"," is not'],
  ["face", "put 0x before it"],
  ["1e30", "not a decimal number"],
  ["123456789012345678e10", "not a decimal number"],
  ["12345678 12345678", "could be decimal or hexadecimal"],
  ["12:34", "could be decimal or hexadecimal"],
  ["1.234", "could be a fraction"],
  ["1.23E+20", "rounded"],
  ["123456789012345678E+20", "rounded"],
  ["0x12, 0x34", "either end could be the lowest"],
  ["1101₂", "not a decimal digit"],
  ["−5", "negative"],
  ["4'hff", "needs 8 bits, but its size is 4"],
  ["8'shff", "negative"],
  ["8'h1x", "unknown bits"],
  ["1 << 255 - 19", "two ways"],
  ["1 + 1 << 8", "two ways"],
  ["2255 − 19", "lost its exponents"],
  ["2^8 123", "a gap"],
  ["2024-01-15", "may not begin with 0"],
  ["2^", "it ends"],
  ["(2^8", "not closed"],
  ["2(3)", "operator is missing"],
  ["2^-1", "negative exponent"],
  ["7/2", "remainder"],
  ["7/0", "divides by 0"],
  ["2^n", '"n" is not a decimal digit'],
  ["Public-Key: (32 bit)\nModulus:\n 00:b5:81:b5\nExponent: 3 (0x3)", "Is a line missing?"],
  ["Modulus:\n 00:b5:81:b\nExponent: 3 (0x3)", "not a number"],
  ["2^2^2^99", "grows too large"],
  ["9^200000", "grows too large"],
  ["2^399999 * 2", "grows too large"],
  ["1 << 2^99", "grows too large"],
  [`${"(".repeat(33)}1${")".repeat(33)}`, "nested too deeply"],
  [`${"1^".repeat(33)}1`, "nested too deeply"],
  [`${"1+".repeat(250)}1`, "too long"],
])("%j is refused with its cause", ([text, cause]) => {
  expect(parseNumber(text).error).toContain(cause);
});

test("a text past the limit is refused, and one at the limit is read", () => {
  expect(parseNumber("1".repeat(MOST_CHARACTERS + 1)).error).toContain("the limit is");
  expect(parseNumber(`0x${"f".repeat(MOST_CHARACTERS - 2)}`).value).toBeGreaterThan(0n);
});

test("every number reads back in every radix", () => {
  const numbers = fc.bigInt({ min: 0n, max: 2n ** 2000n });
  const property = fc.property(numbers, fc.constantFrom(...RADIXES), (value, radix) => {
    expect(parseNumber(formatNumber(value, radix))).toEqual({ value, radix });
  });
  fc.assert(property, { seed: 1 });
});

test("any text gives a number or a message, and a suggestion is a number", () => {
  const texts = fc.string({
    unit: fc.constantFrom(..."0189abefxn ,_:\n-.é^*()<'h²="),
    maxLength: 24,
  });
  const property = fc.property(texts, (text) => {
    const { value, error, suggestion } = parseNumber(text);
    expect(error ? value === undefined : value >= 0n).toBe(true);
    if (suggestion) expect(parseNumber(suggestion).value).toBe(BigInt(suggestion));
  });
  fc.assert(property, { seed: 1, numRuns: 3000 });
});

test("a number reads the same however it is grouped and wrapped", () => {
  const numbers = fc.bigInt({ min: 0n, max: 2n ** 600n });
  const gaps = fc.constantFrom(" ", "\u00a0", "\u202f", ",", "_", "\r\n  ");
  const property = fc.property(
    numbers,
    gaps,
    fc.integer({ min: 1, max: 9 }),
    (value, gap, size) => {
      const grouped = (digits, length, mark) =>
        digits.replace(new RegExp(`\\B(?=(.{${length}})+$)`, "g"), mark);
      const hex = value.toString(16);
      expect(parseNumber(grouped(String(value), 3, gap)).value).toBe(value);
      expect(parseNumber(`0X${grouped(hex.toUpperCase(), size, " ")}n`).value).toBe(value);
      expect(parseNumber(`601'h${grouped(hex, size, "_")}`).value).toBe(value);
      expect(parseNumber(grouped(hex.padStart(152, "0"), 2, ":")).value).toBe(value);
    },
  );
  fc.assert(property, { seed: 1 });
});

test("an expression has the value that BigInt gives its terms", () => {
  const term = fc.tuple(fc.constantFrom("+", "-", " − "), fc.nat(99), fc.nat(9), fc.nat(300));
  const property = fc.property(fc.array(term, { maxLength: 8 }), (terms) => {
    let text = "2**1000";
    let value = 2n ** 1000n;
    for (const [sign, factor, base, exponent] of terms) {
      text += `${sign}${factor}*${base}^${exponent}`;
      value += (sign === "+" ? 1n : -1n) * BigInt(factor) * BigInt(base) ** BigInt(exponent);
    }
    expect(parseNumber(text)).toEqual({ value, radix: "dec", form: "expression" });
  });
  fc.assert(property, { seed: 1 });
});
