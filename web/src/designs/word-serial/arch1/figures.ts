// The PE of Architecture 1: the speculative adder, with its carry and its select bit in time.
import type { Figure } from "../../../scene/figure.ts";
import type { Frame } from "../../../scene/frame.ts";
import { drawOutput, drawSpeculation, ROWS } from "../pe-inside.ts";
import { drawSpeculativeSum } from "../ring/pe-cell.ts";
import { latestWordLabel, ringPeFigure } from "../ring/pe-inside.ts";
import { queueStage, type Ring } from "../ring/ring.ts";
import type { RingStyle } from "../ring/ring-figure.ts";

export const STYLE: RingStyle = {
  operandPath: "register",
  drawSum: (pen, ports) => {
    const chosen = drawSpeculativeSum(pen, ports, ["low_q"]).tap({ y: 269 });
    const carry = pen.lit("fresh").as("carry").wire(chosen, { x: 164 }, ports.adder.control);
    carry.value("carry_o", { y: 204, width: 20, height: 18 });
  },
  queuedSum: (frame, stage) =>
    2n * frame.read(queueStage("s_queue", stage)) + frame.read(queueStage("lsb_queue", stage)),
  lastStep: "÷ 2",
};

export function arch1PeFigure(ring: Ring): Figure {
  return ringPeFigure(ring, {
    caption:
      "A word of S arrives without its top bit, so the PE adds for both values. The true bit is " +
      "bit 0 of the word that arrives next, and picks one answer as it leaves.",
    stages: ["add, for both values of the top bit", "select"],
    sumLabel: "S ÷ 2",
    operandPath: STYLE.operandPath,
    drawSum: (pen, pe, adder) => {
      const source = (frame: Frame): string =>
        frame.isHigh(pe.own("tag_q.last")) ? "the carry of the last sum" : "bit 0 of the next word";
      const carry = drawOutput(pen, pe, "carry", latestWordLabel(pe, "C", 1));
      const word = drawOutput(pen, pe, "word", latestWordLabel(pe, "S"));
      drawSpeculation(pen, { adder, word, carry }, { w: ring.sizes.w, digitBits: 1, source });
      const fresh = pen.lit("fresh").as("carry");
      const back = fresh.wire(carry, { y: 210 }, { x: 890 }, { y: ROWS.back - 6 }, adder.control);
      back.label("the carry joins the next word", { x: 700 });
    },
  });
}
