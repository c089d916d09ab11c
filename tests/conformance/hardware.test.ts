// What every model in the catalog must do.

import { beforeAll, describe, expect, test } from "vitest";
import results from "../../content/results.json";
import { contentOf } from "../../web/src/designs/content.ts";
import { programOf } from "../../web/src/designs/fmlm3/fmlm3/steps.ts";
import { sizesOf } from "../../web/src/designs/fmlm3/sizes.ts";
import { totalCycles, transformCycles } from "../../web/src/designs/fmlm3/timing.ts";
import { countsToRecord } from "../../web/src/designs/measurement.ts";
import {
  cycleCounts,
  multiply,
  ordinaryProduct,
  runProduct,
} from "../../web/src/designs/product.ts";
import { readBigInt } from "../../web/src/engine/bits.ts";
import { locateFault } from "../../web/src/engine/faults.ts";
import { elementsOf } from "../../web/src/engine/signals.ts";
import { bytesOf, Simulation } from "../../web/src/engine/simulation.ts";
import {
  edgeCases,
  isSmall,
  load,
  MODELS,
  randomCases,
  sameBytes,
  sampleCycles,
  shareOf,
} from "../support/models.ts";
import { expectExactZ, latency } from "../support/word-serial.ts";

/** The closed forms of a family, where it has any. They are held to the run that all tests share. */
const FORMULAS = {
  "word-serial"(multiplier, operands, run) {
    const { design, rtl } = multiplier.model.info;
    expectExactZ(multiplier, operands, run);
    expect(run.timeline.cyclesIn("compute")).toBe(latency(design, rtl));
  },

  classic({ model: { info } }, _, run) {
    const { N: n, W: w } = info.rtl;
    const cycles = { serial: n, blakley: n, barrett: 7, cios: 2 * (n / w) ** 2 + 3 * (n / w) };
    expect(run.timeline.cyclesIn("compute")).toBe(cycles[info.design]);
  },

  fmlm3({ model, design }, _, run) {
    const sizes = sizesOf(model.info);
    const counts = cycleCounts(design, run);
    const { transforms } = programOf(sizes);
    expect(transforms).toHaveLength(sizes.algorithm === 2 ? 7 : 5);
    for (const { number, kind } of transforms) {
      expect(counts[`step${number}`], kind).toBe(transformCycles(kind, sizes));
    }
    expect(counts.transform).toBe(transformCycles("CT", sizes));
    const steps = Object.entries(counts).filter(([name]) => name.startsWith("step"));
    expect(steps.reduce((sum, [, cycles]) => sum + cycles, 0)).toBe(counts.compute);
    expect(counts.compute).toBe(totalCycles(sizes));
  },
};

