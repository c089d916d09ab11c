// What the insides of the PEs share. Data flows to the right: from the inputs through the adder
// into the registers, and a cycle later on to the outputs.
import { at, range } from "../../math/arrays.ts";
import type { Figure } from "../../scene/figure.ts";
import type { Frame, Live } from "../../scene/frame.ts";
import { box } from "../../scene/geometry.ts";
import type { Role } from "../../scene/marks.ts";
import type { Logic, Part, Wire } from "../../scene/schematic/parts.ts";
import { type Pen, schematic } from "../../scene/schematic/pen.ts";
import { LEGEND } from "./common.ts";
import {
  guessSignal,
  isWorking,
  iterationOf,
  latestTask,
  outputTone,
  type Pe,
  penFor,
  presentTask,
} from "./pe.ts";
import { drawGate, PRODUCTS } from "./pe-cell.ts";

export const REGISTER_X = 566;
export const OUTPUT_X = 838;
export const ROWS = { y: 96, m: 186, third: 258, s: 322, carry: 171, word: 316, back: 388 };

export interface Addition {
  adder: Logic;
  /** Two of its inputs, to which wires come back. */
  q: Part;
  s: Part;
}

export function drawInput(pen: Pen, y: number, label: Live<string>, signal: string): Part {
  return pen.value([106, y, 92], signal).caption(label, "left");
}

/** The inputs, the gates and the adder. */
export function drawAddition(
  pen: Pen,
  digitBits: number,
  wordIndex: (frame: Frame) => number | string,
  sumLabel: string,
): Addition {
  const adder = pen.adder(box(312, 58, 50, 296));
  const bits = PRODUCTS.map(({ word, name, bit, bitRole }) => {
    const y = ROWS[word];
    const passing = pen.as(word).also(`${bit}_i`);
    const gate = drawGate(passing, [188, y, 32, 44], digitBits, "right");
    const input = drawInput(pen.as(bitRole), y - 14, bit, `${bit}_i`);
    const wordName = (frame: Frame): string => `${name}^{(${wordIndex(frame)})}`;
    pen.as(bitRole).wire(input, gate);
    passing.bus(drawInput(pen.as(word), y + 14, wordName, `${word}_i`), gate);
    const product = passing.bus(gate.out, adder).value(bit + word, { x: 256, width: 88 });
    product.caption(`${bit}·${name}`);
    return input;
  });
  const s = drawInput(pen, ROWS.s, sumLabel, "s_i");
  pen.bus(s, adder);
  return { adder, q: at(bits, 1), s };
}

/** What makes q from a few low bits, which stand in a column at `x`. It flows to the left. */
export function drawQuotient(
  pen: Pen,
  logic: Logic,
  q: Part,
  x: number,
  inputs: [label: string, signal: string, role: Role][],
): void {
  for (const [row, [label, signal, role]] of inputs.entries()) {
    const y = ROWS.third + 23 * (row - (inputs.length - 1) / 2);
    pen.as(role).wire(pen.as(role).value([x, y, 26, 20], signal).note(label, "right"), logic);
  }
  pen.as("quotient").wire(logic.out, { x: 12 }, { y: ROWS.m - 42 }, q.top);
}

/** The gate that picks q from one bit of x·Y and of S. */
export function drawParity(pen: Pen, q: Part, bit: number, instance?: string): void {
  const title = "q = 1 if the sum would be odd";
  const gate = pen.gate("xor", [120, ROWS.third, 36, 40], { facing: "left", title, instance });
  drawQuotient(pen, gate, q, 200, [
    [`bit ${bit} of x·Y`, `xy[${bit}]`, "y"],
    [`bit ${bit} of S`, `s_i[${bit}]`, "sum"],
  ]);
}

export function drawOutput(pen: Pen, pe: Pe, kind: "word" | "carry", label: Live<string>): Part {
  const look = kind === "word" ? pen : pen.as("carry");
  const tone = outputTone(pe, kind === "word" ? pe.sums : pe.carries);
  return look.value([OUTPUT_X, ROWS[kind], 92, 24], `${kind}_o`, { tone }).caption(label);
}

