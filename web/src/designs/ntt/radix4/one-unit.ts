// What the two 16-point radix-4 designs share: the hardware of `ntt16_radix4.sv` and its datapath.
import type { Figure } from "../../../scene/figure.ts";
import { box } from "../../../scene/geometry.ts";
import { type Pen, schematic } from "../../../scene/schematic/pen.ts";
import type { Field } from "../field.ts";
import type { Hardware, Unit } from "./hardware.ts";
import {
  DATAPATH_LEGEND,
  drawBanks,
  drawWriteBackOverTop,
  type Rows,
  type Stretch,
} from "./memory-side.ts";
import { scheduleFigure, sweepLanes, ticketLane } from "./schedule-figure.ts";
import { drawServices } from "./services.ts";
import { skewedBanks } from "./skewed-banks.ts";
import type { UnitPlace } from "./unit-lanes.ts";

const ROWS: Rows = { first: 96, pitch: 62, count: 4 };
const STRETCH: Stretch = [240, 752];

export function oneUnitHardware(field: Field, unit: Unit): Hardware {
  return {
    field,
    prefix: "shell.",
    storage: skewedBanks(field.points),
    units: [unit],
    unitsOf: () => [unit],
    isFused: false,
  };
}

export function oneUnitDatapath(
  hardware: Hardware,
  own: {
    caption: string;
    drawUnit(pen: Pen, place: Required<UnitPlace>): void;
  },
): Figure {
  const draw = (pen: Pen): void => {
    const banks = drawBanks(pen, hardware, ROWS, STRETCH[0]);
    const exit = drawWriteBackOverTop(pen, hardware, ROWS, STRETCH[1], banks);
    own.drawUnit(pen, { rows: ROWS, stretch: STRETCH, from: banks.crossbar, to: exit });
    drawServices(pen, hardware, {
      busY: 362,
      feeds: banks,
      carries: [110, 454],
      convolution: [468, 768],
      exit,
    });
  };
  return {
    id: "datapath",
    title: "Datapath",
    caption: own.caption,
    legend: DATAPATH_LEGEND,
    draw: () => schematic(box(10, -4, 894, 470), draw),
  };
}

export function oneUnitSchedule(hardware: Hardware, unit: Unit): Figure {
  const stages = unit.stages
    .slice(0, -1)
    .map(({ label, ticket }, index) => ticketLane(`${index + 1}: ${label}`, ticket));
  const lesson = "A pass needs all of the one before, so the pipeline drains in between.";
  return scheduleFigure(hardware, sweepLanes(hardware, stages), lesson);
}
