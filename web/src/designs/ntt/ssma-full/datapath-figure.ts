// Sixteen lanes from the banks, through four modules and sixteen multipliers, and back.
import { at } from "../../../math/arrays.ts";
import type { Figure } from "../../../scene/figure.ts";
import { box } from "../../../scene/geometry.ts";
import { type Pen, schematic } from "../../../scene/schematic/pen.ts";
import type { Hardware } from "../radix4/hardware.ts";
import {
  DATAPATH_LEGEND,
  drawBanks,
  drawWriteBackOverTop,
  laneY,
  type Rows,
  type Stretch,
} from "../radix4/memory-side.ts";
import { addersIn, drawCarryChain, drawReadBus } from "../radix4/services.ts";
import { drawUnit, drawUnitTitles } from "../radix4/unit-lanes.ts";
import { LEADER, UNITS } from "./hardware.ts";

const ROWS: Rows = { first: 68, pitch: 20, count: 16 };
const STRETCH: Stretch = [256, 736];
const CARRIES: Stretch = [24, 898];
const SPECTRUM_Y = 392;
const COEFFICIENTS_Y = 404;

function drawDatapath(pen: Pen, hardware: Hardware): void {
  const banks = drawBanks(pen, hardware, ROWS, STRETCH[0]);
  const to = drawWriteBackOverTop(pen, hardware, ROWS, STRETCH[1], banks);
  const place = { rows: ROWS, stretch: STRETCH, from: banks.crossbar, to };
  drawUnitTitles(pen, at(UNITS, 0), place, ["4 CTFNT modules", "16 multipliers"]);
  const multipliers = UNITS.flatMap((unit, index) => {
    const rows = { ...ROWS, first: laneY(ROWS, 4 * index), count: 4 };
    return drawUnit(pen, unit, { ...place, rows }, hardware.field.points).multipliers;
  });

  const fused = pen.as("x").lit(`${LEADER}.convolves`);
  const lowest = at(multipliers, ROWS.count - 1);
  fused.bus(banks.x, { y: SPECTRUM_Y }, lowest.port("bottom", 0.5));
  fused.label([lowest.box.x + 45, SPECTRUM_Y - 2], "X, for the pointwise product", {
    anchor: "start",
    size: "small",
    tone: fused.tone,
  });

  const below = pen.at(0, COEFFICIENTS_Y);
  const bus = drawReadBus(below.as("y").lit("resolves"), banks.y, 0, addersIn(CARRIES, hardware));
  drawCarryChain(below, hardware, CARRIES, bus);
}

export function datapathFigure(hardware: Hardware): Figure {
  return {
    id: "datapath",
    title: "Datapath",
    caption:
      "Each cycle takes one word from every bank through four modules, shifts («) or multiplies (×) " +
      "it, and writes it back in place. Below, the carry chain makes 16 digits a cycle. Click a module.",
    legend: DATAPATH_LEGEND,
    draw: () => schematic(box(12, -6, 894, 488), (pen) => drawDatapath(pen, hardware)),
  };
}
