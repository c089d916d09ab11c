// Switching activity along an exponentiation: a rough model of its power draw.
import type { Frame } from "../engine/frame.ts";
import { PHASES, type Phase } from "../engine/timeline.ts";
import { type Toggles, toggleCounter } from "../engine/toggles.ts";
import type { Operands } from "./design.ts";
import { describeFailure, type Power, planChain, productChain } from "./exponentiation.ts";
import { commandOf, type Method, type Step } from "./exponentiation-steps.ts";
import { type Multiplier, runJob } from "./product.ts";

export interface MeasuredProduct extends Toggles {
  step: Step;
  operands: Operands;
  /** The cycles of each phase that it has, in their order. */
  phases: { phase: Phase; from: number; to: number }[];
}

/** As on a chip, nothing is reset between products: each overwrites what the last one left. */
export function* measuredProducts(
  multiplier: Multiplier,
  power: Power,
  method: Method,
): Generator<MeasuredProduct> {
  const countToggles = toggleCounter(multiplier.model);
  let after: Frame | undefined;
  const { load } = planChain(multiplier, power, method);
  for (const product of productChain(multiplier, power, method)) {
    const { step, operands, expected } = product;
    if (product.result !== expected) throw new Error(describeFailure(product));
    const job = {
      ...load,
      writes: after ? [] : load.writes,
      reads: step.kind === "leave" ? load.reads : [],
      command: commandOf(step),
    };
    const run = runJob(multiplier.model, { ...job, expected, checkpoints: [] }, { after });
    const phases = PHASES.map((phase) => {
      const from = run.timeline.startOf(phase);
      return { phase, from, to: from + run.timeline.cyclesIn(phase) };
    }).filter(({ from, to }) => to > from);
    yield { step, operands, phases, ...countToggles(run) };
    after = run.frame(run.lastCycle);
  }
}
