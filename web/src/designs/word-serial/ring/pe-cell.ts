// One PE of the ring figure. Y and M pass along its top; the sum is made below them.
import type { Frame } from "../../../scene/frame.ts";
import {
  bottom,
  box,
  centered,
  left,
  offset,
  right,
  route,
  top,
  viaY,
} from "../../../scene/geometry.ts";
import {
  bus,
  junction,
  litWhen,
  type Mark,
  readout,
  register,
  symbol,
  text,
  wire,
} from "../../../scene/marks.ts";
import { branchSignals, isWorking, outputTone, presentTask } from "../pe.ts";
import type { RingPe } from "./ring.ts";

export const CELL_WIDTH = 176;
export const LANES = { x: 16, y: 84, m: 116, sumIn: 190, sumOut: 276 };
export const ADDER_BOTTOM = 203;
export const REGISTER_TOP = 217;

const ADDER_TOP = 177;
const GATE_ROW = 156;

/** What a design's cell differs in. */
export interface CellStyle {
  /** What Y and M pass on their way through. */
  operandPath: "register" | "two registers" | "doubling register";
  adderLabel?: string;
  /** All that lies below the adder, up to the cell's right edge at `LANES.sumOut`. */
  sumMarks(pe: RingPe, origin: number): Mark[];
}

function laneMarks(pe: RingPe, origin: number, word: "y" | "m", style: CellStyle): Mark[] {
  const y = LANES[word];
  const incoming = { role: word, tone: litWhen(pe.signal("active_i")) };
  const stored = { role: word, tone: litWhen(pe.fresh) };
  const last = box(origin + 120, y - 11, 52, 22);
  const early = box(origin + 66, y - 11, 52, 22);
  if (style.operandPath === "two registers") {
    return [
      bus([[origin, y], left(early)], incoming),
      register(early, pe.own(`${word}_q`), stored),
      register(last, pe.own(`${word}_late_q`), {
        role: word,
        tone: litWhen(pe.own("tag_o.valid")),
      }),
    ];
  }
  const doubler = symbol("operator", centered([origin + 88, y], 30, 22), {
    label: "×2",
    ...incoming,
  });
  return [
    bus([[origin, y], left(last)], incoming),
    ...(style.operandPath === "doubling register" ? [doubler] : []),
    register(last, pe.own(`${word}_q`), stored),
  ];
}

function gateMarks(pe: RingPe, origin: number): Mark[] {
  const active = pe.signal("active_i");
  const working = litWhen(active);
  const [xGate, qGate] = [
    centered([origin + 46, GATE_ROW], 24, 20),
    centered([origin + 116, GATE_ROW], 24, 20),
  ];
  const [passesY, passesM] = [litWhen(active, pe.signal("x_i")), litWhen(active, pe.signal("q_i"))];
  const xBit = centered([origin + 16, 138], 22, 20);
  const qBit = centered([origin + 146, 140], 22, 20);
  const taking = { role: "x", tone: litWhen(pe.own("tag_i.first")) } as const;
  return [
    junction([origin + 16, LANES.x], taking),
    wire([[origin + 16, LANES.x], top(xBit)], taking),
    register(xBit, pe.signal("x_i"), { role: "x", tone: working }),
    text(offset(bottom(xBit), 0, 9), "x", { role: "x" }),
    wire(route(right(xBit), { x: origin + 40 }, top(xGate, 0.25)), {
      role: "x",
      tone: working,
      arrow: false,
    }),
    junction([origin + 52, LANES.y], { role: "y", tone: passesY }),
    bus([[origin + 52, LANES.y], top(xGate, 0.75)], { role: "y", tone: passesY, arrow: false }),
    symbol("and", xGate, { facing: "down", tone: passesY }),
    bus(route(bottom(xGate), { y: ADDER_TOP }), { role: "y", tone: passesY }),
    register(qBit, pe.signal("q_i"), { role: "quotient", tone: working }),
    text(offset(right(qBit), 9, 0), "q", { role: "quotient" }),
    wire(route(left(qBit), { x: origin + 122 }, top(qGate, 0.75)), {
      role: "quotient",
      tone: working,
      arrow: false,
    }),
    junction([origin + 58, LANES.m], { role: "m", tone: passesM }),
    bus(viaY([origin + 58, LANES.m], 136, top(qGate, 0.25)), {
      role: "m",
      tone: passesM,
      arrow: false,
    }),
    symbol("and", qGate, { facing: "down", tone: passesM }),
    bus(route(bottom(qGate), { y: ADDER_TOP }), { role: "m", tone: passesM }),
  ];
}

