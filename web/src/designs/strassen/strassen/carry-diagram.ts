// One row of coefficients on its way through the carry resolver, as a written sum.

import { at, range } from "../../../math/arrays.ts";
import { type Diagram, type Paint, wholeDiagram } from "../../../scene/figure.ts";
import type { Frame } from "../../../scene/frame.ts";
import { type Box, box, centered, indicesWithin, route } from "../../../scene/geometry.ts";
import {
  type Mark,
  type Role,
  readout,
  symbol,
  type Tone,
  text,
  wire,
} from "../../../scene/marks.ts";
import { toneAround } from "../../../scene/tones.ts";
import { PRODUCT_NAMES, rowCount } from "./checkpoints.ts";
import { along, note } from "./common-marks.ts";
import { productIn } from "./hardware.ts";
import { replayer } from "./history.ts";
import { isHandSized, type Sizes } from "./sizes.ts";

/** How many cycles before the digits leave each of these is in the resolver. */
const LEAD = { words: 4, columns: 3, partial: 2, carries: 1, digits: 0 };
type Stage = keyof typeof LEAD;

const GUTTER = 150;
const ROWS = { coefficient: 46, words: 84, column: 204, partial: 280, ahead: 322, digit: 398 };
const WORD_PITCH = 25;

/** The row that is leaving, or else the next to leave, or else the last that left. */
function shownRow(frame: Frame, sizes: Sizes): { name: string; row: number; cycle?: number } {
  const isWaiting = (product: number): boolean =>
    frame.state !== "CARRY" && frame.eventCount(at(PRODUCT_NAMES, product)) === 0;
  const product = Math.max(0, productIn(frame) - Number(isWaiting(productIn(frame))));
  const name = at(PRODUCT_NAMES, product);
  const row = Math.max(0, Math.min(frame.eventCount(name), rowCount(sizes, name)) - 1);
  return { name, row, cycle: frame.eventCycle(name, row) };
}

