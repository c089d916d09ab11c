// One row of coefficients on its way through the carry resolver, as a written sum.
import { at, range } from "../../../math/arrays.ts";
import { type Diagram, type Paint, wholeDiagram } from "../../../scene/figure.ts";
import type { Frame } from "../../../scene/frame.ts";
import { box, center, indicesWithin } from "../../../scene/geometry.ts";
import type { Mark } from "../../../scene/marks.ts";
import { toneAround } from "../../../scene/marks.ts";
import type { Part } from "../../../scene/schematic/parts.ts";
import { drawing, type Pen, type Place } from "../../../scene/schematic/pen.ts";
import { PRODUCT_NAMES, rowCount } from "./checkpoints.ts";
import { productIn } from "./hardware.ts";
import { replayer } from "./history.ts";
import { isHandSized, type Sizes } from "./sizes.ts";

const GUTTER = 150;
const WORD_PITCH = 25;

function wordCount({ residueBits, digitBits }: Sizes): number {
  return Math.ceil(residueBits / digitBits);
}

/** Narrow digits make more words, which push the stages down. */
function levelsOf(sizes: Sizes) {
  const words = 84;
  const column = words + Math.max(4, wordCount(sizes)) * WORD_PITCH + 20;
  const [partial, ahead, digit] = [column + 76, column + 118, column + 194];
  return { coefficient: 46, words, column, partial, ahead, digit };
}

/** The row that is leaving, or else the next to leave, or else the last that left. */
function shownRow(frame: Frame, sizes: Sizes): { name: string; row: number; cycle?: number } {
  const isWaiting = (product: number): boolean =>
    frame.state !== "CARRY" && frame.eventCount(at(PRODUCT_NAMES, product)) === 0;
  const product = Math.max(0, productIn(frame) - Number(isWaiting(productIn(frame))));
  const name = at(PRODUCT_NAMES, product);
  const row = Math.max(0, Math.min(frame.eventCount(name), rowCount(sizes, name)) - 1);
  return { name, row, cycle: frame.eventCycle(name, row) };
}

/** The resolver as it was `lead` cycles before the shown row's digits left it. */
function stageOf(sizes: Sizes, frameAt: (cycle: number) => Frame, lead: number) {
  const cycleOf = (frame: Frame): number | undefined => {
    const { cycle } = shownRow(frame, sizes);
    return cycle === undefined ? undefined : Math.max(0, cycle - lead);
  };
  const tone = (frame: Frame) => toneAround(frame, cycleOf(frame));
  const read = (frame: Frame, signal: string): bigint | undefined => {
    const cycle = cycleOf(frame);
    if (cycle === undefined || frame.cycle < cycle) return undefined;
    return frameAt(cycle).read(`resolver.${signal}`);
  };
  const cell = (pen: Pen, place: Place, signal: string, bits = sizes.digitBits): Part =>
    pen.value(place, (frame) => read(frame, signal), {
      look: "cell",
      bits,
      tone,
      title: `resolver.${signal}`,
    });
  return { tone, read, cell };
}

type Stages = Record<
  "words" | "columns" | "partial" | "carries" | "digits",
  ReturnType<typeof stageOf>
>;

/** What a column shares with its neighbours. */
interface Column {
  pen: Pen;
  words: Part[];
  overflow: Part;
  adder: Part;
}

