import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { FAMILIES } from "../../web/src/designs/content.ts";
import { stepBoundary } from "../../web/src/designs/narration.ts";
import { defaultOperands } from "../../web/src/designs/presets.ts";
import { runProduct } from "../../web/src/designs/product.ts";
import { readBigInt } from "../../web/src/engine/bits.ts";
import { changeIndexAt, changesOf } from "../../web/src/engine/changes.ts";
import { elementsOf } from "../../web/src/engine/signals.ts";
import { bytesOf, Simulation } from "../../web/src/engine/simulation.ts";
import { load, sameBytes } from "../support/models.ts";

describe.each(FAMILIES.map(({ showcase }) => showcase.model))("%s", async (id) => {
  const [multiplier, other] = [await load(id), await load(id)];
  const { model, design } = multiplier;
  const operands = defaultOperands(model.info, design);
  const clean = runProduct(multiplier, operands);
  const stored = model.signals.variables.filter(({ kind }) => kind !== "wire").flatMap(elementsOf);

  // A fault may end a run early, and a later one would then be refused; so they share a cycle.
  const strikes = fc.array(
    fc.tuple(fc.constantFrom(...stored), fc.nat(), fc.constantFrom(undefined, 0, 1)),
    { maxLength: 3 },
  );
  const faultLists = fc
    .tuple(strikes, fc.nat(clean.timeline.startOf("unload") - 1))
    .map(([list, cycle]) =>
      list.map(([{ name, type }, bit, value]) => ({
        signal: name,
        bit: bit % type.width,
        value,
        cycle,
      })),
    );
  const MOVES = {
    step: (frame) => frame.cycle + 1,
    rewind: (frame) => frame.cycle - 1,
    seek: (frame, amount) => amount % (frame.run.lastCycle + 1),
    run: (frame) => frame.run.lastCycle,
    "next step": (frame) => stepBoundary(design, frame, 1),
    "previous step": (frame) => stepBoundary(design, frame, -1),
  };
  const moves = fc.array(fc.tuple(fc.constantFrom(...Object.keys(MOVES)), fc.nat()), {
    maxLength: 10,
  });

  function straightRun(faults, cycle) {
    const simulation = new Simulation(other.model, clean.expectation.protocol, { faults });
    while (simulation.cycle < cycle) simulation.step();
    return simulation.save().state;
  }

  test("any mix of moves reaches the state of a straight run, with and without faults", () => {
    const property = fc.property(faultLists, moves, (faults, sequence) => {
      const run = runProduct(multiplier, operands, { faults });
      let frame = run.frame(0);
      for (const [move, amount] of sequence) {
        frame = frame.at(Math.max(0, Math.min(MOVES[move](frame, amount), run.lastCycle)));
      }
      expect(sameBytes(bytesOf(frame), straightRun(faults, frame.cycle))).toBe(true);
    });
    fc.assert(property, { seed: 1, numRuns: 60 });
  });

  test("removing the faults restores the clean run", () => {
    const property = fc.property(faultLists, fc.nat(clean.lastCycle), (faults, cycle) => {
      runProduct(multiplier, operands, { faults }).frame(0);
      const restored = runProduct(multiplier, operands, { faults: [] });
      expect([restored.result, restored.divergence]).toEqual([clean.result, undefined]);
      expect(sameBytes(bytesOf(restored.frame(cycle)), straightRun([], cycle))).toBe(true);
    });
    fc.assert(property, { seed: 1, numRuns: 20 });
  });

  test("a signal's changes give the value of every frame", () => {
    const signals = fc.constantFrom(...model.signals.variables.flatMap(elementsOf));
    const property = fc.property(signals, fc.nat(clean.lastCycle), (signal, cycle) => {
      const [{ cycles, values }] = changesOf(clean, [signal]);
      expect(BigInt(values[changeIndexAt(cycles, cycle)])).toBe(
        readBigInt(clean.frame(cycle).view, signal),
      );
    });
    fc.assert(property, { seed: 1, numRuns: 40 });
  });
});