export function carryDiagram(sizes: Sizes, start: Frame): Diagram {
  const { radix, digitBits, residueBits } = sizes;
  const wordCount = Math.ceil(residueBits / digitBits);
  const pitch = isHandSized(sizes) ? 185 : 148;
  const frameAt = replayer(start);
  const xOf = (column: number): number => GUTTER + (column + 0.5) * pitch;

  const cycleOf = (frame: Frame, stage: Stage): number | undefined => {
    const { cycle } = shownRow(frame, sizes);
    return cycle === undefined ? undefined : Math.max(0, cycle - LEAD[stage]);
  };
  const toneOf = (stage: Stage) => (frame: Frame) => toneAround(frame, cycleOf(frame, stage));
  const readIn = (stage: Stage, signal: string) => (frame: Frame) => {
    const cycle = cycleOf(frame, stage);
    if (cycle === undefined || frame.cycle < cycle) return undefined;
    return frameAt(cycle).read(`resolver.${signal}`);
  };
  const cell = (area: Box, stage: Stage, signal: string, role: Role, bits = digitBits): Mark =>
    readout(area, readIn(stage, signal), {
      look: "cell",
      role,
      bits,
      title: `resolver.${signal}`,
      tone: toneOf(stage),
    });
  const indexOf = (frame: Frame, column: number): number =>
    shownRow(frame, sizes).row * radix + column;

  const wordMarks = (column: number): Mark[] => {
    const x = xOf(column);
    const flow = { role: "sum", tone: toneOf("words") } as const;
    const staircase = range(wordCount).flatMap((word) => {
      const y = ROWS.words + word * WORD_PITCH;
      const step = wire(route([x - pitch + 40, y - WORD_PITCH], [x - 40, y]), {
        ...flow,
        arrow: false,
      });
      const stub = wire(route([x - 76, y - 10], [x - 40, y]), {
        ...flow,
        arrow: false,
        dashed: true,
      });
      return [
        cell(centered([x, y], 80, 21), "words", `words[${column}][${word}]`, "sum"),
        ...(word > 0 ? [column > 0 ? step : stub] : []),
      ];
    });
    const coefficient = centered([x + 6, ROWS.coefficient], 112, 22);
    return [
      note(
        [coefficient.x - 3, ROWS.coefficient],
        (frame) => `z_{${indexOf(frame, column)}}`,
        "end",
      ),
      cell(coefficient, "words", `coefficients_i[${column}]`, "sum", residueBits),
      along(x, ROWS.coefficient + 11, ROWS.words - 11, flow),
      ...staircase,
      along(x, ROWS.words + (wordCount - 1) * WORD_PITCH + 11, ROWS.column - 11, flow),
    ];
  };

  const sumMarks = (column: number): Mark[] => {
    const x = xOf(column);
    const [adding, looking, ending] = [toneOf("columns"), toneOf("partial"), toneOf("carries")];
    const plusY = ROWS.column + 38;
    const lastY = ROWS.ahead + 38;
    const overflowFrom: [number, number] =
      column > 0 ? [x - pitch + 54, ROWS.column + 11] : [x - 76, plusY];
    const flag = (frame: Frame): string => {
      if (readIn("partial", `adder.generates_q[${column}]`)(frame)) return "generates";
      return readIn("partial", `adder.propagates_q[${column}]`)(frame) ? "propagates" : "";
    };
    const carried = (frame: Frame): Tone =>
      readIn("carries", `adder.carries_q[${column}]`)(frame) ? "active" : "idle";
    return [
      cell(centered([x, ROWS.column], 80, 22), "columns", `columns_q[${column}].low`, "sum"),
      cell(
        centered([x + 54, ROWS.column], 28, 22),
        "columns",
        `columns_q[${column}].overflow`,
        "carry",
        2,
      ),
      wire(route(overflowFrom, { y: plusY }, { x: x - 11 }), {
        role: "carry",
        tone: adding,
        dashed: column === 0,
      }),
      along(x, ROWS.column + 11, ROWS.partial - 11, { role: "sum", tone: adding }),
      symbol("operator", centered([x, plusY], 22), { label: "+", tone: adding }),
      cell(centered([x, ROWS.partial], 80, 22), "partial", `adder.partial_q[${column}]`, "sum"),
      text([x + 6, ROWS.partial + 21], flag, { anchor: "start", size: "small", role: "carry" }),
      along(x, ROWS.partial + 11, ROWS.digit - 12, { role: "sum", tone: looking }),
      wire(route([x - 50, ROWS.ahead + 11], { y: lastY }, { x: x - 11 }), {
        role: "carry",
        tone: carried,
      }),
      cell(
        centered([x - 50, ROWS.ahead], 24, 22),
        "carries",
        `adder.carries_q[${column}]`,
        "carry",
        1,
      ),
      symbol("operator", centered([x, lastY], 22), { label: "+", tone: ending }),
      cell(centered([x, ROWS.digit], 80, 24), "digits", `digits_o[${column}]`, "sum"),
    ];
  };

  const width = GUTTER + radix * pitch + 6;
  const title = (frame: Frame): string => {
    const { name, row } = shownRow(frame, sizes);
    return `Row ${row} of ${name}, lowest digit first, through the resolver's four stages`;
  };
  const label = (y: number, content: string): Mark => note([4, y], content, "start");
  const fixed = [
    text([4, 13], title, { anchor: "start", size: "heading" }),
    label(ROWS.coefficient, "coefficients"),
    label(ROWS.words, `cut into ${digitBits}-bit words,`),
    label(ROWS.words + 17, "each one column on"),
    label(ROWS.column, "stage 1: sum, overflow"),
    label(ROWS.partial, "stage 2: add overflow"),
    label(ROWS.ahead, "stage 3: look-ahead"),
    label(ROWS.digit, "stage 4: digits"),
    symbol("unit", box(GUTTER, ROWS.ahead - 13, radix * pitch, 26), { tone: toneOf("carries") }),
  ];
  const marksOf = (columns: number[]): Mark[] => [
    ...fixed,
    ...columns.flatMap((column) => [...wordMarks(column), ...sumMarks(column)]),
  ];
  const bounds = box(0, 0, width, 416);
  if (isHandSized(sizes)) return wholeDiagram(bounds, marksOf(range(radix)));

  const paint = (frame: Frame, _row: number, column: number): Paint => {
    const overflow = readIn("columns", `columns_q[${column}].overflow`)(frame);
    if (overflow === undefined) return "idle";
    return overflow > 0n ? "carry" : "done";
  };
  return {
    bounds,
    home: box(0, 0, 900, bounds.height),
    marks: ({ x, width: seen }) =>
      marksOf(indicesWithin(x - GUTTER, x - GUTTER + seen + pitch, pitch, radix)),
    overview: {
      area: box(GUTTER, 0, radix * pitch, bounds.height),
      columns: radix,
      rows: 1,
      rowLabels: ["overflow"],
      paint,
    },
  };
}
