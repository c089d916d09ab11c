// Where things are in `rtl/ntt/ssma_full.sv`.
import { range } from "../../../math/arrays.ts";
import type { Field } from "../field.ts";
import { ctfntUnit, type Hardware } from "../radix4/hardware.ts";

export const UNITS = range(4).map((index) =>
  ctfntUnit(`module-${index}`, `Module ${index}`, `modules[${index}].unit`),
);

/** The modules keep step, so the first speaks for all. */
export const LEADER = "modules[0].unit";

export function fullHardware(field: Field): Hardware {
  return { field, prefix: "", lanes: 16, units: UNITS, unitsOf: () => UNITS, isFused: true };
}
