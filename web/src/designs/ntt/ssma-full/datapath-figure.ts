// Sixteen lanes from the banks, through four modules and sixteen multipliers, and back.

import { at } from "../../../math/arrays.ts";
import { type Figure, wholeDiagram } from "../../../scene/figure.ts";
import { box, route } from "../../../scene/geometry.ts";
import { bus, litWhen, type Mark, text } from "../../../scene/marks.ts";
import {
  BANK_COLUMNS,
  bankMarks,
  bottomOf,
  DATAPATH_LEGEND,
  laneY,
  type Rows,
  readCrossbar,
  writeBackOverTop,
} from "../radix4/bank-marks.ts";
import type { Machine } from "../radix4/hardware.ts";
import { addersOf, carryChainMarks, resolving, spread } from "../radix4/service-marks.ts";
import { multipliersX, type Stretch, unitHeadings, unitMarks } from "../radix4/unit-marks.ts";
import { LEADER, UNITS } from "./hardware.ts";

const ROWS: Rows = { first: 68, pitch: 20, count: 16 };
const STRETCH: Stretch = [256, 736];
const CARRIES: Stretch = [24, 898];
const SPECTRUM_Y = 392;
const COEFFICIENTS_Y = 404;

function readBusMarks(machine: Machine): Mark[] {
  const bottom = bottomOf(ROWS) + 2;
  const multipliers = multipliersX(STRETCH);
  const fused = litWhen(`${LEADER}.convolves`);
  const adders = spread(addersOf(CARRIES), ROWS.count);
  const coefficients = { role: "y", tone: resolving(machine), arrow: false } as const;
  const toMultipliers = route(
    [BANK_COLUMNS.x, bottom],
    { y: SPECTRUM_Y },
    { x: multipliers },
    { y: bottom - 2 },
  );
  return [
    bus(toMultipliers, { role: "x", tone: fused }),
    text([multipliers + 10, SPECTRUM_Y - 2], "X, for the pointwise product", {
      anchor: "start",
      size: "small",
      role: "x",
      tone: fused,
    }),
    bus(route([BANK_COLUMNS.y, bottom], { y: COEFFICIENTS_Y }), coefficients),
    bus(route([at(adders, 0), COEFFICIENTS_Y], { x: Math.max(...adders) }), coefficients),
  ];
}

function datapathMarks(machine: Machine): Mark[] {
  const modules = UNITS.flatMap((unit, index) => {
    const rows = { ...ROWS, first: laneY(ROWS, 4 * index), count: 4 };
    return unitMarks(unit, rows, STRETCH, machine.field.points);
  });
  return [
    ...bankMarks(machine, ROWS),
    ...readCrossbar(machine, ROWS, STRETCH[0]),
    ...unitHeadings(at(UNITS, 0), ROWS, STRETCH, ["4 CTFNT modules", "16 multipliers"]),
    ...modules,
    ...writeBackOverTop(machine, ROWS, STRETCH[1]),
    ...readBusMarks(machine),
    ...carryChainMarks(machine, CARRIES, COEFFICIENTS_Y),
  ];
}

export function datapathFigure(machine: Machine): Figure {
  return {
    id: "datapath",
    title: "Datapath",
    caption:
      "Each cycle takes one word from every bank through four modules, shifts («) or multiplies (×) " +
      "it, and writes it back in place. Below, the carry chain makes 16 digits a cycle. Click a module.",
    legend: DATAPATH_LEGEND,
    draw: () => wholeDiagram(box(12, -6, 894, 488), datapathMarks(machine)),
  };
}
