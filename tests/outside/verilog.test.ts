// Other people's designs, from the folder that OUTSIDE names. They are not part of the project.
import { resolve } from "node:path";
import { expect, test } from "vitest";
import { modmul } from "../support/cli.ts";

test.for([
  [
    "mont-mult",
    ["--tie", "len=32"],
    1,
    {
      computes: { rbits: 32 },
      diagnosis: { kind: "narrow-accumulator" },
      divergence: { signal: "mm_out" },
    },
  ],
  ["kyber-modmul", [], 0, { computes: { op: "modmul", m: "0xd01" }, cycles: { max: 1 } }],
  ["word-reduction", ["--m", "12289"], 0, { computes: { op: "montmul", rbits: 20 } }],
])("%s", ([name, flags, status, report]) => {
  const folder = resolve(process.env.OUTSIDE, "verilog", name);
  const outcome = modmul("test", folder, ...flags, "--count", "5000", "--json");
  expect(outcome.status, outcome.stderr).toBe(status);
  expect(outcome.json()).toMatchObject(report);
});
