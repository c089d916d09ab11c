// One PE of the ring figure. Y and M pass along its top; the sum is made below them.
import type { Frame } from "../../../scene/frame.ts";
import { box } from "../../../scene/geometry.ts";
import type { Logic, Part, Wire } from "../../../scene/schematic/parts.ts";
import type { Pen } from "../../../scene/schematic/pen.ts";
import { isWorking, outputTone, penFor, presentTask } from "../pe.ts";
import { drawCarryLoop, drawGate, drawGuesses, drawOutline } from "../pe-cell.ts";
import type { RingPe } from "./ring.ts";

export const CELL_WIDTH = 176;
export const LANES = { x: 16, y: 84, m: 116, sum: 190, sumOut: 276 };
const REGISTER_ROW = 228;

export type Lane = "y" | "m" | "sum";

export interface Cell {
  pe: RingPe;
  /** The register for its bit of X. */
  x: Part;
  inputs: Record<Lane, Part>;
  outputs: Record<Lane, Part>;
}

/** What the part below the adder is joined to. */
export interface SumPorts {
  pe: RingPe;
  adder: Logic;
  incoming: Wire;
  /** On the cell's right edge. */
  exit: Part;
}

/** What a design's cell differs in. */
export interface CellStyle {
  /** What Y and M pass on their way through. */
  operandPath: "register" | "two registers" | "doubling register";
  adderLabel?: string;
  drawSum(pen: Pen, ports: SumPorts): void;
}

function drawLane(
  pen: Pen,
  word: "y" | "m",
  { operandPath }: CellStyle,
): { input: Part; line: Wire; output: Part } {
  const y = LANES[word];
  const isLate = operandPath === "two registers";
  const input = pen.pin([0, y]);
  const first = pen.lit("fresh").register([isLate ? 92 : 146, y, 52, 22], `${word}_q`);
  if (operandPath === "doubling register") pen.operator([88, y, 30, 22], "×2", { role: word });
  const output = isLate
    ? pen.lit("tag_o.valid").register([146, y, 52, 22], `${word}_late_q`)
    : first;
  return { input, line: pen.bus(input, first), output };
}

/** Returns the register for x. */
function drawGates(pen: Pen, adder: Logic, y: Wire, m: Wire): Part {
  const [passingY, passingM] = [pen.as("y").also("x_i"), pen.as("m").also("q_i")];
  const xGate = drawGate(passingY, [46, 156, 24, 20], 1, "down");
  const qGate = drawGate(passingM, [116, 156, 24, 20], 1, "down");
  const x = pen.as("x").register([16, 138, 22, 20], "x_i").caption("x", "bottom");
  const q = pen.as("quotient").register([146, 140, 22, 20], "q_i").caption("q", "right");
  pen.as("x").wire(x, xGate.a).arrow(false);
  pen.as("quotient").wire(q, qGate.b).arrow(false);
  passingY.bus(y, xGate.b).arrow(false);
  passingM.bus(m.tap({ x: 58 }), { y: 136 }, qGate.a).arrow(false);
  passingY.bus(xGate.out, adder);
  passingM.bus(qGate.out, adder);
  return x;
}

/** A register for the word, which is returned, and one that keeps the carry for the next word. */
export function drawPlainSum(pen: Pen, { pe, adder }: SumPorts): Part {
  const word = pen.register([46, REGISTER_ROW, 64, 22], "word_o", {
    tone: outputTone(pe, pe.sums),
  });
  const carry = pen.lit("fresh").as("carry").register([126, REGISTER_ROW, 28, 22], "carry_o");
  pen.bus(adder, word);
  drawCarryLoop(pen, adder, carry, 160);
  return word;
}

/** The shared low bits in the registers `lows`, and both guesses. Returns the chosen one's wire. */
export function drawSpeculativeSum(pen: Pen, ports: SumPorts, lows: string[]): Wire {
  const { pe, adder, incoming, exit } = ports;
  const [fresh, leaving] = [pen.lit("fresh"), pen.toned(outputTone(pe, pe.sums))];
  const row = box(10, REGISTER_ROW - 11, 62, 22);
  const width = row.width / lows.length;
  for (const [place, low] of lows.entries()) {
    fresh.register({ ...row, x: row.x + place * width, width }, low);
  }
  pen.bus(adder, pen.pin([46, row.y])).arrow();
  const word = leaving.bus(pen.pin([46, row.y + row.height]).bottom, exit);
  const { mux } = drawGuesses(pen, adder, { ...row, x: 74, width: 80 }, [114, 256.5, 80, 15], 1);
  const select = fresh
    .as("select")
    .wire(incoming.tap({ x: 5 }), mux.control)
    .dashed();
  select.value("select_i", { x: 24, width: 20, height: 20 });
  return leaving.wire(mux.out, word);
}

export function drawCell(origin: Pen, pe: RingPe, style: CellStyle): Cell {
  const pen = penFor(origin, pe);
  const status = (frame: Frame): string => {
    if (!isWorking(frame, pe)) return "idle";
    const { iteration, word } = presentTask(frame, pe);
    return `i = ${iteration}, j = ${word}`;
  };
  drawOutline(pen, pe, box(0, 36, CELL_WIDTH, 262));
  pen.heading([23, 52], `PE ${pe.index}`, { anchor: "start" });
  pen.note([172, 52], status, { anchor: "end", tone: pen.tone });

  const [y, m] = [drawLane(pen.as("y"), "y", style), drawLane(pen.as("m"), "m", style)];
  const adder = pen.adder([82, LANES.sum, 120, 26], {
    facing: "down",
    label: style.adderLabel ?? "+",
  });
  const [entry, exit] = [pen.pin([0, LANES.sum]), pen.pin([CELL_WIDTH, LANES.sumOut])];
  style.drawSum(pen, { pe, adder, incoming: pen.bus(entry, adder), exit });
  return {
    pe,
    x: drawGates(pen, adder, y.line, m.line),
    inputs: { y: y.input, m: m.input, sum: entry },
    outputs: { y: y.output, m: m.output, sum: exit },
  };
}
