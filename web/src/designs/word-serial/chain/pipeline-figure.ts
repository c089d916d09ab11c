// The chain as a whole: x, q and the carry go to the right, the select bit and Z to the left.
import { at } from "../../../math/arrays.ts";
import type { Diagram, Figure } from "../../../scene/figure.ts";
import { box } from "../../../scene/geometry.ts";
import type { Part } from "../../../scene/schematic/parts.ts";
import type { Pen } from "../../../scene/schematic/pen.ts";
import { LEGEND } from "../common.ts";
import { COLUMN, drawFinalSubtraction } from "../final-subtraction.ts";
import { outputTone, penFor } from "../pe.ts";
import { PRODUCTS } from "../pe-cell.ts";
import { peRowDiagram } from "../pe-row.ts";
import type { Chain } from "./chain.ts";
import { BIT_LINES, type Cell, drawCell } from "./pe-cell.ts";

const CHAIN_LEFT = 204;
const PITCH = 240;
const Z_ROW = 408;
const HOME_PES = 3;

function drawLink(origin: Pen, { pe, bits, late }: Cell, next: Cell): void {
  const pen = penFor(origin, pe);
  for (const { bit, bitRole } of PRODUCTS) {
    pen.as(bitRole).wire(bits[bit].line.tap(BIT_LINES[bit]), next.bits[bit].source);
  }
  if (!late) return;
  const [carry, select] = [pen.lit("fresh").as("carry"), pen.lit("fresh").as("select")];
  carry
    .wire(late.chosen.tap({ y: 306 }), { x: 227 }, next.adder.port("left", 0.3))
    .value("carry_o", { y: 208, width: 24, height: 20, tone: outputTone(pe, pe.carries) });
  select
    .wire(next.low, { x: 212 }, late.mux.control)
    .dashed()
    .value("select_i", { y: 258, width: 22, height: 20 });
}

/** In the place of the subtractor: Z is the result, and may go back to be an operand. */
function drawUnreducedResult(pen: Pen): Part {
  const whole = pen.as("sum").lit("is_whole");
  const z = whole.value(COLUMN.z.at, "z").caption("Z", "left");
  const stores = ["X", "Y"].map((name, region) => {
    const look = pen.as(region === 0 ? "x" : "y").lit(`operands.stores.replace[${region}]`);
    const store = look.register(
      [-60, -200 + 64 * region, 120],
      `operands.stores.stored[${region}]`,
    );
    return store.caption(`stored ${name}`);
  });
  const back = pen.as("sum").lit((frame) => frame.isHigh("operands.stores.replace"));
  for (const store of stores) back.bus(z.top, { y: -40 }, { x: -140 }, store.left);
  pen.note([-56, -90], "Z < 2M: nothing");
  pen.note([-56, -74], "to subtract");
  return z;
}

function drawPipeline(chain: Chain): Diagram {
  const { pes, digitBits, isStreaming } = chain;
  const widthOf = (count: number): number => CHAIN_LEFT + count * PITCH - 18;
  return peRowDiagram({
    pes,
    left: CHAIN_LEFT,
    pitch: PITCH,
    bounds: box(-8, -4, widthOf(pes.length), Z_ROW + 20),
    homeWidth: widthOf(HOME_PES),
    drawCell: (pen, index) => drawCell(pen, at(pes, index), chain),
    drawLink,
    drawRest: (pen, cellAt, shown, area) => {
      const end = pen.shownIf(area.x < CHAIN_LEFT + PITCH).at(172, Z_ROW);
      const z = isStreaming
        ? drawUnreducedResult(end)
        : drawFinalSubtraction(end.inside("subtractor"), COLUMN);
      const leaving = pen.as("sum").lit(isStreaming ? "is_whole" : "subtractor.enable_i");
      const last = pes.length - 1;
      const words = leaving.bus(cellAt(last).collected.bottom, z);
      words.note(`÷ ${2 ** digitBits}`, { x: 222 });
      for (const index of shown) if (index < last) leaving.bus(cellAt(index).collected, words);
    },
  });
}

export function pipelineFigure(chain: Chain, caption: string): Figure {
  return {
    id: "datapath",
    title: "PE pipeline",
    caption,
    legend: LEGEND,
    draw: () => drawPipeline(chain),
  };
}
