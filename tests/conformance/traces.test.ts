// A trace of each of our designs is known again, and gives the same run.
import { expect, test } from "vitest";
import { CATALOG } from "../../web/src/designs/catalog.ts";
import { defaultOperands } from "../../web/src/designs/presets.ts";
import { expectedResult, runJob, runProduct } from "../../web/src/designs/product.ts";
import { vcdChunks } from "../../web/src/engine/dumps.ts";
import { parseFault } from "../../web/src/engine/faults.ts";
import { HostProtocol } from "../../web/src/engine/host.ts";
import { excerptRound, openProduct } from "../../web/src/traces/open.ts";
import { checked, traceOf } from "../support/dumps.ts";
import { load } from "../support/models.ts";

const LARGER = ["amns-semi-256", "arch2-radix4-1024", "ntt16-ctfnt-192"];
const MODELS = CATALOG.filter(
  ({ id, toy, operation }) => operation !== "polynomial" && (toy || LARGER.includes(id)),
);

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

/** A testbench's run of x·y into Y, and then of Y·Y, with nothing loaded or read in between. */
function chainedRun({ model, design }, operands) {
  const job = { ...design.plan(operands), command: { factors: "xy", intoY: true } };
  const first = new HostProtocol(job);
  const doneAt = runJob(model, { ...job, expected: 0n }).timeline.startOf("unload");
  const overlapping = { every: doneAt - first.startAt, commands: [{ factors: "yy" }] };
  const cycleLimit = 2 * job.cycleLimit;
  const protocol = Object.assign(new HostProtocol({ ...job, overlapping, cycleLimit }), {
    doneFrom: doneAt + 1,
  });
  return runJob(model, { protocol, expected: 0n, checkpoints: [], given: job.given });
}

const CHAINED = CATALOG.filter(
  ({ id, design, operation }) => operation === "modular" && id === `${design}-toy`,
);

test.for(CHAINED)("$id: the last product of a chain is judged by its commands", async (info) => {
  const multiplier = await load(info.id);
  const operands = defaultOperands(info, multiplier.design);
  const y = expectedResult(multiplier.design, operands);
  const { products } = await checked(underBench(chainedRun(multiplier, operands)));
  expect(products).toMatchObject([
    { ...operands, status: "unfinished" },
    { x: y, y, status: "passed" },
  ]);
});

test("products that overlap are told apart, and the last is compared", async () => {
  const multiplier = await load("arch2-streaming-toy");
  const text = underBench(runProduct(multiplier, { x: 50n, y: 55n, m: 29n, mode: "overlap" }));
  const report = await checked(text);
  expect(report.products).toMatchObject([
    { x: 50n, y: 50n, status: "unfinished" },
    { x: 55n, y: 55n, status: "unfinished" },
    { x: 50n, y: 55n, status: "passed" },
  ]);
  const { run } = openProduct(excerptRound(traceOf(text), report, 2), report, 2, multiplier);
  expect(run.divergence).toBeUndefined();
});
