import { expect, test } from "vitest";
import { elaborate } from "../support/elaboration.ts";

test.for([
  ["arch2-toy", { W: 1 }, "needs W >= 2"],
  ["arch2-toy", { N: 5, W: 4 }, "needs N >= 2W"],
  ["arch2-radix4-toy", { W: 3 }, "needs W >= 4"],
  ["arch2-radix4-toy", { N: 3 }, "needs N >= W"],
  ["tenca-koc-toy", { W: 1 }, "needs W >= 2"],
  ["tenca-koc-toy", { P: 6 }, "needs 1 <= P <= N"],
  ["tenca-koc-toy", { P: 0 }, "needs 1 <= P <= N"],
  ["harris-toy", { P: 3 }, "needs W to divide P"],
  ["arch1-toy", { W: 1 }, "needs W >= 2"],
  ["arch1-toy", { W: 8 }, "N >= W"],
  ["arch1-carry-save-toy", { N: 3 }, "N >= 4"],
  ["mcivor-toy", { W: 8 }, "N >= W"],
])("%s refuses %o", async ([id, changes, message]) => {
  await expect(elaborate(id, changes)).rejects.toThrow(message);
});
