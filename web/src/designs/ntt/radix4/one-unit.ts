// What the two 16-point radix-4 designs share: the hardware of `ntt16_radix4.sv` and its datapath.
import { type Figure, wholeDiagram } from "../../../scene/figure.ts";
import { box } from "../../../scene/geometry.ts";
import type { Mark } from "../../../scene/marks.ts";
import type { Field } from "../field.ts";
import {
  BANK_COLUMNS,
  bankMarks,
  bottomOf,
  DATAPATH_LEGEND,
  type Rows,
  readCrossbar,
  writeBackOverTop,
} from "./bank-marks.ts";
import type { Hardware, Unit } from "./hardware.ts";
import { scheduleFigure, sweepLanes, ticketLane } from "./schedule-figure.ts";
import { serviceMarks } from "./service-marks.ts";
import type { Stretch } from "./unit-marks.ts";

export const ROWS: Rows = { first: 96, pitch: 62, count: 4 };
export const UNIT_STRETCH: Stretch = [240, 752];

export function oneUnitHardware(field: Field, unit: Unit): Hardware {
  return {
    field,
    prefix: "shell.",
    lanes: 4,
    units: [unit],
    unitsOf: () => [unit],
    isFused: false,
  };
}

export function oneUnitDatapath(
  hardware: Hardware,
  own: { caption: string; convolutionTitle: string; marks(): Mark[] },
): Figure {
  const bottom = bottomOf(ROWS) + 2;
  const marks = (): Mark[] => [
    ...bankMarks(hardware, ROWS),
    ...readCrossbar(hardware, ROWS, UNIT_STRETCH[0]),
    ...own.marks(),
    ...writeBackOverTop(hardware, ROWS, UNIT_STRETCH[1]),
    ...serviceMarks(hardware, {
      busY: 362,
      feeds: { x: [[BANK_COLUMNS.x, bottom]], y: [[BANK_COLUMNS.y, bottom]] },
      carries: [110, 454],
      convolution: [468, 768],
      convolutionTitle: own.convolutionTitle,
      exit: { x: 782, course: [[782, bottom]] },
    }),
  ];
  return {
    id: "datapath",
    title: "Datapath",
    caption: own.caption,
    legend: DATAPATH_LEGEND,
    draw: () => wholeDiagram(box(10, -4, 894, 470), marks()),
  };
}

export function oneUnitSchedule(hardware: Hardware, unit: Unit): Figure {
  const stages = unit.stages
    .slice(0, -1)
    .map(({ label, ticket }, index) => ticketLane(`${index + 1}: ${label}`, ticket));
  const lesson = "A pass needs all of the one before, so the pipeline drains in between.";
  return scheduleFigure(hardware, sweepLanes(hardware, stages), lesson);
}
