import { expect, test } from "vitest";
import { elaborate } from "../support/elaboration.ts";

test.for([
  ["ntt16-radix2-toy", { ROOT: 64 }, "ROOT must have order 16"],
  ["ntt16-radix2-toy", { DIGIT: 3 }, "DIGIT is too wide"],
])("%s refuses %o", async ([id, changes, message]) => {
  await expect(elaborate(id, changes)).rejects.toThrow(message);
});
