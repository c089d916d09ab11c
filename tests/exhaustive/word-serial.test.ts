import { expect, test } from "vitest";
import { load, TOYS } from "../support/models.ts";
import { checkedRun } from "../support/word-serial.ts";

const NARROW_TOYS = TOYS.filter(({ family, bits }) => family === "word-serial" && bits <= 5);

test.for(NARROW_TOYS)("$id: every odd m and all x, y < m", async (info) => {
  const multiplier = await load(info.id);
  let products = 0;
  for (let m = 1n; m < 32n; m += 2n) {
    for (let pair = 0n; pair < m * m; pair++, products++) {
      checkedRun(multiplier, { x: pair / m, y: pair % m, m });
    }
  }
  expect(products).toBe(5456);
});

test("arch2-streaming-toy: x and y may be as large as 2m − 1", async () => {
  const multiplier = await load("arch2-streaming-toy");
  for (const m of [1n, 3n, 17n, 31n]) {
    for (let pair = 0n; pair < 4n * m * m; pair++) {
      const run = checkedRun(multiplier, { x: pair / (2n * m), y: pair % (2n * m), m });
      if (run.result >= 2n * m) expect.fail(`${run.result} is not below 2 × ${m}`);
    }
  }
});
