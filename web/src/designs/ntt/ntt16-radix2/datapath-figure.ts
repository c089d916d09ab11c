// The two memories and the one butterfly unit, flowing to the right.

import { range } from "../../../math/arrays.ts";
import { type Figure, wholeDiagram } from "../../../scene/figure.ts";
import type { Frame, Live } from "../../../scene/frame.ts";
import {
  acrossThen,
  alongThen,
  bottom,
  box,
  centered,
  left,
  offset,
  type Point,
  right,
  route,
  top,
  viaX,
} from "../../../scene/geometry.ts";
import {
  bus,
  junction,
  litWhen,
  type Mark,
  readout,
  register,
  symbol,
  type Tone,
  text,
} from "../../../scene/marks.ts";
import type { Field } from "../field.ts";
import { powerLabel } from "../twiddles.ts";
import {
  bankOf,
  holdsButterfly,
  type MemoryName,
  memoryWord,
  opIn,
  POINTS,
  positionsIn,
  type Ticket,
  transformOf,
} from "./hardware.ts";
import { exponentIn } from "./story.ts";

const MEMORY_LEFT = 26;
const MEMORY_RIGHT = 222;
const MEMORY_TOPS = { x: 22, y: 224 };
const A_ROW = 92;
const B_ROW = 176;
const RETURN_ROW = 4;
const RETURN_COLUMN = 4;
/** Where the write-back wire enters a memory, below its top. */
const WRITE_PORT = 96;
const FIRST_REGISTER_X = 508;
const SECOND_REGISTER_X = 696;

function isBusy(ticket: Ticket): (frame: Frame) => boolean {
  return (frame) => !["OP_NONE", "OP_CARRY"].includes(opIn(frame, ticket));
}

function multiplies(...ops: string[]): Live<Tone> {
  return litWhen((frame) => ops.includes(opIn(frame, "multiply_q")));
}

function cellTone(frame: Frame, memory: MemoryName, position: number): Tone {
  const ram = `${memory}_memory.bank[${bankOf(position)}].ram`;
  const isAddressed = (enable: string, address: string): boolean =>
    frame.isHigh(`${ram}.${enable}`) && frame.number(`${ram}.${address}`) === position >> 1;
  if (isAddressed("we_i", "waddr_i")) return "active";
  return isAddressed("re_i", "raddr_i") ? "near" : "normal";
}

/** Both memories' write wires leave the common one level with X's port. */
const WRITE_FORK: Point = [RETURN_COLUMN, MEMORY_TOPS.x + WRITE_PORT];

function memoryMarks(memory: MemoryName): Mark[] {
  const y = MEMORY_TOPS[memory];
  const cells = range(POINTS).flatMap((position) => {
    const cell = box(
      MEMORY_LEFT + 24 + bankOf(position) * 96,
      y + 26 + (position >> 1) * 20,
      70,
      19,
    );
    return [
      text(offset(left(cell), -4, 0), String(position), { anchor: "end", size: "small" }),
      readout(cell, memoryWord(memory, position), {
        look: "cell",
        role: memory,
        tone: (frame) => cellTone(frame, memory, position),
      }),
    ];
  });
  const frame = box(MEMORY_LEFT, y, MEMORY_RIGHT - MEMORY_LEFT, 192);
  const heading = `Memory ${memory.toUpperCase()}`;
  return [
    symbol("unit", frame),
    text([MEMORY_LEFT + 8, y + 14], heading, { anchor: "start", size: "heading", role: memory }),
    text([MEMORY_RIGHT - 8, y + 14], "two banks", { anchor: "end", size: "small" }),
    bus(memory === "x" ? [WRITE_FORK, left(frame)] : alongThen(WRITE_FORK, left(frame)), {
      role: "sum",
      tone: litWhen(`${memory}_memory.we_b_i`, isBusy("write_q")),
    }),
    ...cells,
  ];
}

function stageMarks(ticket: Ticket, title: string, from: number, to: number): Mark[] {
  const tone = litWhen(isBusy(ticket));
  const positions = (frame: Frame): string => {
    if (!isBusy(ticket)(frame)) return "empty";
    const [a, b] = positionsIn(frame, ticket);
    return transformOf(opIn(frame, ticket)) ? `[${a}] and [${b}]` : `[${b}]`;
  };
  return [
    symbol("region", box(from + 3, 22, to - from - 6, 196), { tone }),
    text([(from + to) / 2, 36], title, { size: "heading" }),
    text([(from + to) / 2, 54], positions, { size: "small", tone }),
  ];
}

