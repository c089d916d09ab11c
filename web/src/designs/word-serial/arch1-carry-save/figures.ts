// The carry-save PE, down to its full adders.

import { range } from "../../../math/arrays.ts";
import type { Figure } from "../../../scene/figure.ts";
import type { Frame } from "../../../scene/frame.ts";
import {
  bottom,
  box,
  centered,
  left,
  offset,
  type Point,
  right,
  route,
  top,
} from "../../../scene/geometry.ts";
import {
  junction,
  litWhen,
  type Mark,
  readout,
  register,
  symbol,
  text,
  wire,
} from "../../../scene/marks.ts";
import {
  type AdderRow,
  fullAdderMarks,
  INPUT_RISE,
  outputWire,
  PIN_PITCH,
} from "../full-adder-marks.ts";
import { isWorking, latestTask, presentTask } from "../pe.ts";
import { peFigure } from "../pe-marks.ts";
import { LANES, speculativeSumMarks } from "../ring/pe-cell.ts";
import { queueStage, type Ring, type RingPe } from "../ring/ring.ts";
import type { RingStyle } from "../ring/ring-figure.ts";

export const STYLE: RingStyle = {
  operandPath: "register",
  adderLabel: "2 CSAs",
  sumMarks: (pe, origin) => {
    const look = { role: "carry", tone: litWhen(pe.fresh) } as const;
    const carry = centered([origin + 162, LANES.sumIn], 22, 20);
    return [
      ...speculativeSumMarks(pe, origin, [pe.own("low_sc_q"), pe.own("low_ss_q")]),
      register(carry, pe.own("carry_q"), look),
      wire(route(left(carry), { x: origin + 137 }), look),
    ];
  },
  queuedSum: (frame, stage) =>
    2n * frame.read(queueStage("s_queue", stage)) +
    frame.read(`${queueStage("bit_queue", stage)}[0]`),
  lastStep: "÷ 2",
  exitSum: "SS + 2·SC",
};

const RIGHT_COLUMN = 690;
const ROWS = { first: 108, second: 226, registers: 292, mux: 336, outputs: 404 };

/** Column w is the second copy of the top column. */
function columnX(column: number, w: number): number {
  return RIGHT_COLUMN - (column * 480) / w;
}

function rowsOf(pe: RingPe): Record<"first" | "second", AdderRow> {
  const active = pe.signal("active_i");
  return {
    first: { instance: pe.own("first_row"), active, roles: ["m", "carry", "y"] },
    second: { instance: pe.own("second_row"), active, roles: ["sum", "plain", "carry"] },
  };
}

function firstRowMarks(pe: RingPe, bit: number, w: number): Mark[] {
  const { first } = rowsOf(pe);
  const at: Point = [columnX(bit, w), ROWS.first];
  const inputTop = ROWS.second - INPUT_RISE - 10;
  const names = ["qM", "SC", "xY"].map((name, pin) =>
    text(offset(at, (pin - 1) * PIN_PITCH, -60), name, { size: "small", role: first.roles[pin] }),
  );
  const isTop = bit === w - 1;
  const carryTo: Point = isTop ? [columnX(w, w), 100] : [columnX(bit + 1, w) + PIN_PITCH, inputTop];
  return [
    ...names,
    ...fullAdderMarks(first, bit, at),
    text(offset(at, 44, 0), `bit ${bit}`, { anchor: "start", size: "small" }),
    outputWire(first, bit, at, "sum", [at[0], inputTop]),
    outputWire(first, bit, at, "carry", carryTo),
  ];
}

/** The first row's top carry waits in a register, and enters the next word at the right. */
function wordCarryMarks(pe: RingPe, w: number): Mark[] {
  const look = { role: "carry", tone: litWhen(pe.fresh) } as const;
  const x = columnX(w, w);
  const entry: Point = [RIGHT_COLUMN + PIN_PITCH, ROWS.second - INPUT_RISE - 10];
  return [
    register(centered([x, 88], 28, 24), pe.own("carry_q"), look),
    text([x, 62], "to the next word", { size: "small", role: "carry" }),
    wire(route([790, 156], { x: entry[0] }, entry), look),
    text([796, 148], "from the", { anchor: "start", size: "small", role: "carry" }),
    text([796, 164], "word before", { anchor: "start", size: "small", role: "carry" }),
  ];
}

