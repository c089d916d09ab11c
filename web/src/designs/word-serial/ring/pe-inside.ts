// What the insides of the ring's PEs share, beyond what those of the chain have too.
import type { Figure } from "../../../scene/figure.ts";
import type { Frame, Live } from "../../../scene/frame.ts";
import type { Logic, Part, Wire } from "../../../scene/schematic/parts.ts";
import type { Pen } from "../../../scene/schematic/pen.ts";
import { isWorking, latestTask, outputTone, presentTask } from "../pe.ts";
import { PRODUCTS } from "../pe-cell.ts";
import {
  drawAddition,
  drawInput,
  drawParity,
  drawStages,
  OUTPUT_X,
  peFigure,
  REGISTER_X,
  ROWS,
} from "../pe-inside.ts";
import type { CellStyle } from "./pe-cell.ts";
import type { Ring, RingPe } from "./ring.ts";

export const LATE_REGISTER_X = 712;

/** What the inside of a design's PE differs in. */
export interface InsideStyle extends Pick<CellStyle, "operandPath"> {
  caption: string;
  /** What its two stages do. */
  stages: [adding: string, delivering: string];
  sumLabel: string;
  /** The bit of the first word that q is picked from, if not bit 0. */
  liveBit?(pe: RingPe): number;
  /** All that lies to the right of the adder. */
  drawSum(pen: Pen, pe: RingPe, adder: Logic): void;
}

/** The name of the word at the output, like `S^{(2)}`. */
export function latestWordLabel(pe: RingPe, letter: string, ahead = 0): Live<string> {
  return (frame) =>
    `${letter}^{(${frame.isHigh(pe.fresh) ? latestTask(frame, pe).word + ahead : "j"})}`;
}

/** The registers of a PE that does not guess: the word, and the carry, which comes back. */
export function drawSumRegisters(pen: Pen, pe: RingPe, adder: Logic): { word: Part; sum: Wire } {
  const carrying = pen.as("carry");
  const carry = carrying.lit("fresh").register([REGISTER_X, ROWS.carry, 76, 26], "carry_o");
  carrying.wire(adder, carry).value("sum_d.carry", { x: 440, width: 32 });
  const back = carrying.wire(carry, { x: 640 }, { y: 110 }, adder);
  back.label("the carry joins the next word", { x: 474 });
  const tone = outputTone(pe, pe.sums);
  const word = pen.register([REGISTER_X, ROWS.word, 84, 26], "word_o", { tone });
  const sum = pen.bus(adder, word);
  sum.value("sum_d.word", { x: 426, width: 84 });
  return { word, sum };
}

/** Y and M on their way to the next PE, under the rest. */
function drawPassingWords(pen: Pen, path: CellStyle["operandPath"]): void {
  for (const [lane, { word, name }] of PRODUCTS.entries()) {
    const y = 414 + 32 * lane;
    const [incoming, outgoing] = [pen.as(word), pen.as(word).lit("tag_o.valid")];
    const stored = incoming.lit("fresh").register([REGISTER_X, y, 84], `${word}_q`);
    incoming.bus(drawInput(incoming, y, name, `${word}_i`), stored);
    outgoing.bus(stored, outgoing.value([OUTPUT_X, y, 92, 24], `${word}_o`));
    if (path === "two registers") outgoing.register([LATE_REGISTER_X, y, 84], `${word}_late_q`);
    if (path === "doubling register") incoming.operator([337, y, 36, 24], "×2", { role: word });
  }
}

export function ringPeFigure({ pes }: Ring, style: InsideStyle): Figure {
  return peFigure(pes, { caption: style.caption, height: 462 }, (pen, pe) => {
    const wordIndex = (frame: Frame): number | string =>
      isWorking(frame, pe) ? presentTask(frame, pe).word : "j";
    const { adder, q } = drawAddition(pen, 1, wordIndex, style.sumLabel);
    drawStages(pen, pe, ...style.stages);
    drawParity(pen.lit("tag_i.first"), q, style.liveBit?.(pe) ?? 0, `/${pe.path}`);
    pen.note([16, ROWS.third + 34], "x and q are set with word 0, then held", { anchor: "start" });
    style.drawSum(pen, pe, adder);
    drawPassingWords(pen, style.operandPath);
  });
}