function operandMarks(): Mark[] {
  const mux = box(268, A_ROW - 42, 24, 168);
  const fromX = multiplies("OP_FORWARD_X");
  const fromY = multiplies("OP_FORWARD_Y", "OP_INVERSE", "OP_POINTWISE", "OP_SCALE");
  const chosen = (frame: Frame): number => (opIn(frame, "multiply_q") === "OP_FORWARD_X" ? 0 : 1);
  return [
    bus([[MEMORY_RIGHT, A_ROW], left(mux, 0.25)], { role: "x", tone: fromX }),
    bus(viaX([MEMORY_RIGHT, 290], 248, left(mux, 0.75)), { role: "y", tone: fromY }),
    symbol("mux", mux, { tone: litWhen(isBusy("multiply_q")), choice: { of: 2, chosen } }),
  ];
}

/** What multiplies b: a twiddle, X's spectrum or the inverse of 16. */
function factorMarks(): Mark[] {
  const mux = centered([424, 278], 132, 22);
  const rom = centered([424, 326], 76, 26);
  const busy = litWhen(isBusy("multiply_q"));
  const twiddling = litWhen(holdsButterfly("multiply_q"));
  const chosen = (frame: Frame): number =>
    ({ OP_POINTWISE: 0, OP_SCALE: 2 })[opIn(frame, "multiply_q")] ?? 1;
  const name = (frame: Frame): string =>
    [`X[${frame.number("multiply_q.b")}]`, powerLabel(exponentIn(frame)), "16^{−1}"][
      chosen(frame)
    ] ?? "";
  return [
    bus(route([MEMORY_RIGHT, 200], { x: 236 }, { y: 308 }, { x: 380 }, bottom(mux, 1 / 6)), {
      role: "x",
      tone: multiplies("OP_POINTWISE"),
    }),
    symbol("block", rom, { label: "ω^{k} ROM", role: "twiddle", tone: twiddling }),
    bus([top(rom), bottom(mux)], { role: "twiddle", tone: twiddling }),
    text([504, 308], "16^{−1}", { role: "twiddle" }),
    bus(acrossThen([484, 308], bottom(mux, 5 / 6)), {
      role: "twiddle",
      tone: multiplies("OP_SCALE"),
    }),
    symbol("mux", mux, { facing: "up", tone: busy, choice: { of: 3, chosen } }),
    bus([top(mux), [424, B_ROW + 17]], { role: "twiddle", tone: busy }),
    readout(centered([424, 242], 76, 22), "butterfly.w_i", { role: "twiddle", tone: busy }),
    text([468, 242], name, { anchor: "start", role: "twiddle", tone: busy }),
  ];
}