function secondRowMarks(pe: RingPe, column: number, w: number): Mark[] {
  const { second } = rowsOf(pe);
  const x = columnX(column, w);
  const at: Point = [x, ROWS.second];
  const guess = column - (w - 1);
  const isGuess = guess >= 0;
  const isUsed = (frame: Frame): boolean => !isGuess || frame.number(pe.own("select")) === guess;
  const tone = litWhen(pe.fresh, isUsed);
  const pair = guess === 0 ? "even_q" : "odd_q";
  const stores = [
    { role: "carry", x: x - PIN_PITCH, signal: isGuess ? `${pair}[1]` : `low_sc_q[${column}]` },
    { role: "sum", x, signal: isGuess ? `${pair}[0]` : `low_ss_q[${column}]` },
  ] as const;
  return [
    ...fullAdderMarks(second, column, at),
    text(offset(at, -40, -INPUT_RISE), isGuess ? "guess" : "SS", {
      anchor: "end",
      role: isGuess ? "select" : "sum",
    }),
    ...stores.flatMap(({ role, x: storeX, signal }) => {
      const stored = centered([storeX, ROWS.registers], 24);
      return [
        outputWire(second, column, at, role, top(stored)),
        register(stored, pe.own(signal), { role, tone }),
        wire(route(bottom(stored), { y: isGuess ? ROWS.mux : ROWS.outputs - 11 }), { role, tone }),
      ];
    }),
  ];
}

function outputBitMarks(pe: RingPe, bit: number, x: number): Mark[] {
  const tone = litWhen(pe.fresh);
  return [
    readout(centered([x - PIN_PITCH, ROWS.outputs], 22), pe.own(`sc_o[${bit}]`), {
      role: "carry",
      tone,
    }),
    readout(centered([x, ROWS.outputs], 22), pe.own(`ss[${bit}]`), { role: "sum", tone }),
    text([x - PIN_PITCH, ROWS.outputs + 23], "SC", { size: "small", role: "carry" }),
    text([x, ROWS.outputs + 23], "SS", { size: "small", role: "sum" }),
  ];
}

function selectMarks(pe: RingPe, w: number): Mark[] {
  const tone = litWhen(pe.fresh);
  const [odd, even] = [columnX(w, w), columnX(w - 1, w)];
  const middle = (odd + even) / 2;
  const mux = centered([middle - PIN_PITCH / 2, ROWS.mux + 12], 2 * (even - odd) - 60, 24);
  const select = centered([mux.x - 44, ROWS.mux + 12], 24, 22);
  const copied = ROWS.second - INPUT_RISE - 10;
  const working = litWhen(pe.signal("active_i"));
  return [
    junction([even, 164], { role: "sum", tone: working }),
    wire(route([even, 164], { x: odd }, { y: copied }), { role: "sum", tone: working }),
    junction([even + PIN_PITCH, 154], { role: "carry", tone: working }),
    wire(route([even + PIN_PITCH, 154], { x: odd + PIN_PITCH }, { y: copied }), {
      role: "carry",
      tone: working,
    }),
    symbol("mux", mux, {
      facing: "down",
      tone,
      choice: { of: 2, chosen: (frame) => 1 - frame.number(pe.own("select")) },
    }),
    readout(select, pe.own("select"), { role: "select", tone }),
    text(offset(bottom(select), 0, 13), "the true bit", { role: "select" }),
    wire([right(select), offset(left(mux), 5, 0)], { role: "select", dashed: true, tone }),
    wire(route([middle - PIN_PITCH, ROWS.mux + 24], { y: ROWS.outputs - 11 }), {
      role: "carry",
      tone,
    }),
    wire(route([middle, ROWS.mux + 24], { y: ROWS.outputs - 11 }), { role: "sum", tone }),
    ...outputBitMarks(pe, w - 1, middle),
  ];
}

function headingMarks(pe: RingPe): Mark[] {
  const adding = (frame: Frame): string => {
    if (!isWorking(frame, pe)) return "No task in this cycle";
    const { iteration, word } = presentTask(frame, pe);
    return `Iteration ${iteration}, word ${word}: add, with the top column twice`;
  };
  const selecting = (frame: Frame): string => {
    if (!frame.isHigh(pe.fresh)) return "No fresh sum";
    const { iteration, word } = latestTask(frame, pe);
    return `i = ${iteration}, word ${word}: select`;
  };
  return [
    symbol("region", box(4, 4, 888, ROWS.registers - 8), { tone: litWhen(pe.signal("active_i")) }),
    symbol("region", box(4, ROWS.registers + 4, 888, 148), { tone: litWhen(pe.fresh) }),
    text([16, 22], adding, { anchor: "start", size: "heading" }),
    text([16, 426], selecting, { anchor: "start", size: "heading" }),
  ];
}

export function carrySavePeFigure({ pes, sizes: { w } }: Ring): Figure {
  const caption =
    "Two rows of full adders (FA), and no carry runs along a row. Only the top bit of SS is " +
    "missing, and it enters in the second row: guessing it costs one full adder more.";
  return peFigure(pes, { caption, height: 448 }, (pe) => [
    ...headingMarks(pe),
    ...range(w).flatMap((bit) => firstRowMarks(pe, bit, w)),
    ...wordCarryMarks(pe, w),
    ...range(w + 1).flatMap((column) => secondRowMarks(pe, column, w)),
    ...range(w - 1).flatMap((bit) => outputBitMarks(pe, bit, columnX(bit, w))),
    ...selectMarks(pe, w),
  ]);
}
