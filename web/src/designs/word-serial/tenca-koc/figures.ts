// What sets the PE of Tenca and Koç apart: a second register, in which a word is halved.
import type { Figure } from "../../../scene/figure.ts";
import type { Pen } from "../../../scene/schematic/pen.ts";
import { OUTPUT_X, ROWS } from "../pe-inside.ts";
import { drawPlainSum, LANES } from "../ring/pe-cell.ts";
import { drawSumRegisters, LATE_REGISTER_X, ringPeFigure } from "../ring/pe-inside.ts";
import { queueStage, type Ring } from "../ring/ring.ts";
import type { RingStyle } from "../ring/ring-figure.ts";

/** A word is halved in the cycle in which the word above it is added. */
function whileHalving(pen: Pen): Pen {
  return pen.also(pen.is("tag_i.first", 0));
}

export const STYLE: RingStyle = {
  operandPath: "two registers",
  drawSum: (pen, ports) => {
    const [halving, outgoing] = [whileHalving(pen), pen.lit("tag_o.valid")];
    const halved = outgoing.register([124, LANES.sumOut, 64, 22], "halved_q");
    halving.bus(drawPlainSum(pen, ports).bottom, halved).note("÷ 2", { x: 66 });
    const lowest = halving.as("select").wire(ports.adder, halved.port("top", 0.125));
    lowest.note("bit 0", { y: 252, role: "select" });
    outgoing.bus(halved, ports.exit);
  },
  queuedSum: (frame, stage) => frame.read(queueStage("s_queue", stage)),
};

export function tencaKocPeFigure(ring: Ring): Figure {
  return ringPeFigure(ring, {
    caption:
      "A halved word needs bit 0 of the word above, which is added a cycle later. So a word " +
      "passes two registers before the next PE can use it, and so must Y and M.",
    stages: ["add", "halve"],
    sumLabel: "S",
    operandPath: STYLE.operandPath,
    drawSum: (pen, pe, adder) => {
      const [halving, outgoing] = [whileHalving(pen), pen.lit("tag_o.valid")];
      const { word, sum } = drawSumRegisters(pen, pe, adder);
      const halved = outgoing.register([LATE_REGISTER_X, ROWS.word, 84, 26], "halved_q");
      halving.bus(word.note("after 1 cycle"), halved.note("after 2 cycles")).note("÷ 2");
      outgoing.bus(halved, outgoing.value([OUTPUT_X, ROWS.word, 92, 24], "s_o").caption("S ÷ 2"));
      const lowest = halving.as("select").wire(sum.tap({ x: 494 }), { y: 250 }, halved);
      const bit = lowest.value("sum_d.word[0]", { x: 650, width: 24, height: 20 });
      bit.caption("bit 0 tops the word before");
    },
  });
}
