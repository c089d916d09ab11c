// The PE of Architecture 1: the speculative adder, with its carry and its select bit in time.

import type { Figure } from "../../../scene/figure.ts";
import type { Frame } from "../../../scene/frame.ts";
import { bottom, centered, offset, route } from "../../../scene/geometry.ts";
import { litWhen, type Mark, readout, text, wire } from "../../../scene/marks.ts";
import { ADDER, outputBox, outputMarks, peFigure, ROWS, stageHeadings } from "../pe-marks.ts";
import { LANES, speculativeSumMarks } from "../ring/pe-cell.ts";
import { additionMarks, INSIDE_HEIGHT, latestWordLabel, passingMarks } from "../ring/pe-inside.ts";
import { queueStage, type Ring, type RingPe } from "../ring/ring.ts";
import type { RingStyle } from "../ring/ring-figure.ts";
import { speculationMarks } from "../speculation-marks.ts";

export const STYLE: RingStyle = {
  operandPath: "register",
  sumMarks: (pe, origin) => [
    ...speculativeSumMarks(pe, origin, [pe.signal("low_q")]),
    wire(route([origin + 114, 269], { x: origin + 166 }, { y: LANES.sumIn }, { x: origin + 137 }), {
      role: "carry",
      tone: litWhen(pe.fresh),
    }),
    readout(centered([origin + 163, 203], 20, 18), pe.signal("carry_o"), {
      role: "carry",
      tone: litWhen(pe.fresh),
    }),
  ],
  queuedSum: (frame, stage) =>
    2n * frame.read(queueStage("s_queue", stage)) + frame.read(queueStage("lsb_queue", stage)),
  lastStep: "÷ 2",
};

function insideMarks(pe: RingPe, w: number): Mark[] {
  const source = (frame: Frame): string =>
    frame.isHigh(pe.own("tag_q.last")) ? "the carry of the last sum" : "bit 0 of the next word";
  const feedback = route(
    bottom(outputBox(ROWS.carry)),
    { y: 210 },
    { x: 890 },
    { y: ROWS.back - 6 },
    { x: 337 },
    offset(bottom(ADDER), 0, -10),
  );
  return [
    ...stageHeadings(pe, "add, for both values of the top bit", "select"),
    ...additionMarks(pe, "S ÷ 2"),
    ...speculationMarks(pe, w, 1, source),
    ...outputMarks(pe, "carry", latestWordLabel(pe, "C", 1)),
    ...outputMarks(pe, "word", latestWordLabel(pe, "S")),
    wire(feedback, { role: "carry", tone: litWhen(pe.fresh) }),
    text([700, ROWS.back - 18], "the carry joins the next word", { role: "carry" }),
    ...passingMarks(pe, STYLE.operandPath),
  ];
}

export function arch1PeFigure({ pes, sizes }: Ring): Figure {
  const caption =
    "A word of S arrives without its top bit, so the PE adds for both values. The true bit is " +
    "bit 0 of the word that arrives next, and picks one answer as it leaves.";
  return peFigure(pes, { caption, height: INSIDE_HEIGHT }, (pe) => insideMarks(pe, sizes.w));
}
