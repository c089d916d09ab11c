// The carry-save PE, down to its full adders.
import { at, range } from "../../../math/arrays.ts";
import type { Figure } from "../../../scene/figure.ts";
import { box } from "../../../scene/geometry.ts";
import type { Part } from "../../../scene/schematic/parts.ts";
import type { Pen } from "../../../scene/schematic/pen.ts";
import { drawFullAdder, type FullAdder, PIN_PITCH } from "../full-adder.ts";
import { guessSignal } from "../pe.ts";
import { peFigure, stageHeadings } from "../pe-inside.ts";
import { drawSpeculativeSum, LANES } from "../ring/pe-cell.ts";
import { queueStage, type Ring } from "../ring/ring.ts";
import type { RingStyle } from "../ring/ring-figure.ts";

export const STYLE: RingStyle = {
  operandPath: "register",
  adderLabel: "2 CSAs",
  drawSum: (pen, ports) => {
    const carry = pen.lit("fresh").as("carry");
    drawSpeculativeSum(pen, ports, ["low_sc_q", "low_ss_q"]);
    carry.wire(carry.register([162, LANES.sum, 22, 20], "carry_q"), ports.adder.control);
  },
  queuedSum: (frame, stage) =>
    2n * frame.read(queueStage("s_queue", stage)) +
    frame.read(`${queueStage("bit_queue", stage)}[0]`),
  lastStep: "÷ 2",
  exitSum: "SS + 2·SC",
};

const ROWS = { first: 108, second: 226, registers: 292, mux: 348, outputs: 404 };
/** The two halves of a carry-save bit, and how far from its column's middle each lies. */
const HALVES = [
  { role: "carry", name: "SC", dx: -PIN_PITCH, low: "low_sc_q", output: "sc_o", ofGuess: 1 },
  { role: "sum", name: "SS", dx: 0, low: "low_ss_q", output: "ss", ofGuess: 0 },
] as const;

type Half = (typeof HALVES)[number];

/** Column w is the second copy of the top column. */
function columnX(column: number, w: number): number {
  return 690 - (column * 480) / w;
}

function drawFirstRow(pen: Pen, second: FullAdder[], w: number): void {
  const carrying = pen.lit("fresh").as("carry");
  // The top carry waits in a register, and enters the next word at the right.
  const stored = carrying.register([columnX(w, w), 88, 28], "carry_q");
  stored.caption("to the next word", "top", { size: "small" });
  const entry = carrying.pin([790, 156]).caption("from the word before", "top", { size: "small" });
  carrying.wire(entry, at(second, 0).b.top);

  for (const bit of range(w)) {
    const roles = { c: "m", a: "carry", b: "y" } as const;
    const adder = drawFullAdder(pen.inside("first_row"), bit, [columnX(bit, w), ROWS.first], roles);
    adder.body.note(`bit ${bit}`, "right");
    adder.c.caption("qM", "top", { size: "small" });
    adder.a.caption("SC", "top", { size: "small" });
    adder.b.caption("xY", "top", { size: "small" });
    const sum = adder.send("sum", at(second, bit).a);
    const carry = adder.send("carry", bit === w - 1 ? stored : at(second, bit + 1).b);
    // Both copies of the top column take the same bits.
    if (bit === w - 1) pen.wire(sum.tap({ y: 164 }), at(second, w).a.top);
    if (bit === w - 2) pen.as("carry").wire(carry.tap({ y: 154 }), at(second, w).b.top);
  }
}

function drawOutputBit(pen: Pen, { role, name, dx, output }: Half, bit: number, x: number): Part {
  const value = pen.as(role).value([x + dx, ROWS.outputs, 22], `${output}[${bit}]`);
  return value.caption(name, "bottom", { size: "small" });
}

/** The second row's bits pass a register each; those of the two guesses meet in the multiplexer. */
function drawRegisters(fresh: Pen, second: FullAdder[], w: number): void {
  const [odd, even] = [columnX(w, w), columnX(w - 1, w)];
  const middle = (odd + even) / 2;
  const [width, muxX] = [2 * (even - odd) - 60, middle - PIN_PITCH / 2];
  const trueBit = fresh.number("select");
  const mux = fresh.mux([muxX, ROWS.mux, width, 24], (frame) => 1 - trueBit(frame), {
    facing: "down",
  });
  const late = fresh.as("select");
  const select = late.value([muxX - width / 2 - 44, ROWS.mux, 24], "select");
  late.wire(select.caption("the true bit", "bottom"), mux.control).dashed();

  for (const half of HALVES) {
    const { role, dx, low, ofGuess } = half;
    fresh.as(role).wire(mux, drawOutputBit(fresh, half, w - 1, middle));
    for (const [column, adder] of second.entries()) {
      const [x, guess] = [columnX(column, w), column - (w - 1)];
      const pen = guess < 0 ? fresh.as(role) : fresh.as(role).also(fresh.is("select", guess));
      const signal = guess < 0 ? `${low}[${column}]` : `${guessSignal(guess, 1, "q")}[${ofGuess}]`;
      const stored = pen.register([x + dx, ROWS.registers, 24], signal);
      adder.send(role, stored);
      pen.wire(stored, guess < 0 ? drawOutputBit(fresh, half, column, x) : mux);
    }
  }
}

export function carrySavePeFigure({ pes, sizes: { w } }: Ring): Figure {
  const caption =
    "Two rows of full adders (FA), and no carry runs along a row. Only the top bit of SS is " +
    "missing, and it enters in the second row: guessing it costs one full adder more.";
  return peFigure(pes, { caption, height: 448 }, (pen, pe) => {
    const { before, behind } = stageHeadings(pe, "add, with the top column twice", "select");
    pen.region(box(4, 4, 888, ROWS.registers - 8)).heading(before);
    pen.lit("fresh").region(box(4, ROWS.registers + 4, 888, 148));
    pen.heading([14, 426], behind, { anchor: "start" });

    const second = range(w + 1).map((column) => {
      const middle = [columnX(column, w), ROWS.second] as const;
      const roles = { c: "sum", a: "plain", b: "carry" } as const;
      const adder = drawFullAdder(pen.inside("second_row"), column, middle, roles);
      if (column < w - 1) adder.c.caption("SS", "left");
      else adder.c.caption("guess", "left", { role: "select" });
      return adder;
    });
    drawFirstRow(pen, second, w);
    drawRegisters(pen.lit("fresh"), second, w);
  });
}
