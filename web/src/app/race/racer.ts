// One model's run, as a race sees it: from the first cycle after start until done.
import type { Operands } from "../../designs/design.ts";
import { type Multiplier, ordinaryProduct, runProduct } from "../../designs/product.ts";
import type { Run } from "../../engine/run.ts";
import { operandsFor } from "./operands.ts";

export interface Racer {
  multiplier: Multiplier;
  run: Run;
  /** The run's cycle at the race's start. Loading is left out, as in the papers. */
  startsAt: number;
  /** The cycles that the paper counts, and all of them. */
  counted: number;
  length: number;
  /** How many of the design's units work in each cycle of the race. */
  busy: Uint16Array;
  /** The RTL's result, with its factor taken out and reduced. Undefined after a time-out. */
  product: bigint | undefined;
}

function countBusy({ design }: Multiplier, run: Run, from: number, length: number): Uint16Array {
  const units = design.units?.isBusy ?? [];
  return Uint16Array.from({ length }, (_, cycle) => {
    const frame = run.frame(from + cycle);
    return units.reduce((count, isBusy) => count + Number(isBusy(frame)), 0);
  });
}

export function racerOf(multiplier: Multiplier, operands: Operands): Racer {
  const run = runProduct(multiplier, operandsFor(multiplier.model.info, operands));
  const { timeline, result } = run;
  const startsAt = timeline.startOf("compute");
  const counted = timeline.cyclesIn("compute");
  const length = counted + timeline.cyclesIn("finish");
  const reduced = { ...operands, m: operands.m || undefined };
  return {
    multiplier,
    run,
    startsAt,
    counted,
    length,
    busy: countBusy(multiplier, run, startsAt, length),
    product: result === undefined ? undefined : ordinaryProduct(multiplier.design, result, reduced),
  };
}

/** The mean share of its units that work, over the cycles `from` up to but not including `to`. */
export function utilisation({ busy, multiplier }: Racer, from: number, to: number): number {
  const slots = (to - from) * (multiplier.design.units?.isBusy.length ?? 0);
  return slots > 0 ? busy.subarray(from, to).reduce((sum, count) => sum + count, 0) / slots : 0;
}

/** What every racer must reach, by BigInt. */
export function goalOf(
  operands: Operands,
  racer: Racer | undefined,
): { formula: string; value: bigint } {
  const { x, y, m } = operands;
  const polynomials = racer?.multiplier.design.polynomials;
  if (polynomials) return { formula: "x·y", value: polynomials.product(operands) };
  return m ? { formula: "x·y mod m", value: (x * y) % m } : { formula: "x·y", value: x * y };
}
