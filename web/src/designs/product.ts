import { InputError } from "../engine/errors.ts";
import type { Model } from "../engine/model.ts";
import { Run, type RunOptions } from "../engine/run.ts";
import { PHASES } from "../engine/timeline.ts";
import { montgomeryProduct } from "../math/modular.ts";
import type { Design, Operands } from "./design.ts";
import { findProblems } from "./operands.ts";

/** A loaded model with the design that drives it. */
export interface Multiplier {
  model: Model;
  design: Design;
}

/** Runs one product on the RTL, against the design's trace and the one-line formula. */
export function runProduct(
  { model, design }: Multiplier,
  operands: Operands,
  options?: RunOptions,
): Run {
  const [problem] = findProblems(model.info, design, operands);
  if (problem) {
    const advice = problem.offer ? ` ${problem.offer.label}?` : "";
    throw new InputError(problem.message + advice);
  }
  const { x, y, m } = operands;
  const expected = m === undefined ? x * y : montgomeryProduct(x, y, design.factor.value, m);
  return new Run(model, { ...design.plan(operands), expected }, options);
}

/** Takes the design's factor r out of a result, which leaves x·y mod m. */
export function ordinaryProduct(design: Design, result: bigint, { m }: Operands): bigint {
  return m === undefined ? result : (result * design.factor.value) % m;
}

export function cycleCounts(design: Design, { timeline }: Run): Record<string, number> {
  const phases = PHASES.map((phase) => [phase, timeline.cyclesIn(phase)]);
  return { ...Object.fromEntries(phases), ...design.extraCycles?.(timeline) };
}