function unitMarks({ primeLabel }: Field): Mark[] {
  const multiplying = litWhen(isBusy("multiply_q"));
  const reducing = litWhen(isBusy("reduce_q"));
  const writing = litWhen(isBusy("write_q"));
  const adding = litWhen(holdsButterfly("write_q"));
  const times = centered([424, B_ROW], 34);
  const reducer = centered([606, B_ROW], 62, 34);
  const [plus, minus] = [centered([790, A_ROW], 30), centered([790, B_ROW], 30)];
  const stored = (x: number, y: number, name: string, tone: Live<Tone>): Mark =>
    register(centered([x, y], 76, 26), `butterfly.${name}`, { role: "sum", tone });
  const link = (from: number, to: number, y: number, tone: Live<Tone>): Mark =>
    bus(
      [
        [from, y],
        [to, y],
      ],
      { role: "sum", tone },
    );

  return [
    link(292, 470, A_ROW, litWhen(holdsButterfly("multiply_q"))),
    link(292, 407, B_ROW, multiplying),
    ...(["a", "b"] as const).flatMap((name) => {
      const y = name === "a" ? A_ROW : B_ROW;
      const tone = name === "a" ? litWhen(holdsButterfly("multiply_q")) : multiplying;
      return [
        text([346, y - 21], name),
        readout(centered([346, y], 76, 22), `butterfly.${name}_i`, { role: "sum", tone }),
      ];
    }),
    symbol("operator", times, { label: "×", tone: multiplying }),
    link(441, 470, B_ROW, multiplying),
    stored(FIRST_REGISTER_X, A_ROW, "a_reduce_q", litWhen(holdsButterfly("reduce_q"))),
    stored(FIRST_REGISTER_X, B_ROW, "product_q", reducing),
    link(546, 658, A_ROW, litWhen(holdsButterfly("reduce_q"))),
    link(546, 575, B_ROW, reducing),
    symbol("block", reducer, { label: "mod p", tone: reducing, title: "Shifts and adds only" }),
    text([602, B_ROW + 30], `p = ${primeLabel}`, { size: "small" }),
    link(637, 658, B_ROW, reducing),
    stored(SECOND_REGISTER_X, A_ROW, "a_add_q", adding),
    stored(SECOND_REGISTER_X, B_ROW, "residue_q", writing),
    link(734, 775, A_ROW, adding),
    link(734, 775, B_ROW, writing),
    bus([[744, A_ROW], offset(top(minus), -7, 1)], { role: "sum", tone: adding }),
    bus([[744, B_ROW], offset(bottom(plus), -7, -1)], { role: "sum", tone: adding }),
    junction([744, A_ROW], { role: "sum", tone: adding }),
    junction([744, B_ROW], { role: "sum", tone: adding }),
    symbol("operator", plus, { label: "+", tone: adding }),
    symbol("operator", minus, { label: "−", tone: adding }),
    bus(route(right(plus), { x: 904 }), { role: "sum", tone: adding, arrow: false }),
    junction([904, A_ROW], { role: "sum", tone: writing }),
    junction(WRITE_FORK, { role: "sum", tone: writing }),
    bus(route(right(minus), { x: 904 }, { y: RETURN_ROW }, { x: RETURN_COLUMN }, WRITE_FORK), {
      role: "sum",
      tone: writing,
      arrow: false,
    }),
    readout(centered([850, A_ROW], 76, 22), "wdata_a", { role: "sum", tone: adding }),
    readout(centered([850, B_ROW], 76, 22), "wdata_b", { role: "sum", tone: writing }),
  ];
}

function carryMarks(): Mark[] {
  const tone = litWhen("carries.valid_i");
  const adder = centered([640, 386], 30);
  const carry = centered([640, 318], 76, 26);
  const digits = box(790, 373, 104, 26);
  return [
    symbol("region", box(560, 262, 340, 154), { tone }),
    text([572, 278], "Carry resolver", { anchor: "start", size: "heading" }),
    bus([[MEMORY_RIGHT, 386], left(adder)], { role: "sum", tone }),
    text([400, 366], (frame) => `coefficient z_{${frame.number("carries.index_i")}}`, { tone }),
    readout(centered([400, 386], 100, 22), "carries.coefficient_i", { role: "sum", tone }),
    symbol("operator", adder, { label: "+", tone }),
    register(carry, "carries.carry_q", { role: "carry", tone }),
    bus([bottom(carry), top(adder)], { role: "carry", tone }),
    bus(route([698, 386], { y: 318 }, right(carry)), { role: "carry", tone }),
    text([704, 340], "high bits: carry", { anchor: "start", size: "small", role: "carry" }),
    junction([698, 386], { role: "sum", tone }),
    bus([right(adder), left(digits)], { role: "sum", tone }),
    readout(centered([742, 386], 62, 22), "carries.digit", { role: "sum", tone }),
    text([742, 406], "digit", { size: "small" }),
    register(digits, "carries.digits_q", { role: "sum", tone }),
    text(offset(top(digits), 0, -11), "x·y"),
  ];
}

export function datapathFigure(field: Field): Figure {
  const marks = (): Mark[] => [
    ...stageMarks("multiply_q", "Multiply", 298, FIRST_REGISTER_X),
    ...stageMarks("reduce_q", "Reduce", FIRST_REGISTER_X, SECOND_REGISTER_X),
    ...stageMarks("write_q", "Add and write", SECOND_REGISTER_X, 894),
    ...memoryMarks("x"),
    ...memoryMarks("y"),
    ...operandMarks(),
    ...factorMarks(),
    ...unitMarks(field),
    ...carryMarks(),
  ];
  return {
    id: "datapath",
    title: "Datapath",
    caption:
      "One pipelined butterfly unit does all the arithmetic, and writes over what it read. The two " +
      "values of a butterfly always lie in different banks. Filled cells are being written, outlined ones read.",
    legend: [
      { role: "x", label: "x" },
      { role: "y", label: "y" },
      { role: "twiddle", label: "factor" },
      { role: "carry", label: "carry" },
    ],
    draw: () => wholeDiagram(box(-12, -12, 932, 440), marks()),
  };
}