/** A register for the word, and one that keeps the carry for the next word. */
export function plainSumMarks(pe: RingPe, origin: number): Mark[] {
  const working = litWhen(pe.signal("active_i"));
  const word = box(origin + 14, REGISTER_TOP, 64, 22);
  const carry = box(origin + 112, REGISTER_TOP, 28, 22);
  return [
    bus([[origin + 46, ADDER_BOTTOM], top(word)], { role: "sum", tone: working }),
    register(word, pe.signal("word_o"), { role: "sum", tone: outputTone(pe, pe.sums) }),
    wire([[origin + 126, ADDER_BOTTOM], top(carry)], { role: "carry", tone: working }),
    register(carry, pe.signal("carry_o"), { role: "carry", tone: litWhen(pe.fresh) }),
    wire(route(right(carry), { x: origin + 160 }, { y: LANES.sumIn }, { x: origin + 137 }), {
      role: "carry",
      tone: working,
    }),
  ];
}

/** The shared low bits in the registers `lows`, both guesses, and the late multiplexer. */
export function speculativeSumMarks(pe: RingPe, origin: number, lows: string[]): Mark[] {
  const working = { role: "sum", tone: litWhen(pe.signal("active_i")) } as const;
  const fresh = litWhen(pe.fresh);
  const select = pe.signal("select_i");
  const mux = box(origin + 74, 249, 80, 15);
  const output = { role: "sum", tone: outputTone(pe, pe.sums), arrow: false } as const;
  const width = 62 / lows.length;
  const branches = branchSignals(pe, 1, "q").flatMap((signal, guess) => {
    const stored = box(mux.x + 40 * guess, REGISTER_TOP, 40, 22);
    const tone = litWhen(pe.fresh, (frame) => frame.number(select) === guess);
    return [
      wire(route([mux.x + 20 + 32 * guess, ADDER_BOTTOM], { y: REGISTER_TOP }), working),
      register(stored, signal, { role: "sum", tone, radix: "bin" }),
      wire(route(bottom(stored), { y: mux.y }), { role: "sum", tone }),
    ];
  });
  return [
    bus(route([origin + 46, ADDER_BOTTOM], { y: REGISTER_TOP }), working),
    ...lows.map((signal, position) =>
      register(box(origin + 10 + width * position, REGISTER_TOP, width, 22), signal, {
        role: "sum",
        tone: fresh,
      }),
    ),
    bus(
      route([origin + 46, REGISTER_TOP + 22], { y: LANES.sumOut }, { x: origin + CELL_WIDTH }),
      output,
    ),
    ...branches,
    symbol("mux", mux, {
      facing: "down",
      tone: fresh,
      choice: { of: 2, chosen: (frame) => frame.number(select) },
    }),
    wire(route(bottom(mux), { y: LANES.sumOut }), output),
    junction([origin + 114, LANES.sumOut], { role: "sum", tone: fresh }),
    wire(route([origin + 5, LANES.sumIn], { y: 257 }, offset(left(mux), 3, 0)), {
      role: "select",
      dashed: true,
      tone: fresh,
    }),
    readout(centered([origin + 24, 257], 20, 20), select, { role: "select", tone: fresh }),
  ];
}

function taskStatus(frame: Frame, pe: RingPe): string {
  if (!isWorking(frame, pe)) return "idle";
  const { iteration, word } = presentTask(frame, pe);
  return `i = ${iteration}, j = ${word}`;
}

export function cellMarks(pe: RingPe, origin: number, style: CellStyle): Mark[] {
  const tone = litWhen(pe.signal("active_i"));
  return [
    symbol("unit", box(origin, 36, CELL_WIDTH, 262), {
      tone,
      title: `Open PE ${pe.index}`,
      opens: { figure: "pe", part: String(pe.index) },
    }),
    text([origin + 23, 52], `PE ${pe.index}`, { anchor: "start", size: "heading" }),
    text([origin + 172, 52], (frame) => taskStatus(frame, pe), {
      anchor: "end",
      size: "small",
      tone,
    }),
    ...gateMarks(pe, origin),
    ...laneMarks(pe, origin, "y", style),
    ...laneMarks(pe, origin, "m", style),
    bus(route([origin, LANES.sumIn], { x: origin + 27 }), { role: "sum", tone }),
    symbol("adder", box(origin + 22, ADDER_TOP, 120, ADDER_BOTTOM - ADDER_TOP), {
      facing: "down",
      label: style.adderLabel ?? "+",
      tone,
    }),
    ...style.sumMarks(pe, origin),
  ];
}
