import { apartTotal } from "../compiler/resources.ts";
import type { Measured } from "./sweep-point.ts";

/** A point's columns in a sweep's CSV file. They are empty until it is measured. */
export function figuresOf({ cycles, resources }: Partial<Measured>): Record<string, unknown> {
  return {
    load: cycles?.load,
    compute: cycles?.compute,
    finish: cycles?.finish,
    unload: cycles?.unload,
    luts: resources?.luts,
    ffs: resources?.flipFlops,
    dsps: resources?.dsps,
    brams: resources?.blockRams,
    depth: resources?.depth,
    period: resources?.period,
    "apart-luts": resources && apartTotal(resources, "luts"),
    "apart-ffs": resources && apartTotal(resources, "flipFlops"),
    "apart-dsps": resources && apartTotal(resources, "dsps"),
    "period-with-parts": resources?.wholePeriod,
  };
}
