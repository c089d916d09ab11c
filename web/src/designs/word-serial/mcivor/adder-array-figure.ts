// The kernel bit by bit: three rows of full adders, with bit 0 at the right.

import { at } from "../../../math/arrays.ts";
import type { Diagram, Figure } from "../../../scene/figure.ts";
import { box, centered, indicesWithin, type Point } from "../../../scene/geometry.ts";
import { litWhen, type Mark, readout, text } from "../../../scene/marks.ts";
import { LEGEND } from "../common.ts";
import {
  type AdderRow,
  fullAdderMarks,
  INPUT_RISE,
  outputWire,
  PIN_PITCH,
} from "../full-adder-marks.ts";
import type { Sizes } from "../sizes.ts";

const PITCH = 108;
const MARGIN = 112;
const HOME_BITS = 7;
const ROW_PITCH = 126;
const FIRST_ROW = 84;
const OUTPUT_ROW = FIRST_ROW + 3 * ROW_PITCH - INPUT_RISE;
const HEIGHT = OUTPUT_ROW + 20;

const ROWS: readonly (AdderRow & { inputs: string })[] = [
  { instance: "kernel.row1", active: "step", roles: ["y", "sum", "carry"], inputs: "x·Y1, S1, S2" },
  {
    instance: "kernel.row2",
    active: "step",
    roles: ["y", "sum", "carry"],
    inputs: "x·Y2, sum, carry",
  },
  {
    instance: "kernel.row3",
    active: "step",
    roles: ["m", "sum", "carry"],
    inputs: "q·M, sum, carry",
  },
];

function columnMarks(bit: number, bits: number): Mark[] {
  const x = (bits - bit - 0.5) * PITCH;
  const tone = litWhen("step");
  const adders = ROWS.flatMap((row, level) => {
    const middle: Point = [x, FIRST_ROW + level * ROW_PITCH];
    const below = middle[1] + ROW_PITCH - INPUT_RISE - 10;
    const isLast = level === ROWS.length - 1;
    const carryTo: Point = [isLast ? x - PIN_PITCH : x - PITCH + PIN_PITCH, below];
    return [
      ...fullAdderMarks(row, bit, middle),
      outputWire(row, bit, middle, "sum", [x, below]),
      ...(isLast || bit < bits - 1 ? [outputWire(row, bit, middle, "carry", carryTo)] : []),
    ];
  });
  return [
    text([x, 14], `bit ${bit}`, { size: "heading" }),
    ...adders,
    readout(centered([x - PIN_PITCH, OUTPUT_ROW], 21, 20), `kernel.carry3[${bit}]`, {
      role: "carry",
      tone,
    }),
    readout(centered([x, OUTPUT_ROW], 21, 20), `kernel.sum3[${bit}]`, { role: "sum", tone }),
  ];
}

function marginMarks(x: number): Mark[] {
  const note = (y: number, content: string): Mark =>
    text([x, y], content, { anchor: "start", size: "small" });
  return [
    ...ROWS.map(({ inputs }, level) => note(FIRST_ROW + level * ROW_PITCH - INPUT_RISE, inputs)),
    text([x - 40, FIRST_ROW + ROW_PITCH + 30], "this sum bit is q", {
      anchor: "start",
      size: "small",
      role: "quotient",
    }),
    note(OUTPUT_ROW - 8, "carries: next S2"),
    note(OUTPUT_ROW + 8, "sums ÷ 2: next S1"),
  ];
}

function drawArray({ n }: Sizes): Diagram {
  const bits = n + 2;
  const width = bits * PITCH;
  const diagram: Diagram = {
    bounds: box(0, 0, width + MARGIN, HEIGHT),
    marks: (area) => [
      ...indicesWithin(area.x, area.x + area.width + PITCH, PITCH, bits).flatMap((column) =>
        columnMarks(bits - 1 - column, bits),
      ),
      ...marginMarks(width - 6),
    ],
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
