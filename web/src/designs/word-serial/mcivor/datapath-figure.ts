// The five-to-two multiplier: three carry-save adders in a row, and the way out below them.

import type { Figure } from "../../../scene/figure.ts";
import { wholeDiagram } from "../../../scene/figure.ts";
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
import { LEGEND } from "../common.ts";
import { finishMarks } from "../finish-marks.ts";

const X_ROW = 96;
const GATE_ROW = 130;
const VECTOR_ROWS = { sum: 200, carry: 252 };
const BACK_ROWS = { sum: 308, carry: 296 };
const CONVERTER_ROW = 346;
const CONVERTER = box(364, CONVERTER_ROW - 26, 28, 52);
const FINISH_ROW = 428;
const STAGES = [
  { x: 270, name: "Y1", operand: "y1_i", bit: "x", role: "y" },
  { x: 470, name: "Y2", operand: "y2_i", bit: "x", role: "y" },
  { x: 670, name: "M", operand: "m_i", bit: "q", role: "m" },
] as const;

/** Where an adder's two outputs go: to a port of the next adder, or to a register's input. */
const VECTORS = {
  sum: { port: "a_i", onward: "sum", input: "s1_d", halved: "sum ÷ 2" },
  carry: { port: "b_i", onward: "carry × 2", input: "s2_d", halved: "carry" },
};

const stepping = litWhen("step");

/** One full adder makes the bits of X from its pair. */
function serialAdderMarks(): Mark[] {
  const look = { role: "x", tone: stepping } as const;
  const carryLook = { role: "carry", tone: stepping } as const;
  const adder = box(156, 14, 36, 60);
  const carry = centered([174, 124], 26, 22);
  return [
    ...[1, 2].flatMap((vector) => {
      const stored = box(32, 28 * vector - 10, 100, 24);
      return [
        text(offset(left(stored), -5, 0), `X${vector}`, { anchor: "end", role: "x" }),
        register(stored, `kernel.x${vector}_q`, look),
        wire(route(right(stored), { x: adder.x }), look),
      ];
    }),
    text([82, 82], "shift right", { size: "small" }),
    symbol("block", adder, { label: "FA", tone: stepping }),
    wire(route(bottom(adder, 0.7), { y: carry.y }), carryLook),
    wire(route(top(carry, 0.22), { y: 74 }), carryLook),
    register(carry, "kernel.x_carry_q", carryLook),
    wire(route(right(adder), { x: 206 }, { y: X_ROW }, { x: STAGES[1].x - 7 }), {
      ...look,
      arrow: false,
    }),
    readout(centered([232, X_ROW], 22, 20), "kernel.x", look),
    text([232, X_ROW + 20], "x", { role: "x" }),
    junction([STAGES[0].x - 7, X_ROW], look),
  ];
}

function stageMarks(
  { x, name, operand, bit, role }: (typeof STAGES)[number],
  index: number,
): Mark[] {
  const passes = litWhen("step", `kernel.${bit}`);
  const stored = centered([x + 7, 56], 112, 24);
  const gate = centered([x, GATE_ROW], 28, 22);
  const adder = box(x - 26, 172, 52, 108);
  const next = STAGES[index + 1];
  const outputs = (["sum", "carry"] as const).flatMap((vector) => {
    const y = VECTOR_ROWS[vector];
    const look = { role: vector, tone: stepping };
    const { port, onward, input, halved } = VECTORS[vector];
    return [
      bus(route([x + 26, y], { x: next ? next.x - 26 : 830 }), {
        ...look,
        arrow: next !== undefined,
      }),
      readout(
        centered([x + 96, y], 108, 22),
        next ? `kernel.row${index + 2}.${port}` : `kernel.${input}`,
        look,
      ),
      text([x + 96, y - 21], next ? onward : halved, { size: "small" }),
    ];
  });
  return [
    text(offset(top(stored), 0, -12), name, { role }),
    register(stored, `kernel.${operand}`, { role }),
    bus([bottom(stored), top(gate, 0.75)], { role, tone: passes, arrow: false }),
    wire([[x - 7, X_ROW], top(gate, 0.25)], {
      role: bit === "x" ? "x" : "quotient",
      tone: stepping,
      arrow: false,
    }),
    symbol("and", gate, { facing: "down", tone: passes }),
    bus([bottom(gate), top(adder)], { role, tone: passes }),
    symbol("block", adder, {
      label: "CSA",
      tone: stepping,
      title: "A row of full adders",
      opens: { figure: "pe", part: "" },
    }),
    ...outputs,
  ];
}

