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
  const texts = fc.string({ unit: fc.constantFrom(..."0189abefxn ,_:\n-.é"), maxLength: 24 });
  const property = fc.property(texts, (text) => {
    const { value, error, suggestion } = parseNumber(text);
    expect(error ? value === undefined : value >= 0n).toBe(true);
    if (suggestion) expect(parseNumber(suggestion).value).toBe(BigInt(suggestion));
  });
  fc.assert(property, { seed: 1, numRuns: 3000 });
});
