import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { runJob, runProduct } from "../../web/src/designs/product.ts";
import { readBigInt } from "../../web/src/engine/bits.ts";
import { parseFault } from "../../web/src/engine/faults.ts";
import { load } from "../support/models.ts";

const toy = await load("arch2-toy");
const OPERANDS = { x: 21n, y: 27n, m: 29n };
const clean = runProduct(toy, OPERANDS);
const job = { ...toy.design.plan(OPERANDS), expected: clean.expected };
const faulty = (...faults) => runProduct(toy, OPERANDS, { faults: faults.map(parseFault) });

describe("signals", () => {
  test("any field of any width is read exactly", () => {
    const bytes = fc.uint8Array({ minLength: 64, maxLength: 64 });
    const field = [
      fc.nat(8),
      fc.oneof(fc.constant(0), fc.nat(100)),
      fc.integer({ min: 1, max: 300 }),
    ];
    const property = fc.property(bytes, ...field, (state, offset, lsb, width) => {
      const whole = BigInt(`0x${Buffer.from(state).reverse().toString("hex")}`);
      const read = readBigInt(new DataView(state.buffer), { offset, lsb, type: { width } });
      expect(read).toBe(BigInt.asUintN(width, whole >> BigInt(8 * offset + lsb)));
    });
    fc.assert(property, { seed: 1, numRuns: 1000 });
  });

  test("members, elements and bits are found by name", () => {
    const loadingY = clean.frame(1);
    expect(loadingY.number("host_addr_i.region")).toBe(1);
    const running = clean.frame(6);
    expect([0, 1, 2].map((word) => running.number(`y_words[${word}]`))).toEqual([3, 2, 1]);
    expect([1, 2].map((stage) => running.number(`x_shift_q[${stage}]`))).toEqual([0, 1]);
    expect(running.state).toBe("RUN");
  });

  test.for([
    ["nonsense", 'no signal named "nonsense"'],
    ["host_addr_i.constructor", "no signal named"],
    ["x_shift_q[0]", "has indices 1 to 2"],
    ["collected_q", "name one element"],
  ])("%s is refused", ([name, cause]) => {
    expect(() => toy.model.signals.get(name)).toThrow(cause);
    expect(clean.frame(0).ifKnown((frame) => frame.read(name), String)).toBe(name);
  });
});

describe("checkpoints", () => {
  const withQuotients = (change) => {
    const checkpoints = job.checkpoints.map((checkpoint) =>
      checkpoint.id === "quotient"
        ? { ...checkpoint, expected: change([...checkpoint.expected]) }
        : checkpoint,
    );
    return runJob(toy.model, { ...job, checkpoints }).divergence;
  };

  test("a wrong value is reported with its cycle, signal and both values", () => {
    const divergence = withQuotients((bits) => bits.with(1, 1));
    expect(divergence).toMatchObject({ cycle: 5, signal: "pe_d.q_o", expected: 1n, actual: 0n });
  });

  test("a missing event and a surplus event both fail", () => {
    expect(withQuotients((bits) => [...bits, 0])).toMatchObject({ kind: "missing", cycle: 15 });
    expect(withQuotients((bits) => bits.slice(0, -1))).toMatchObject({ kind: "surplus", cycle: 8 });
  });

  test("a wrong result fails even when every checkpoint passed", () => {
    const run = faulty("subtractor.difference_q:0@15");
    expect([run.result, run.matches, run.divergence.signal]).toEqual([14n, false, "host_rdata_o"]);
  });
});

describe("faults", () => {
  test("a flip shows from its cycle on, in every replay", () => {
    const run = faulty("pe[1].core.low_q:0@7");
    const values = (of) => [7, 6, 16, 7].map((cycle) => of.frame(cycle).read("pe[1].core.low_q"));
    const [flipped, before, , again] = values(run);
    expect([flipped ^ 1n, before]).toEqual(values(clean).slice(0, 2));
    expect(again).toBe(flipped);
    expect([run.divergence.cycle, run.matches]).toEqual([7, false]);
  });

  test("a run that never finishes stops at the cycle limit", () => {
    const run = faulty("control.state_q:0@6");
    expect([run.result, run.frame(run.lastCycle).state]).toEqual([undefined, "IDLE"]);
    expect(run.lastCycle).toBe(3 + job.cycleLimit);
  });

  test.for([
    ["pe[1].core.xy:0@7", "is a wire"],
    ["pe[1].core.low_q:1@7", "has bits 0 to 0"],
    ["pe[1].core.low_q:0@17", "ends in cycle 16"],
    ["pe[1].core.low_q@7", "SIGNAL:BIT@CYCLE"],
  ])("%s is refused", ([fault, cause]) => {
    expect(() => faulty(fault)).toThrow(cause);
  });
});

test("a frame keeps its values while other runs use the model", () => {
  const frame = clean.frame(8);
  runProduct(toy, { x: 1n, y: 1n, m: 3n });
  expect([frame.read("m"), clean.frame(9).read("m")]).toEqual([29n, 29n]);
});

test.for([-1, 17, 1.5])("there is no cycle %d", (cycle) => {
  expect(() => clean.frame(cycle)).toThrow("cycles 0 to 16");
});
