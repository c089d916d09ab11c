import type { Operands } from "../../designs/design.ts";
import { defaultOperands } from "../../designs/presets.ts";
import type { Multiplier } from "../../designs/product.ts";
import type { Run } from "../../engine/run.ts";
import type { Radix } from "../../math/format-number.ts";
import { formatLink, operandTexts } from "../lab/link.ts";

/** Where a player stands. What is left out is the model's own choice, as in a link. */
export interface Shot {
  operands?: Operands;
  cycle?: number;
  view?: string;
  part?: string;
  selection?: string;
  /** Where a figure that scrolls sideways turns to: from 0, its left end, to 1. */
  look?: number;
}

export function operandsOf({ model, design }: Multiplier, { operands }: Shot): Operands {
  return operands ?? defaultOperands(model.info, design);
}

export function cycleOf(run: Run, { cycle }: Shot): number {
  return Math.max(0, Math.min(cycle ?? run.timeline.startOf("compute"), run.lastCycle));
}

export function workbenchLink(model: string, shot: Shot, radix: Radix, run?: Run): string {
  const { operands = {}, cycle, view, part, selection } = shot;
  return formatLink({
    model,
    operands: operandTexts(operands, radix),
    cycle,
    views: view ? [view] : [],
    parts: view && part ? { [view]: part } : {},
    selection,
    faults: [...(run?.faults ?? [])],
    debug: { tool: undefined, watches: undefined, breakpoints: [], marker: undefined },
  });
}
