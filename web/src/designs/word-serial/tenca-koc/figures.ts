// What sets the PE of Tenca and Koç apart: a second register, in which a word is halved.

import type { Figure } from "../../../scene/figure.ts";
import {
  bottom,
  box,
  centered,
  left,
  offset,
  type Point,
  right,
  route,
  top,
} from "../../../scene/geometry.ts";
import {
  bus,
  junction,
  litWhen,
  type Mark,
  readout,
  register,
  text,
  wire,
} from "../../../scene/marks.ts";
import {
  OUTPUT_LEFT,
  OUTPUT_X,
  outputBox,
  peFigure,
  REGISTER_X,
  ROWS,
  stageHeadings,
} from "../pe-marks.ts";
import { ADDER_BOTTOM, CELL_WIDTH, LANES, plainSumMarks, REGISTER_TOP } from "../ring/pe-cell.ts";
import {
  additionMarks,
  INSIDE_HEIGHT,
  LATE_REGISTER_X,
  passingMarks,
  sumRegisterMarks,
} from "../ring/pe-inside.ts";
import { queueStage, type Ring, type RingPe } from "../ring/ring.ts";
import type { RingStyle } from "../ring/ring-figure.ts";

/** A word is halved in the cycle in which the word above it is added. */
function halvingTone(pe: RingPe): ReturnType<typeof litWhen> {
  return litWhen(pe.signal("active_i"), (frame) => !frame.isHigh(pe.own("tag_i.first")));
}

function cellSumMarks(pe: RingPe, origin: number): Mark[] {
  const tone = halvingTone(pe);
  const outgoing = { role: "sum", tone: litWhen(pe.own("tag_o.valid")) } as const;
  const halved = box(origin + 92, LANES.sumOut - 11, 64, 22);
  return [
    ...plainSumMarks(pe, origin),
    bus(route([origin + 46, REGISTER_TOP + 22], { y: LANES.sumOut }, left(halved)), {
      role: "sum",
      tone,
    }),
    text([origin + 66, LANES.sumOut - 11], "÷ 2", { size: "small" }),
    wire(route([origin + 100, ADDER_BOTTOM], { y: halved.y }), { role: "select", tone }),
    text([origin + 106, 252], "bit 0", { anchor: "start", size: "small", role: "select" }),
    register(halved, pe.own("halved_q"), outgoing),
    bus(route(right(halved), { x: origin + CELL_WIDTH }), { ...outgoing, arrow: false }),
  ];
}

export const STYLE: RingStyle = {
  operandPath: "two registers",
  sumMarks: cellSumMarks,
  queuedSum: (frame, stage) => frame.read(queueStage("s_queue", stage)),
};

function halvingMarks(pe: RingPe): Mark[] {
  const tone = halvingTone(pe);
  const outgoing = { role: "sum", tone: litWhen(pe.own("tag_o.valid")) } as const;
  const halved = centered([LATE_REGISTER_X, ROWS.word], 84, 26);
  const fork: Point = [494, ROWS.word];
  return [
    junction(fork, { role: "select", tone }),
    wire(route(fork, { y: 250 }, { x: LATE_REGISTER_X }, top(halved)), { role: "select", tone }),
    readout(centered([640, 250], 24, 20), pe.own("sum_d.word[0]"), { role: "select", tone }),
    text([650, 226], "bit 0 tops the word before", { role: "select" }),
    bus([[REGISTER_X + 42, ROWS.word], left(halved)], { role: "sum", tone }),
    text([636, ROWS.word - 13], "÷ 2", { size: "small" }),
    text([REGISTER_X, ROWS.word + 28], "after 1 cycle", { size: "small" }),
    text(offset(bottom(halved), 0, 15), "after 2 cycles", { size: "small" }),
    register(halved, pe.own("halved_q"), outgoing),
    bus([right(halved), [OUTPUT_LEFT, ROWS.word]], outgoing),
    text([OUTPUT_X, ROWS.word - 25], "S ÷ 2", { role: "sum" }),
    readout(outputBox(ROWS.word), pe.own("s_o"), outgoing),
  ];
}

export function tencaKocPeFigure({ pes }: Ring): Figure {
  const caption =
    "A halved word needs bit 0 of the word above, which is added a cycle later. So a word " +
    "passes two registers before the next PE can use it, and so must Y and M.";
  return peFigure(pes, { caption, height: INSIDE_HEIGHT }, (pe) => [
    ...stageHeadings(pe, "add", "halve"),
    ...additionMarks(pe, "S"),
    ...sumRegisterMarks(pe),
    ...halvingMarks(pe),
    ...passingMarks(pe, STYLE.operandPath),
  ]);
}