/** The pen's origin is the column's middle. */
function drawColumn(pen: Pen, sizes: Sizes, stages: Stages, column: number): Column {
  const { radix, residueBits } = sizes;
  const levels = levelsOf(sizes);
  const { columns, partial, carries, digits } = stages;
  const carry = pen.as("carry");
  const index = (frame: Frame): number => shownRow(frame, sizes).row * radix + column;

  const place = [6, levels.coefficient, 112] as const;
  const coefficient = stages.words.cell(pen, place, `coefficients_i[${column}]`, residueBits);
  const words = range(wordCount(sizes)).map((word) =>
    stages.words.cell(
      pen,
      [0, levels.words + word * WORD_PITCH, 80, 21],
      `words[${column}][${word}]`,
    ),
  );
  const low = columns.cell(pen, [0, levels.column, 80], `columns_q[${column}].low`);
  const overflowBits = Math.ceil(Math.log2(words.length));
  const overflow = columns.cell(
    carry,
    [54, levels.column, 28],
    `columns_q[${column}].overflow`,
    overflowBits,
  );
  const cutting = pen.toned(stages.words.tone);
  cutting.wire(
    coefficient.note((frame) => `z_{${index(frame)}}`, "left"),
    at(words, 0),
  );
  cutting.wire(at(words, words.length - 1), low);

  const [adding, ending] = [pen.toned(columns.tone), pen.toned(carries.tone)];
  const adder = adding.operator([0, levels.column + 38, 22], "+", { instance: "adder" });
  const sum = adding.wires(
    low,
    adder,
    partial.cell(pen, [0, levels.partial, 80], `adder.partial_q[${column}]`),
  );
  const flag = (frame: Frame): string => {
    if (partial.read(frame, `adder.generates_q[${column}]`)) return "generates";
    return partial.read(frame, `adder.propagates_q[${column}]`) ? "propagates" : "";
  };
  pen.note([6, levels.partial + 21], flag, { anchor: "start", role: "carry" });

  const carried = `adder.carries_q[${column}]`;
  const last = ending.operator([0, levels.ahead + 38, 22], "+", { instance: "adder" });
  const bit = carries.cell(carry, [-50, levels.ahead, 24], carried, 1);
  carry.lit((frame) => carries.read(frame, carried) === 1n).wire(bit, last.left);
  pen.toned(partial.tone).wire(sum, last);
  ending.wire(last, digits.cell(pen, [0, levels.digit, 80, 24], `digits_o[${column}]`));
  return { pen, words, overflow, adder };
}

/** Each word lies one column further on than the one before it, and so does an overflow. */
function joinColumns(stages: Stages, { pen, words, adder }: Column, before?: Column): void {
  const stub = (y: number, name: string): Part => pen.pin([-62, y]).note(name, "left");
  for (const [index, word] of words.slice(1).entries()) {
    const from = before ? at(before.words, index).right : stub(word.box.y + 2, "…");
    pen.toned(stages.words.tone).diagonal(from, word.left).arrow(false).dashed(!before);
  }
  const from = before ? before.overflow.bottom : stub(center(adder.box)[1], "from the row before");
  pen.as("carry").toned(stages.columns.tone).wire(from, adder.left).dashed(!before);
}

function drawLabels(pen: Pen, sizes: Sizes): void {
  const levels = levelsOf(sizes);
  const title = (frame: Frame): string => {
    const { name, row } = shownRow(frame, sizes);
    return `Row ${row} of ${name}, lowest digit first, through the resolver's four stages`;
  };
  const label = (y: number, words: string): void => pen.note([4, y], words, { anchor: "start" });
  pen.heading([4, 13], title, { anchor: "start" });
  label(levels.coefficient, "coefficients");
  label(levels.words, `cut into ${sizes.digitBits}-bit words,`);
  label(levels.words + 17, "each one column on");
  label(levels.column, "stage 1: sum, overflow");
  label(levels.partial, "stage 2: add overflow");
  label(levels.ahead, "stage 3: look-ahead");
  label(levels.digit, "stage 4: digits");
}

export function carryDiagram(sizes: Sizes, start: Frame): Diagram {
  const { radix } = sizes;
  const levels = levelsOf(sizes);
  const pitch = isHandSized(sizes) ? 185 : 148;
  const frameAt = replayer(start);
  const stage = (lead: number) => stageOf(sizes, frameAt, lead);
  const stages = {
    words: stage(4),
    columns: stage(3),
    partial: stage(2),
    carries: stage(1),
    digits: stage(0),
  };

  const marksOf = (shown: number[]): Mark[] =>
    drawing((top) => {
      const pen = top.inside("resolver").as("sum");
      drawLabels(pen, sizes);
      const lookAhead = box(GUTTER, levels.ahead - 13, radix * pitch, 26);
      pen.unit(lookAhead, { tone: stages.carries.tone, instance: "adder" });
      const columnAt = pen.repeat(shown, (own, column) =>
        drawColumn(own.at(GUTTER + (column + 0.5) * pitch), sizes, stages, column),
      );
      for (const column of shown) {
        joinColumns(stages, columnAt(column), column > 0 ? columnAt(column - 1) : undefined);
      }
    });
  const bounds = box(0, 0, GUTTER + radix * pitch + 6, levels.digit + 18);
  if (isHandSized(sizes)) return wholeDiagram(bounds, marksOf(range(radix)));

  const paint = (frame: Frame, _row: number, column: number): Paint => {
    const overflow = stages.columns.read(frame, `columns_q[${column}].overflow`);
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
