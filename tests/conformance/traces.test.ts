// A trace of each of our designs is known again, and gives the same run.
import { expect, test } from "vitest";
import { CATALOG } from "../../web/src/designs/catalog.ts";
import { defaultOperands } from "../../web/src/designs/presets.ts";
import { runProduct } from "../../web/src/designs/product.ts";
import { vcdChunks } from "../../web/src/engine/dumps.ts";
import { parseFault } from "../../web/src/engine/faults.ts";
import { excerptRound, openProduct } from "../../web/src/traces/open.ts";
import { checked, traceOf } from "../support/dumps.ts";
import { load } from "../support/models.ts";

const LARGER = ["amns-semi-256", "arch2-radix4-1024", "ntt16-ctfnt-192"];
const MODELS = CATALOG.filter(({ id, toy }) => toy || LARGER.includes(id));

/** As a testbench of someone else's would hold it. */
function underBench(run) {
  const [header, body] = [...vcdChunks(run)].join("").split("$enddefinitions");
  return `${header.replace(/\$scope module \w+/, "$scope module tb $end\n$scope module u_dut")}$upscope $end\n$enddefinitions${body}`;
}

test.for(MODELS)("$id", async (info) => {
  const multiplier = await load(info.id);
  const operands = defaultOperands(info, multiplier.design);
  const original = runProduct(multiplier, operands);
  const text = underBench(original);
  const report = await checked(text);
  expect(report).toMatchObject({
    scope: "tb.u_dut",
    model: info.id,
    products: [{ ...operands, status: "passed" }],
  });

  const { run } = openProduct(excerptRound(traceOf(text), report, 0), report, 0, multiplier);
  expect(run.verdict).toBe("passed");
  expect(run.ledger.tally(run.lastCycle)).toEqual(original.ledger.tally(original.lastCycle));
  expect(run.timeline.segments).toEqual(original.timeline.segments);
});

test("a wrong one leads to its first wrong checkpoint", async () => {
  const faults = [parseFault("pe[1].core.low_q:0@7")];
  const original = runProduct(await load("arch2-toy"), { x: 21n, y: 27n, m: 29n }, { faults });
  const { signal, cycle, expected } = original.divergence;
  const { divergence } = await checked(underBench(original));
  expect(divergence).toMatchObject({ signal: `tb.u_dut.${signal}`, time: 10 * cycle, expected });
});
