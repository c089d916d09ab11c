import { resolve } from "node:path";
import { expect, test } from "vitest";
import { modmul } from "../support/cli.ts";

test.for(["mlkem-bf1", "mlkem-bf4"])("%s gives another project's ML-KEM product", (id) => {
  const file = resolve(process.env.OUTSIDE, "mlkem-product.json");
  expect(modmul("check", id, file)).toMatchObject({
    status: 0,
    stdout: "1 passed, 0 failed, 0 skipped\n",
    stderr: "",
  });
});