function quotientMarks(): Mark[] {
  const look = { role: "quotient", tone: stepping } as const;
  const fork: Point = [STAGES[2].x - 42, VECTOR_ROWS.sum];
  return [
    junction(fork, look),
    wire(route(fork, { y: X_ROW }, { x: STAGES[2].x - 7 }), { ...look, arrow: false }),
    readout(centered([fork[0], 130], 22, 20), "kernel.q", look),
    text([fork[0] - 16, 130], "q = bit 0", { anchor: "end", role: "quotient" }),
  ];
}

function sumRegisterMarks(): Mark[] {
  const converting = litWhen("convert");
  return (["sum", "carry"] as const).flatMap((role, index) => {
    const y = VECTOR_ROWS[role];
    const stored = box(52, y - 12, 124, 24);
    const look = { role, tone: stepping };
    const margin = 12 * index;
    const fork: Point = [214 - 20 * index, y];
    const word = centered([290, CONVERTER_ROW - 13 + 26 * index], 96, 22);
    return [
      bus(
        route(
          [830, y],
          { x: 854 - margin },
          { y: BACK_ROWS[role] },
          { x: 16 + margin },
          { y },
          left(stored),
        ),
        look,
      ),
      text(offset(top(stored), 0, -11), `S${index + 1}`, { role }),
      register(stored, `kernel.s${index + 1}_q`, { role }),
      bus(route(right(stored), { x: STAGES[0].x - 26 }), look),
      junction(fork, { role, tone: converting }),
      bus(route(fork, { y: left(word)[1] }, { x: CONVERTER.x }), { role, tone: converting }),
      readout(word, `converter.${index === 0 ? "a" : "b"}_word`, { role, tone: converting }),
    ];
  });
}

function converterMarks(): Mark[] {
  const tone = litWhen("convert");
  const look = { role: "sum", tone } as const;
  const binary = box(530, CONVERTER_ROW - 12, 124, 24);
  const word = (frame: Frame): string => `word ${frame.number("converter.index_q")}`;
  return [
    text([176, CONVERTER_ROW - 9], "to binary", { anchor: "end", size: "heading" }),
    text([176, CONVERTER_ROW + 9], word, { anchor: "end", tone }),
    symbol("adder", CONVERTER, { label: "+", tone, title: "Adds one word a cycle" }),
    bus([right(CONVERTER), left(binary)], look),
    readout(centered([456, CONVERTER_ROW], 96, 22), "converter.sum_word", look),
    register(binary, "converter.sum_q", look),
    bus(route(right(binary), { x: 676 }, { y: 384 }, { x: 150 }, { y: FINISH_ROW }, { x: 180 }), {
      role: "sum",
      tone: litWhen("subtract"),
    }),
  ];
}

export const datapathFigure: Figure = {
  id: "datapath",
  title: "Datapath",
  caption:
    "X, Y and S are each the sum of two vectors. Three carry-save adders (CSA) do a whole " +
    "iteration in one cycle, with no carry chain; the price is their width. Click one to open it.",
  legend: LEGEND.filter(({ role }) => role !== "select"),
  draw: () =>
    wholeDiagram(box(0, 6, 870, FINISH_ROW + 30), [
      ...serialAdderMarks(),
      ...sumRegisterMarks(),
      ...STAGES.flatMap(stageMarks),
      ...quotientMarks(),
      ...converterMarks(),
      ...finishMarks([180, FINISH_ROW], "subtractor"),
    ]),
};
