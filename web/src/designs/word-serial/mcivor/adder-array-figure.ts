// The kernel bit by bit: three rows of full adders, with bit 0 at the right.

import { at } from "../../../math/arrays.ts";
import type { Diagram, Figure } from "../../../scene/figure.ts";
import { type Box, box, indicesWithin } from "../../../scene/geometry.ts";
import { drawing, type Pen } from "../../../scene/schematic/pen.ts";
import { LEGEND } from "../common.ts";
import { drawFullAdder, INPUT_RISE, PIN_PITCH } from "../full-adder.ts";
import type { Sizes } from "../words.ts";

const PITCH = 108;
const MARGIN = 112;
const HOME_BITS = 7;
const ROW_PITCH = 126;
const FIRST_ROW = 84;
const OUTPUT_ROW = FIRST_ROW + 3 * ROW_PITCH - INPUT_RISE;
const HEIGHT = OUTPUT_ROW + 20;

const ROWS = [
  { word: "y", inputs: "x·Y1, S1, S2" },
  { word: "y", inputs: "x·Y2, sum, carry" },
  { word: "m", inputs: "q·M, sum, carry" },
] as const;

function drawColumns(kernel: Pen, bits: number, area: Box): void {
  const middleOf = (bit: number): number => (bits - bit - 0.5) * PITCH;
  const columns = indicesWithin(area.x, area.x + area.width + PITCH, PITCH, bits);
  const shown = columns.map((column) => bits - 1 - column);
  const addersAt = kernel.repeat(shown, (pen, bit) =>
    ROWS.map(({ word }, level) => {
      const middle = [middleOf(bit), FIRST_ROW + level * ROW_PITCH] as const;
      const roles = { c: word, a: "sum", b: "carry" } as const;
      return drawFullAdder(pen.inside(`row${level + 1}`), bit, middle, roles);
    }),
  );
  for (const bit of shown) {
    const pen = kernel.at(middleOf(bit));
    pen.heading([0, 14], `bit ${bit}`);
    for (const [level, adder] of addersAt(bit).entries()) {
      const below = addersAt(bit)[level + 1];
      if (below) {
        adder.send("sum", below.a);
        if (bit + 1 < bits) adder.send("carry", at(addersAt(bit + 1), level + 1).b);
        continue;
      }
      adder.send("sum", pen.as("sum").value([0, OUTPUT_ROW, 21, 20], `sum3[${bit}]`));
      const carry = pen.as("carry").value([-PIN_PITCH, OUTPUT_ROW, 21, 20], `carry3[${bit}]`);
      adder.send("carry", carry);
    }
  }
}

function drawMargin(pen: Pen): void {
  const start = { anchor: "start" } as const;
  for (const [level, { inputs }] of ROWS.entries()) {
    pen.note([0, FIRST_ROW + level * ROW_PITCH - INPUT_RISE], inputs, start);
  }
  pen.note([-40, FIRST_ROW + ROW_PITCH + 30], "this sum bit is q", { ...start, role: "quotient" });
  pen.note([0, OUTPUT_ROW - 8], "carries: next S2", start);
  pen.note([0, OUTPUT_ROW + 8], "sums ÷ 2: next S1", start);
}

function drawArray({ n }: Sizes): Diagram {
  const bits = n + 2;
  const width = bits * PITCH;
  const diagram: Diagram = {
    bounds: box(0, 0, width + MARGIN, HEIGHT),
    marks: (area) =>
      drawing((pen) => {
        drawColumns(pen.lit("step").inside("kernel"), bits, area);
        drawMargin(pen.at(width - 6));
      }),
  };
  if (bits <= HOME_BITS) return diagram;
  const vectors = [
    { port: "a_i", role: "sum" },
    { port: "b_i", role: "carry" },
  ] as const;
  return {
    ...diagram,
    home: box(width - HOME_BITS * PITCH, 0, HOME_BITS * PITCH + MARGIN, HEIGHT),
    overview: {
      area: box(0, 0, width, HEIGHT),
      columns: bits,
      rows: vectors.length,
      rowLabels: ["S1", "S2"],
      paint: (frame, row, column) => {
        const { port, role } = at(vectors, row);
        return frame.isHigh(`kernel.row1.${port}[${bits - 1 - column}]`) ? role : "idle";
      },
    },
  };
}

export function adderArrayFigure(sizes: Sizes): Figure {
  return {
    id: "pe",
    title: "Inside the kernel",
    caption:
      "Each full adder (FA) turns three bits into a sum and a carry. A carry moves one bit left " +
      "and one row down, never along a row, so the delay is three adders at any width.",
    legend: LEGEND.filter(({ role }) => ["y", "m", "sum", "carry"].includes(role)),
    draw: () => drawArray(sizes),
  };
}
