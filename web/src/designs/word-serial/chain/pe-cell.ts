// One PE of the pipeline figure, flowing downwards, with the flip-flops that bring it x and q.
import type { Frame } from "../../../scene/frame.ts";
import { box } from "../../../scene/geometry.ts";
import type { Logic, Output, Part, Wire } from "../../../scene/schematic/parts.ts";
import type { Pen } from "../../../scene/schematic/pen.ts";
import { isWorking, iterationOf, outputTone, penFor, presentTask } from "../pe.ts";
import {
  drawCarryLoop,
  drawGate,
  drawGuesses,
  drawOutline,
  PRODUCTS,
  type ProductKind,
} from "../pe-cell.ts";
import type { Chain, ChainPe } from "./chain.ts";

/** Where x and q run from PE to PE, and where they turn down into one. */
export const BIT_LINES = { x: { x: 16, y: 20 }, q: { x: 112, y: 52 } };
const REGISTER_ROW = 238;

export interface Cell {
  pe: ChainPe;
  adder: Logic;
  /** The register with the low bits of its word, and the one that keeps its last sum. */
  low: Part;
  collected: Part;
  /** Where x and q come from, and their wires into the PE. */
  bits: Record<"x" | "q", { source: Part; line: Wire }>;
  /** Of a PE that guesses: its multiplexer, and the wire out of it. */
  late?: { mux: Logic; chosen: Wire };
}

/** PE 0 takes x from X and makes q itself; the others have them from the PE before. */
function drawBitSource(pen: Pen, pe: ChainPe, bit: "x" | "q", chain: Chain): Part {
  const { y } = BIT_LINES[bit];
  if (pe.type !== "D") return pen.register([-22, y, 26], `/${bit}_shift_q[${pe.index}]`);
  if (bit === "x") {
    const x = pen.lit("/feed").register([-108, y, 120], "/operands.x_q");
    return x.caption("X", "left").note("shifts right");
  }
  const [maker, place] = [pen.inside(`/${chain.quotientUnit}`), [55, y, 46, 24] as const];
  if (chain.digitBits === 1) return maker.gate("xor", place, { title: "q = (x·Y + S) mod 2" });
  return maker.block(place, "mod 4", { title: "q = −(x·Y + S)·M mod 4" });
}

/** A stored word, times one bit or digit. */
function drawProduct(
  pen: Pen,
  pe: ChainPe,
  adder: Logic,
  { word, name, bit, bitRole }: ProductKind,
  chain: Chain,
): { source: Part; line: Wire; product: Wire } {
  const { x } = BIT_LINES[bit];
  const passing = pen.as(word).also(`${bit}_i`);
  const stored = passing.register([x + 50, 112], `${word}_i`, { tone: "normal" });
  const gate = drawGate(passing, [x + 43, 152], chain.digitBits, "down");
  const source = drawBitSource(pen.as(bitRole), pe, bit, chain);
  const line = pen.as(bitRole).wire(source, { x }, { y: 133 }, gate.a).arrow(false);
  passing.bus(stored.caption(`${name}^{(${pe.index})}`), gate.b).arrow(false);
  return { source, line, product: passing.bus(gate.out, adder) };
}

/** q comes from the lowest bit or digit of x·Y and of S. */
function drawQuotientInputs(pen: Pen, logic: Part, xy: Output, s: Output, chain: Chain): void {
  pen.as("y").wire(xy, { x: -6 }, logic.port("left", 0.8));
  pen.wire(s, { x: -16 }, logic.port("left", 0.2));
  pen.note([-22, 80], `${chain.digitBits === 1 ? "bit" : "digit"} 0 of S`, { anchor: "end" });
  pen.note([-22, 96], "and of x·Y", { anchor: "end" });
}

function drawLateSelect(pen: Pen, adder: Logic, word: Part, digitBits: number): Cell["late"] {
  const row = box(108, REGISTER_ROW - 12, 84, 24);
  const { mux, registers } = drawGuesses(pen, adder, row, [150, 284, 84, 20], digitBits);
  if (digitBits === 1) {
    for (const [guess, stored] of registers.entries()) {
      stored.note(`if ${guess}`, "bottom", { along: guess ? 0.86 : 0.14, role: "select" });
    }
  }
  return { mux, chosen: pen.lit("fresh").wire(mux.out, { y: 306 }, word.port("top", 0.79)) };
}

/** The tail has one branch: its own carry is the bit that it shifts in. */
function drawTailCarry(pen: Pen, pe: ChainPe, adder: Logic): undefined {
  const tone = outputTone(pe, pe.carries);
  const stored = pen.as("carry").register([139, REGISTER_ROW, 30], "carry_q", { tone });
  drawCarryLoop(pen, adder, stored, 192);
  pen.note([146, 267], "its carry tops");
  pen.note([146, 284], "the next S");
}

export function drawCell(origin: Pen, pe: ChainPe, chain: Chain): Cell {
  const { index, type } = pe;
  const pen = penFor(origin, pe);
  const status = (frame: Frame): string =>
    isWorking(frame, pe) ? `i = ${iterationOf(pe, presentTask(frame, pe))}` : "idle";
  drawOutline(pen, pe, box(2, 74, 200, 278));
  pen.heading([196, 322], `PE ${index} (${type})`, { anchor: "end" });
  pen.label([196, 340], status, { anchor: "end", role: "plain", tone: pen.tone });

  const adder = pen.adder(box(36, 176, 140, 30), { facing: "down" });
  const x = drawProduct(pen, pe, adder, PRODUCTS[0], chain);
  const q = drawProduct(pen, pe, adder, PRODUCTS[1], chain);
  const low = pen.lit("fresh").register([70, REGISTER_ROW, 68], type === "F" ? "word_q" : "low_q");
  const word = pen.value([70, 330, 76], "word_o", { tone: outputTone(pe, pe.sums) });
  pen.bus(adder, low);
  pen.lit("fresh").bus(low, word.caption(`S^{(${index})}`, "top", { along: 0.24 }));
  const back = pen.bus(word, { x: 16 }, { y: 198 }, adder);
  back.note(`÷ ${2 ** chain.digitBits}`, { y: 274 });
  const late =
    type === "F"
      ? drawTailCarry(pen, pe, adder)
      : drawLateSelect(pen, adder, word, chain.digitBits);

  if (type === "D") {
    const iteration = (frame: Frame): string =>
      frame.isHigh("feed") ? `x_{${frame.number("control.iteration_q")}}` : "x";
    x.line.label(iteration, { x: -18 });
    q.line.value(`/${chain.quotientUnit}.q_o`, { x: 93, width: 22, height: 20 });
    pen.as("quotient").label([134, 41], "q");
    drawQuotientInputs(pen, q.source, x.product.tap({ y: 167 }), back.tap({ y: 198 }), chain);
  }

  const collecting = pen.lit(`/collect[${index}]`);
  const collected = collecting.register([70, 378, 76], `/collected_q[${index}]`);
  collecting.bus(word, collected.note("last sum", "right"));
  return { pe, adder, low, collected, bits: { x, q }, late };
}
