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
  ["007", 7n],
  ['"65537"', 65537n],
  ["65537 (0x10001)", 65537n],
  ["Exponent: 65537 (0x10001)", 65537n],
  ["0x1d (29)", 29n],
  ['x"1d"', 29n],
  ['B"0001_1101"', 29n],
  ['5x"1d"', 29n],
  ["16#1D#", 29n],
  ['constant N : unsigned(7 downto 0) := x"1d"; -- the modulus', 29n],
  ["a <= 8'h1d;", 29n],
  ["localparam N = 8'h1d; // …", 29n],
  ["// N\nparameter logic [W-1:0] N = /* odd */ 8'h1d,", 29n],
  ["`define N 8'h1d", 29n],
  ["#define N 0x1d // the modulus", 29n],
  ["n: int = 29  # a prime", 29n],
  ["{8'h01, 8'h1d}", 285n],
  ["assign n = {1'b1, {2{4'hf}}, {2'd0, 2'd1}};", 0x1ff1n],
  ['x"01" & "0001" & x"d"', 285n],
  ["30 09 02 02 0c a1 02 03 01 00 01", 3233n],
  ["{0x30, 0x07, 0x02, 0x02, 0x0c, 0xa1, 0x02, 0x01, 0x11}", 3233n],
  ["30 09 02 02 0c a1 02 03 01 00", 0x300902020ca102030100n],
  ["low-first: fffffffb\n0000000f", 0xffffffffbn],
  ["high-first:\r\nfffffffb\r\n0000000f\r\n", 0xfffffffb0000000fn],
  ["low-first:// 0x00000000\n@0\n0b0b_0001 // word 0\n\n@1 00000002", 0x20b0b0001n],
  ["Low first: {0x12u, 0x34u}", 0x3412n],
  ["low-first: '{5'h01, 5'h02}", 65n],
  ["low-first: 0b01 0b10", 9n],
  ["0xfffffffb\n0000000f", 0xfffffffb0000000fn],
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
  ["fffffffb\n0000000f", "Put low-first: before it"],
  ["00000001\n00000002\n", "either end could be the lowest"],
  ["// a dump\n@0 fffffffb 0000000f", "either end could be the lowest"],
  [`${"a".repeat(32)}\n`.repeat(8), "either end could be the lowest"],
  [`${"a".repeat(64)}\n`.repeat(2), "either end could be the lowest"],
  ["'{8'h01, 8'h1d}", "either end could be the lowest"],
  ["low-first: fffffffb\nf", "differ in length"],
  ["low-first: 0a\n@4 0b", "leaves a gap"],
  ["low-first: 0001\n1010", "binary or hexadecimal"],
  ["65521\n65537", "several numbers"],
  ["65521\n65537\n65539", "several numbers"],
  ["21\r\n\r\n27", "several numbers"],
  ["21\n127", "several numbers"],
  ["21,\n127", "several numbers"],
  ["0x1d\n21", "several numbers"],
  ["8'h1d\n8'h1f", "several numbers"],
  ["x = 21\ny = 27", "several numbers"],
  ["x = 21; y = 27;", "several numbers"],
  [`${2n ** 256n - 189n}\n${2n ** 255n - 19n}`, "several numbers"],
  [`${2n ** 255n - 19n}\n65537`, "several numbers"],
  [`${2n ** 1024n - 105n}\n65537`, "several numbers"],
  ["010001", "leading zeros but no base"],
  ["00001010", "0b for binary"],
  ["0000_1010", "leading zeros but no base"],
  ['"1010"', "VHDL would read it as binary"],
  ["65537 (0x10002)", "two different numbers"],
  ["{8'h01, 'h1d}", "has no size"],
  ["{8'h01, 8'h1d}}", "out of place"],
  ["{999999{8'h01}}", "too wide"],
  ["8'h02 ^ 8'h03", "exclusive or"],
  ["100 // 2", "a number should stand"],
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
    unit: fc.constantFrom(..."0189abefxn ,_:\n-.é^*()<'h²={}&#@/;\""),
    maxLength: 24,
  });
  const property = fc.property(texts, (text) => {
    const { value, error, suggestion } = parseNumber(text);
    expect(error ? value === undefined : value >= 0n).toBe(true);
    if (suggestion) expect(parseNumber(suggestion).value).toBe(BigInt(suggestion));
  });
  fc.assert(property, { seed: 1, numRuns: 3000 });
});

test("a number reads the same however it is grouped", () => {
  const numbers = fc.bigInt({ min: 0n, max: 2n ** 600n });
  const gaps = fc.constantFrom(" ", "\u00a0", "\u202f", ",", "_");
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

test("a long number reads the same at any usual wrap, and as a memory in either order", () => {
  const numbers = fc
    .bigInt({ min: 2n ** 1019n, max: 2n ** 2044n })
    .map((high) => 16n * high + 0xfn);
  const wraps = fc.constantFrom(60, 64, 70, 72, 76, 80);
  const lineEnds = fc.constantFrom("\n", "\r\n  ", "\\\n");
  const property = fc.property(numbers, wraps, lineEnds, (value, wrap, lineEnd) => {
    const cut = (text, length) => text.match(new RegExp(`.{1,${length}}`, "g"));
    for (const text of [String(value), value.toString(16), `0x${value.toString(16)}`]) {
      expect(parseNumber(cut(text, wrap).join(lineEnd)).value).toBe(value);
    }
    const words = cut(value.toString(16).padStart(520, "0"), 8);
    expect(parseNumber(words.join("\n")).error).toContain("low-first:");
    expect(parseNumber(`high-first:${words.join("\n")}`).value).toBe(value);
    expect(parseNumber(`low-first:${words.reverse().join("\n")}`).value).toBe(value);
  });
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