describe.each(shareOf(MODELS, isSmall))("$id", (info) => {
  let multiplier = null;
  let run = null;
  beforeAll(async () => {
    multiplier = await load(info.id);
    run = runProduct(multiplier, randomCases(multiplier, 1)[0]);
    return () => {
      multiplier = null;
      run = null;
    };
  });

  test("edge and random operands pass every checkpoint, in the same number of cycles", () => {
    const { design } = multiplier;
    const randoms = randomCases(multiplier, info.toy ? 40 : 2);
    for (const operands of [...edgeCases(multiplier), ...randoms]) {
      const { x, y, m } = operands;
      const product = operands === randoms[0] ? run : runProduct(multiplier, operands);
      expect([product.divergence, product.verdict]).toEqual([undefined, "passed"]);
      const plain = design.polynomials?.product(operands) ?? (m ? (x * y) % m : x * y);
      expect(ordinaryProduct(design, product.result, operands)).toBe(plain);
      if (m) expect(product.result).toBeLessThan(design.isUnreduced ? 2n * m : m);
      const { total, compared } = product.ledger.tally(product.lastCycle);
      expect(total).toBeGreaterThan(0);
      expect(compared).toBe(total);
      expect(cycleCounts(design, product)).toEqual(cycleCounts(design, run));
    }
  });

  test("the phases add up, and the count is the published one", () => {
    const counts = cycleCounts(multiplier.design, run);
    expect(counts.load + counts.compute + counts.finish + counts.unload).toBe(run.lastCycle);
    const published = contentOf(info).design.published[info.id];
    if (!published) return;
    expect(counts[published.measure]).toBeGreaterThanOrEqual(published.accept[0]);
    expect(counts[published.measure]).toBeLessThanOrEqual(published.accept[1]);
  });

  if (FORMULAS[info.family]) {
    test("it meets its family's formulas", () => {
      FORMULAS[info.family](multiplier, randomCases(multiplier, 1)[0], run);
    });
  }

  if (!info.toy) {
    test("content/results.json holds its cycles", () => {
      const advice = "It is stale: run npm run results.";
      expect(results.models[info.id], advice).toEqual(countsToRecord(multiplier.design, run));
    });
  }

  test("a product without a recording has the same result, in the same cycles", () => {
    const product = multiply(multiplier, randomCases(multiplier, 1)[0]);
    expect(product).toEqual({ result: run.expected, cycles: run.lastCycle });
  });

  test("a product follows another without a reset", () => {
    let previous = run;
    for (const operands of [edgeCases(multiplier).at(-1), ...randomCases(multiplier, 2).slice(1)]) {
      previous = runProduct(multiplier, operands, { after: previous.frame(previous.lastCycle) });
      expect(previous.divergence).toBeUndefined();
      expect(previous.lastCycle).toBe(run.lastCycle);
    }
  });

  test("stepping, running and seeking backwards reach the same states, down to reset", async () => {
    const stepped = new Simulation((await load(info.id)).model, run.expectation.protocol);
    const states = new Map();
    for (const cycle of sampleCycles(run).sort((a, b) => a - b)) {
      while (stepped.cycle < cycle) stepped.step();
      states.set(cycle, stepped.save().state);
    }
    expect(states.has(0) && stepped.isOver).toBe(true);
    for (const [cycle, state] of [...states].reverse()) {
      expect(sameBytes(bytesOf(run.frame(cycle)), state), `cycle ${cycle}`).toBe(true);
    }
  });

  test("every arc that a controller takes was read from its RTL", () => {
    const { fsms } = multiplier.model;
    const taken = fsms.map(() => new Set());
    for (const frame of run.scan()) {
      for (const [index, { register, next }] of fsms.entries()) {
        taken[index].add(`${frame.name(register)} → ${frame.name(next)}`);
      }
    }
    for (const [index, { arcs }] of fsms.entries()) {
      const extracted = arcs.map(({ from, to }) => `${from} → ${to}`);
      expect(extracted).toEqual(expect.arrayContaining([...taken[index]]));
    }
    const reachable = new Set([fsms[0].states[0]]);
    for (const state of reachable) {
      for (const { from, to } of fsms[0].arcs) if (from === state) reachable.add(to);
    }
    const described = Object.keys(multiplier.design.states);
    expect(described).toEqual(fsms[0].states.filter((state) => reachable.has(state)));
  });

  // Verilator may keep a register as a mere copy of another, and a fault in it would be lost.
  test("a flip sticks in every register and memory", () => {
    const { machine, signals } = multiplier.model;
    const midRun = bytesOf(run.frame(run.timeline.startOf("compute") + 2));
    for (const variable of signals.variables.filter(({ kind }) => kind !== "wire")) {
      const signal = elementsOf(variable).at(-1);
      const top = signal.type.width - 1;
      machine.restore(midRun);
      const before = readBigInt(machine.state, signal);
      const { offset, bit } = locateFault(signals, { signal: signal.name, bit: top, cycle: 0 });
      machine.flip(offset, bit);
      expect(readBigInt(machine.state, signal) ^ before, signal.name).toBe(1n << BigInt(top));
    }
  });
});
