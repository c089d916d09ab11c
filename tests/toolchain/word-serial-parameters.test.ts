import { expect, test } from "vitest";
import { elaborate } from "../support/elaboration.ts";

test.for([
  ["arch2-toy", { W: 1 }, "needs W >= 2"],
  ["arch2-toy", { N: 5, W: 4 }, "needs N >= 2W"],
])("%s refuses %o", async ([id, changes, message]) => {
  await expect(elaborate(id, changes)).rejects.toThrow(message);
});