/** The sum for every value of the missing bits, each through a register into the multiplexer. */
function drawGuesses(pen: Pen, adder: Logic, mux: Logic, digitBits: number): void {
  const count = 2 ** digitBits;
  const rowOf = (guess: number): number => mux.box.y + ((guess + 0.5) * mux.box.height) / count;
  let branch: Wire | undefined;
  for (const guess of range(count)) {
    const chosen = pen.lit("fresh", pen.is("select_i", guess));
    const place = [REGISTER_X, rowOf(guess), 76, 26] as const;
    const stored = chosen.register(place, guessSignal(guess, digitBits, "q"), { radix: "bin" });
    if (branch) {
      const fork = branch.tap({ x: 380, y: rowOf(guess - 1) });
      branch = pen.wire(fork, { y: rowOf(guess) }, stored);
      pen.operator([412, rowOf(guess), 30], `+${guess}`);
    } else {
      branch = pen.wire(adder, stored);
      stored.note(`carry, top ${digitBits === 1 ? "bit" : "bits"}`, "top");
    }
    branch
      .value(guessSignal(guess, digitBits, "d"), { x: 474, width: 56, radix: "bin" })
      .caption(`if it is ${guess.toString(2).padStart(digitBits, "0")}`, "top", { role: "select" });
    chosen.wire(stored, mux.input(guess));
  }
}

/** The right half of a speculative PE. `source` says where the true bits come from. */
export function drawSpeculation(
  pen: Pen,
  { adder, word, carry }: { adder: Logic; word: Part; carry: Part },
  { w, digitBits, source }: { w: number; digitBits: number; source: Live<string> },
): void {
  const fresh = pen.lit("fresh");
  const shared = w - digitBits;
  const topBits = digitBits === 1 ? "top bit" : "top bits";
  const mux = fresh.mux([681, ROWS.carry, 34, 192], "select_i", {
    inputs: 2 ** digitBits,
    title: "The late select",
  });
  drawGuesses(pen, adder, mux, digitBits);

  const low = fresh.register([REGISTER_X, ROWS.word, 92, 26], "low_q");
  const lowBits = pen.bus(adder, low).value("low_d", { x: 440, width: 92 });
  lowBits.caption(shared === 1 ? "low bit, shared" : `low ${shared} bits, shared`);
  const chosen = fresh.as("carry").wire(mux.out, carry);
  const whole = fresh.bus(low, word);
  fresh
    .wire(chosen.tap({ x: 728 }), whole.tap({ x: 728 }))
    .arrow()
    .note(topBits);

  const late = fresh.as("select");
  late.wire(late.value([OUTPUT_X, 58, 32], "select_i", { radix: "bin" }), mux.control).dashed();
  late.label([OUTPUT_X + 46, 82], `the true ${topBits}:`, { anchor: "end" });
  late.label([OUTPUT_X + 46, 100], source, { anchor: "end" });
}

/** The headings of a PE's two stages: the task that it adds, and the one that it delivers. */
export function stageHeadings(
  pe: Pe,
  adding: string,
  delivering: string,
): Record<"before" | "behind", Live<string>> {
  return {
    before: (frame) => {
      if (!isWorking(frame, pe)) return "No task in this cycle";
      const task = presentTask(frame, pe);
      return `Iteration ${iterationOf(pe, task)}, word ${task.word}: ${adding}`;
    },
    behind: (frame) => {
      if (!frame.isHigh(pe.fresh)) return "No fresh sum";
      const task = latestTask(frame, pe);
      return `i = ${iterationOf(pe, task)}, word ${task.word}: ${delivering}`;
    },
  };
}

/** Two washes, before and behind the registers. */
export function drawStages(pen: Pen, pe: Pe, adding: string, delivering: string): void {
  const { before, behind } = stageHeadings(pe, adding, delivering);
  pen.region(box(4, 6, REGISTER_X - 8, 362)).heading(before);
  pen
    .lit("fresh")
    .region(box(REGISTER_X + 4, 6, 322, 362))
    .heading(behind);
}

export function peFigure<Element extends Pe>(
  pes: readonly Element[],
  { caption, height }: { caption: string; height: number },
  draw: (pen: Pen, pe: Element) => void,
  label: (pe: Element) => string = ({ index }) => `PE ${index}`,
): Figure {
  return {
    id: "pe",
    title: "Inside a PE",
    caption,
    legend: LEGEND,
    parts: {
      label: "PE",
      choices: pes.map((pe) => ({ id: String(pe.index), label: label(pe) })),
      initial: String(Math.min(1, pes.length - 1)),
    },
    draw: (part) => {
      const pe = at(pes, Number(part));
      return schematic(box(0, 0, 896, height), (pen) => draw(penFor(pen, pe), pe));
    },
  };
}
