// The inside of one PE of a chain.
import type { Figure } from "../../../scene/figure.ts";
import type { Part } from "../../../scene/schematic/parts.ts";
import type { Pen } from "../../../scene/schematic/pen.ts";
import {
  drawAddition,
  drawInput,
  drawOutput,
  drawParity,
  drawQuotient,
  drawSpeculation,
  drawStages,
  peFigure,
  REGISTER_X,
  ROWS,
} from "../pe-inside.ts";
import type { Chain, ChainPe } from "./chain.ts";

/** The quotient function of radix 4, on the low digits of x·Y, S and M. */
function drawQuotientDigit(pen: Pen, q: Part): void {
  const look = { facing: "left", label: "−t·M mod 4", title: "t = (S + x·Y) mod 4" } as const;
  const block = pen.gate("block", [92, ROWS.third, 108, 64], look);
  pen.note([92, ROWS.third + 20], "t = S + x·Y");
  drawQuotient(pen, block, q, 184, [
    ["x·Y mod 4", "xy", "y"],
    ["S mod 4", "s_i", "sum"],
    ["bit 1 of M", "m1_i", "m"],
  ]);
}

function drawPe(pen: Pen, pe: ChainPe, { sizes, digitBits, quotientUnit }: Chain): void {
  const { index, type } = pe;
  const shifted = `S ÷ ${2 ** digitBits}`;
  const missing = digitBits === 1 ? "top bit" : "two top bits";
  const { adder, q, s } = drawAddition(pen, digitBits, () => index, shifted);
  const carry = drawOutput(pen, pe, "carry", `C^{(${index + 1})}`);
  const word = drawOutput(pen, pe, "word", `S^{(${index})}`);
  const back = pen.bus(word, { y: ROWS.back }, s);
  const returns = `${shifted} comes back ${type === "F" ? "whole" : `without its ${missing}`}`;
  back.label(returns, { x: 400, side: "bottom" });

  // PE 0 has no carry in; it makes q from the low bits instead.
  if (type !== "D") {
    const carryIn = drawInput(pen.as("carry"), ROWS.third, `C^{(${index})}`, "carry_i");
    pen
      .as("carry")
      .wire(carryIn, adder)
      .note(`from PE ${index - 1}`);
  } else if (digitBits === 1) drawParity(pen.lit("/feed"), q, 0, `/${quotientUnit}`);
  else drawQuotientDigit(pen.lit("/feed").inside(`/${quotientUnit}`), q);

  if (type !== "F") {
    const next = `PE ${index + 1}`;
    drawStages(pen, pe, `add, for every value of the ${missing}`, "select");
    drawSpeculation(pen, { adder, word, carry }, { w: sizes.w, digitBits, source: `from ${next}` });
    carry.note(`to ${next}`);
    return;
  }
  const fresh = pen.lit("fresh");
  const storedWord = fresh.register([REGISTER_X, ROWS.word, 96, 26], "word_q");
  const storedCarry = fresh.as("carry").register([REGISTER_X, ROWS.carry, 76, 26], "carry_q");
  drawStages(pen, pe, "add", "its sum");
  pen.bus(adder, storedWord);
  fresh.bus(storedWord, word);
  pen.as("carry").wire(adder, storedCarry);
  const top = fresh.as("carry").wire(storedCarry, carry).tap({ x: 700 });
  pen
    .as("carry")
    .wire(top, back.tap({ x: 700 }))
    .arrow()
    .note("its carry tops the next S", { y: 232 });
}

export function chainPeFigure(chain: Chain, caption: string): Figure {
  return peFigure(
    chain.pes,
    { caption, height: 416 },
    (pen, pe) => drawPe(pen, pe, chain),
    ({ index, type }) => `PE ${index} (${type})`,
  );
}
