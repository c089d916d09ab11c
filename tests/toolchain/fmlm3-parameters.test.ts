import { expect, test } from "vitest";
import { elaborate } from "../support/elaboration.ts";

test.for([
  [{ ALGORITHM: 1 }, "ALGORITHM must be 2 or 3"],
  [{ BUTTERFLIES: 4 }, "BUTTERFLIES must be 1 or 2"],
  [{ POINTS: 12 }, "POINTS must be a power of two"],
  [{ RING: 12 }, "RING must be half of POINTS or a multiple of it"],
  [{ DIGIT: 3 }, "M must exceed 2P(B - 1)^2"],
  [{ ALGORITHM: 3 }, "too small for Algorithm 3"],
  [{ RING: 16 }, "RING is too large"],
  [{ CORE: 3 }, "CORE must be at least 4"],
])("fmlm3-toy refuses %o", async ([changes, message]) => {
  await expect(elaborate("fmlm3-toy", changes)).rejects.toThrow(message);
});
