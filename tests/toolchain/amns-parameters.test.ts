import { expect, test } from "vitest";
import { elaborate } from "../support/elaboration.ts";

test.for([
  ["amns-seq-toy", { N: 16 }, "N must be 4 or 8"],
  ["amns-semi-toy", { N: 6 }, "N must be 4 or 8"],
  ["amns-seq-toy", { R: 6 }, "R must exceed W"],
  ["amns-semi-toy", { LAMBDA_BITS: 7 }, "LAMBDA_BITS must be from 2 to W"],
  ["amns-semi-toy", { R: 256 }, "must fit eight host words"],
])("%s refuses %o", async ([id, changes, message]) => {
  await expect(elaborate(id, changes)).rejects.toThrow(message);
});
