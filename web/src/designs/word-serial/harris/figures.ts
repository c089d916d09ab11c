// What sets the PE of Harris et al. apart: S stays, and Y and M are doubled.

import type { Figure } from "../../../scene/figure.ts";
import { type Point, route } from "../../../scene/geometry.ts";
import { bus, litWhen, type Mark, text } from "../../../scene/marks.ts";
import {
  OUTPUT_LEFT,
  OUTPUT_X,
  outputMarks,
  peFigure,
  REGISTER_X,
  ROWS,
  stageHeadings,
} from "../pe-marks.ts";
import { CELL_WIDTH, LANES, plainSumMarks, REGISTER_TOP } from "../ring/pe-cell.ts";
import {
  additionMarks,
  INSIDE_HEIGHT,
  latestWordLabel,
  passingMarks,
  sumRegisterMarks,
} from "../ring/pe-inside.ts";
import { queueStage, type Ring, type RingPe } from "../ring/ring.ts";
import type { RingStyle } from "../ring/ring-figure.ts";

/** Whether the PE or iteration with this index is one of every w that drop a word. */
export function dropsWord(index: number, w: number): boolean {
  return index % w === w - 1;
}

function dropNote(pe: RingPe, w: number, at: Point): Mark[] {
  if (!dropsWord(pe.index, w)) return [];
  return [text(at, "drops word 0", { size: "small", tone: litWhen(pe.own("tag_q.first")) })];
}

export function harrisStyle({ sizes: { n, w } }: Ring): RingStyle {
  return {
    operandPath: "doubling register",
    sumMarks: (pe, origin) => [
      ...plainSumMarks(pe, origin),
      bus(
        route([origin + 46, REGISTER_TOP + 22], { y: LANES.sumOut }, { x: origin + CELL_WIDTH }),
        {
          role: "sum",
          tone: litWhen(pe.fresh),
          arrow: false,
        },
      ),
      text([origin + 112, 258], `q from bit ${pe.index % w}`, { size: "small" }),
      ...dropNote(pe, w, [origin + 112, 288]),
    ],
    queuedSum: (frame, stage) => frame.read(queueStage("s_queue", stage)),
    lastStep: n % w === 0 ? undefined : `÷ ${2 ** (n % w)}`,
  };
}

export function harrisPeFigure({ pes, sizes: { w } }: Ring): Figure {
  const caption =
    "The sum is not halved; Y and M are doubled instead, which needs only a bit that has " +
    "already passed. Each PE therefore finds the parity of S one bit further up.";
  return peFigure(pes, { caption, height: INSIDE_HEIGHT }, (pe) => [
    ...stageHeadings(pe, "add", "pass it on"),
    ...additionMarks(pe, "S", pe.index % w),
    ...sumRegisterMarks(pe),
    bus(route([REGISTER_X + 42, ROWS.word], { x: OUTPUT_LEFT }), {
      role: "sum",
      tone: litWhen(pe.fresh),
    }),
    text([700, ROWS.word - 13], "not shifted", { size: "small" }),
    ...outputMarks(pe, "word", latestWordLabel(pe, "S")),
    ...dropNote(pe, w, [OUTPUT_X, ROWS.word + 26]),
    ...passingMarks(pe, "doubling register"),
  ]);
}
