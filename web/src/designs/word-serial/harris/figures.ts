// What sets the PE of Harris et al. apart: S stays, and Y and M are doubled.
import type { Figure } from "../../../scene/figure.ts";
import type { Point } from "../../../scene/geometry.ts";
import type { Pen } from "../../../scene/schematic/pen.ts";
import { drawOutput, OUTPUT_X, ROWS } from "../pe-inside.ts";
import { drawPlainSum } from "../ring/pe-cell.ts";
import { drawSumRegisters, latestWordLabel, ringPeFigure } from "../ring/pe-inside.ts";
import { queueStage, type Ring } from "../ring/ring.ts";
import type { RingStyle } from "../ring/ring-figure.ts";

/** Whether the PE or iteration with this index is one of every w that drop a word. */
export function dropsWord(index: number, w: number): boolean {
  return index % w === w - 1;
}

function noteDrop(pen: Pen, at: Point): void {
  pen.note(at, "drops word 0", { tone: pen.lit("tag_q.first").tone });
}

export function harrisStyle({ sizes: { n, w } }: Ring): RingStyle {
  return {
    operandPath: "doubling register",
    drawSum: (pen, ports) => {
      pen.lit("fresh").bus(drawPlainSum(pen, ports).bottom, ports.exit);
      pen.note([112, 258], `q from bit ${ports.pe.index % w}`);
      if (dropsWord(ports.pe.index, w)) noteDrop(pen, [112, 288]);
    },
    queuedSum: (frame, stage) => frame.read(queueStage("s_queue", stage)),
    lastStep: n % w === 0 ? undefined : `÷ ${2 ** (n % w)}`,
  };
}

export function harrisPeFigure(ring: Ring): Figure {
  const { w } = ring.sizes;
  return ringPeFigure(ring, {
    caption:
      "The sum is not halved; Y and M are doubled instead, which needs only a bit that has " +
      "already passed. Each PE therefore finds the parity of S one bit further up.",
    stages: ["add", "pass it on"],
    sumLabel: "S",
    liveBit: ({ index }) => index % w,
    operandPath: "doubling register",
    drawSum: (pen, pe, adder) => {
      const { word } = drawSumRegisters(pen, pe, adder);
      const output = drawOutput(pen, pe, "word", latestWordLabel(pe, "S"));
      pen.lit("fresh").bus(word, output).note("not shifted");
      if (dropsWord(pe.index, w)) noteDrop(pen, [OUTPUT_X, ROWS.word + 26]);
    },
  });
}
