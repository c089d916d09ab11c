// The lanes from their banks, through the modules, multipliers and collision delays, and back.
import { at } from "../../../math/arrays.ts";
import type { Figure } from "../../../scene/figure.ts";
import { box } from "../../../scene/geometry.ts";
import type { Part } from "../../../scene/schematic/parts.ts";
import { type Pen, schematic } from "../../../scene/schematic/pen.ts";
import { type Hardware, holdsButterfly, transformOf } from "../radix4/hardware.ts";
import {
  BANKS,
  DATAPATH_LEGEND,
  drawBankRegisters,
  drawCrossbar,
  drawWriteBack,
  laneY,
  type Rows,
  type Stretch,
} from "../radix4/memory-side.ts";
import { addersIn, drawCarryChain, drawReadBus } from "../radix4/services.ts";
import { drawUnit, drawUnitTitles } from "../radix4/unit-lanes.ts";
import { delayedWrites, drawDelayLines } from "./delay-lines.ts";
import { delayedTicket, LEADER } from "./hardware.ts";

const ONE_MODULE: Rows = { first: 100, pitch: 80, count: 4 };
const FOUR_MODULES: Rows = { first: 68, pitch: 20, count: 16 };
const UNITS: Stretch = [204, 608];
const TRANSPOSER: Stretch = [UNITS[1], 644];
const WRITE_CROSSBAR: Stretch = [784, 820];
const CARRIES: Stretch = [24, 604];
const SPECTRUM_Y = 392;
const COEFFICIENTS_Y = 404;

/** Lanes 1 and 3 of a module take each other's bank in the inverse. */
function drawInputSwap(pen: Pen, rows: Rows): Part {
  const swapped = (bank: number): number => (bank % 2 === 1 ? bank ^ 2 : bank);
  return drawCrossbar(pen, rows, [BANKS[1], UNITS[0]], {
    reaches: (bank, lane) => lane === bank || lane === swapped(bank),
    joins(frame, bank, lane) {
      const transform = transformOf(frame.name("data_q.op"));
      return !!transform && lane === (transform.id === "inverse" ? swapped(bank) : bank);
    },
  });
}

/** Between the passes at places 1 and 0, lane l of module m goes to line m of module l. */
function drawTransposer(pen: Pen, rows: Rows): Part {
  const transposed = (row: number): number => 4 * (row % 4) + (row >> 2);
  const isLeaving = holdsButterfly(delayedTicket(0));
  return drawCrossbar(pen, rows, TRANSPOSER, {
    reaches: (lane, line) => line === lane || line === transposed(lane),
    joins: (frame, lane, line) =>
      isLeaving(frame) && line === (frame.isHigh("transposes") ? transposed(lane) : lane),
  });
}

function drawDatapath(pen: Pen, hardware: Hardware): void {
  const { units } = hardware;
  const isOne = units.length === 1;
  const rows = isOne ? ONE_MODULE : FOUR_MODULES;
  const banks = drawBankRegisters(pen, hardware, rows);
  const writeBack = { stretch: WRITE_CROSSBAR, collector: 894, writes: delayedWrites(hardware) };
  const wayBack = [{ y: banks.outline.box.y - 16 }, banks.outline.port("top", 0.5)] as const;
  const exit = drawWriteBack(pen, rows, writeBack, ...wayBack);

  const from = drawInputSwap(pen, rows);
  const to = isOne ? undefined : drawTransposer(pen, rows);
  const place = { rows, stretch: UNITS, from, to };
  const modules = isOne ? "CTFNT module" : `${units.length} CTFNT modules`;
  drawUnitTitles(pen, at(units, 0), place, [modules, `${rows.count} multipliers`]);
  const lanes = units.flatMap((unit, index) => {
    const own = { ...rows, first: laneY(rows, 4 * index), count: 4 };
    return drawUnit(pen, hardware, unit, { ...place, rows: own });
  });
  drawDelayLines(pen, hardware, {
    rows,
    stretch: [(isOne ? UNITS : TRANSPOSER)[1], WRITE_CROSSBAR[0]],
    from: (row) => (isOne ? at(lanes, row).output : pen.pin([TRANSPOSER[1], laneY(rows, row)])),
    to: exit,
  });

  const fused = pen.as("x").lit(`${LEADER}.convolves`);
  const lowest = at(lanes, rows.count - 1).multiplier;
  fused.bus(banks.x, { y: SPECTRUM_Y }, lowest.port("bottom", 0.5));
  fused.label([lowest.box.x + 45, SPECTRUM_Y - 2], "X, for the pointwise product", {
    anchor: "start",
    size: "small",
    tone: fused.tone,
  });

  const below = pen.at(0, COEFFICIENTS_Y);
  const bus = drawReadBus(below.as("y").lit("resolves"), banks.y, 0, addersIn(CARRIES));
  const title = { size: "heading", role: "plain" } as const;
  drawCarryChain(below, CARRIES, bus).caption("Carry chain", "right", title);
}

export function datapathFigure(hardware: Hardware): Figure {
  return {
    id: "datapath",
    title: "Datapath",
    caption:
      "Each lane reads its own bank. A module's four results may all belong in one bank, so they " +
      "wait 0, 1, 2 and 3 cycles and take turns. The delays show their positions. Click a module.",
    legend: DATAPATH_LEGEND,
    draw: () => schematic(box(12, -6, 894, 488), (pen) => drawDatapath(pen, hardware)),
  };
}
