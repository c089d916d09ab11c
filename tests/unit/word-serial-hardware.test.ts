import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { runProduct } from "../../web/src/designs/product.ts";
import { range } from "../../web/src/math/arrays.ts";
import { allOnes } from "../../web/src/math/bits.ts";
import { load, MODELS } from "../support/models.ts";
import { checkedRun } from "../support/word-serial.ts";

const TOYS = MODELS.filter(({ family, toy }) => family === "word-serial" && toy);
const WORKED = { x: 21n, y: 27n, m: 29n };

async function runOf(id, operands) {
  return checkedRun(await load(id), operands);
}

function zOf(run) {
  return run.frame(0).event("z", 0).actual;
}

test.for(TOYS.filter(({ bits }) => bits > 5))("$id: seeded operands of any width", async (info) => {
  const multiplier = await load(info.id);
  const [any, topBit] = [fc.bigInt(0n, allOnes(info.bits)), 1n << BigInt(info.bits - 1)];
  const property = fc.property(any, any, any, fc.boolean(), (x, y, drawn, isFull) => {
    const m = drawn | 1n | (isFull ? topBit : 0n);
    expect(checkedRun(multiplier, { x: x % m, y: y % m, m }).matches).toBe(true);
  });
  fc.assert(property, { seed: 3, numRuns: 500 });
});

const SUBTRACTING = TOYS.filter(({ design }) => design !== "arch2-streaming");

test.for(SUBTRACTING)("$id: a composite modulus for which Z = M gives 0", async ({ id }) => {
  const run = await runOf(id, { x: 3n, y: 3n, m: 9n });
  expect([zOf(run), run.result]).toEqual([9n, 0n]);
});

describe("21 × 27 mod 29", () => {
  test.for([
    ["tenca-koc-toy", 44n, 12],
    ["harris-toy", 44n, 10],
    ["arch1-toy", 44n, 7],
    ["arch1-toy-p2", 44n, 9],
    ["arch2-toy", 44n, 7],
    ["arch2-radix4-toy-5", 22n, 4],
    ["mcivor-toy", 44n, 6],
  ])("%s has Z = %s after %i cycles", async ([id, z, cycles]) => {
    const run = await runOf(id, WORKED);
    expect([zOf(run), run.timeline.cyclesIn("compute")]).toEqual([z, cycles]);
  });

  test("in arch2, PE j holds the sum of iteration i after edge i + j + 1", async () => {
    const run = await runOf("arch2-toy", WORKED);
    const atEdge = (edges) => run.frame(run.timeline.startOf("compute") + edges);
    const table = ["pe_d.core", "pe[1].core", "pe_f"].map((pe, j) =>
      range(5)
        .map((i) => atEdge(i + j + 1))
        .map((frame) => `${frame.read(`${pe}.carry_o`)},${frame.read(`${pe}.word_o`)}`),
    );
    expect(table).toEqual([
      ["1,0", "0,0", "1,2", "1,0", "1,0"],
      ["1,2", "0,3", "2,1", "1,0", "1,2"],
      ["0,3", "0,1", "1,0", "1,0", "1,1"],
    ]);
    expect(range(5).map((i) => atEdge(i).number("pe_d.x_i"))).toEqual([1, 0, 1, 0, 1]);
    expect(range(5).map((i) => atEdge(i).number("pe_d.q_o"))).toEqual([1, 0, 1, 1, 1]);
  });

  test("w divides n + 1, and arch1 selects the top word with a carry", async () => {
    const frames = [...(await runOf("arch1-toy", WORKED)).frames()];
    const selectsByCarry = (frame, k) =>
      frame.isHigh(`pe[${k}].core.tag_q.last`) && frame.isHigh(`pe[${k}].core.adder.select_i`);
    expect(frames.some((frame) => range(3).some((k) => selectsByCarry(frame, k)))).toBe(true);
  });

  test.for([
    ["tenca-koc-toy", [0, 2, 4, 6, 8]],
    ["harris-toy", [0, 1, 3, 4, 6]],
    ["arch1-toy", [0, 1, 2, 3, 4]],
    ["arch1-toy-p2", [0, 1, 3, 4, 6]],
  ])("%s begins its iterations in cycles %j", async ([id, expected]) => {
    const run = await runOf(id, WORKED);
    const takes = [...run.frames()].filter((frame) => frame.isHigh("shell.take"));
    expect(takes.map(({ cycle }) => cycle - run.timeline.startOf("compute"))).toEqual(expected);
  });
});

test("for odd n, radix 4 halves once more than radix 2", async () => {
  const operands = { x: 7n, y: 11n, m: 29n };
  expect((await runOf("arch2-radix4-toy-5", operands)).result).toBe(8n);
  expect((await runOf("arch2-toy", operands)).result).toBe(16n);
});

test.for([
  ["tenca-koc-toy-queue", 4, 50],
  ["harris-toy-queue", 3, 26],
  ["arch1-toy-queue", 4, 30],
])("%s fills its queue of %i, and waits n/p − 1 times since p divides n", async (row) => {
  const [id, depth, cycles] = row;
  const run = await runOf(id, WORKED);
  const fill = (frame) =>
    range(depth).filter((stage) => frame.isHigh(`shell.tag_queue.line.stage_q[${stage}]`)).length;
  expect(Math.max(...[...run.frames()].map(fill))).toBe(depth);
  expect(run.timeline.cyclesIn("compute")).toBe(cycles);
});

test.for([
  ["tenca-koc-toy", "pe[0].core.halved_q", "pe[1].core.sum_q"],
  ["harris-toy", "pe[0].core.sum_q", "pe[0].core.sum_q"],
  ["arch1-toy", "pe[0].core.adder.low_q", "pe[0].core.sum"],
  ["mcivor-toy", "kernel.x_carry_q", "kernel.x"],
])("%s: a flip in %s is first seen in %s", async ([id, signal, seenIn]) => {
  const multiplier = await load(id);
  const cycle = runProduct(multiplier, WORKED).timeline.startOf("compute") + 3;
  const { divergence } = runProduct(multiplier, WORKED, { faults: [{ signal, bit: 0, cycle }] });
  expect(divergence).toMatchObject({ signal: seenIn, kind: "value" });
  expect(divergence.cycle - cycle).toBeLessThanOrEqual(1);
});
