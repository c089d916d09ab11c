import { expect, test } from "vitest";
import { elaborate } from "../support/elaboration.ts";

test.for([
  ["ntt16-radix2-toy", { ROOT: 64 }, "ROOT must have order 16"],
  ["ntt16-radix2-toy", { DIGIT: 3 }, "DIGIT is too wide"],
  ["ntt16-radix4-toy", { ROOT: "64'd64" }, "ROOT must have order 16"],
  ["ntt16-radix4-toy", { DIGIT: 3 }, "DIGIT is too wide"],
  // 111 = 44³ has order 16 too, but its fourth power is −2^6.
  ["ntt16-ctfnt-toy", { ROOT: "64'd111" }, "ROOT does not fit the CTFNT module"],
  ["ssma-partial-3072", { ROOT: "64'd4096" }, "ROOT must have order 256"],
  ["ssma-partial-3072", { POINTS: 64, ROOT: "64'd8" }, "POINTS must be 16 or 256"],
  ["ssma-full-3072", { DIGIT: 29 }, "DIGIT is too wide"],
])("%s refuses %o", async ([id, changes, message]) => {
  await expect(elaborate(id, changes)).rejects.toThrow(message);
});

test("ssma-full-3072 takes digits of up to 28 bits", async () => {
  await expect(elaborate("ssma-full-3072", { DIGIT: 28 })).resolves.toBeDefined();
});
