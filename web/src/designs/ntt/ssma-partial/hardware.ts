// Where things are in `rtl/ntt/ssma_partial.sv`.
import type { Frame } from "../../../scene/frame.ts";
import type { Field } from "../field.ts";
import { ctfntUnit, type Hardware, holdsButterfly, type Unit } from "../radix4/hardware.ts";
import { skewedBanks } from "../radix4/skewed-banks.ts";

export const COLUMNS: Unit = {
  ...ctfntUnit("columns", "Column module", "columns"),
  enable: "advance",
};
export const ROWS: Unit = ctfntUnit("rows", "Row module", "rows");

export function partialHardware(field: Field): Hardware {
  return {
    field,
    prefix: "shell.",
    storage: skewedBanks(field.points),
    units: [COLUMNS, ROWS],
    // The column module has the first pass of each block, whichever way the transform goes.
    unitsOf: ({ id }, place) => [place % 2 === (id === "inverse" ? 0 : 1) ? COLUMNS : ROWS],
    isFused: false,
  };
}

/** The column module has a result, and the registers cannot take it. */
export function columnsWait(frame: Frame): boolean {
  return !frame.isHigh("advance") && holdsButterfly("column_out")(frame);
}

/** A block is on its way, and the row module has nothing to do. */
export function rowsWait(frame: Frame): boolean {
  const isComing = COLUMNS.stages.some(({ ticket }) => holdsButterfly(ticket)(frame));
  return isComing && !frame.isHigh("registers.is_full");
}
