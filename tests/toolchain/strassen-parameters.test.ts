import { expect, test } from "vitest";
import { elaborate } from "../support/elaboration.ts";

test.for([
  // 111 has order 16 like 44, but its fourth power is not 64.
  ["strassen-toy", { ROOT: "64'd111" }, "ROOT does not fit the butterfly"],
  ["strassen-toy", { DIGIT: 3 }, "DIGIT is too wide"],
  ["strassen-toy", { DIGIT: 1 }, "DIGIT is too narrow"],
  ["strassen-toy", { RADIX: 8 }, "RADIX must be"],
  ["strassen-toy", { K: 8 }, "K must be 4 or 32"],
])("%s refuses %o", async ([id, changes, message]) => {
  await expect(elaborate(id, changes)).rejects.toThrow(message);
});
