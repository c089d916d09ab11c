// A working memory twice over: as the square of points, and as the banks that hold them.
import { range } from "../../../math/arrays.ts";
import { type Diagram, type Figure, type Paint, wholeDiagram } from "../../../scene/figure.ts";
import type { Frame } from "../../../scene/frame.ts";
import { type Box, box, indicesWithin } from "../../../scene/geometry.ts";
import {
  type Mark,
  readout,
  signalSelection,
  symbol,
  type Tone,
  text,
} from "../../../scene/marks.ts";
import { across, note } from "./common-marks.ts";
import { lineLabel, type MemoryName } from "./hardware.ts";
import { isHandSized, type Sizes } from "./sizes.ts";

const SIDE = 368;
const TOP = 52;
const VALUE_WIDTH = 108;
const VALUE_HEIGHT = 24;

/** Lit while the word is written, and outlined while it is read, by its own RAM's ports. */
function accessTone(memory: MemoryName, bank: number, address: number): (frame: Frame) => Tone {
  const ram = `${memory}_memory.bank[${bank}].ram`;
  const [we, waddr] = [`${ram}.we_i`, `${ram}.waddr_i`];
  const [re, raddr] = [`${ram}.re_i`, `${ram}.raddr_i`];
  return (frame) => {
    if (frame.isHigh(we) && frame.number(waddr) === address) return "active";
    return frame.isHigh(re) && frame.number(raddr) === address ? "near" : "normal";
  };
}

function wordMark(
  area: Box,
  memory: MemoryName,
  [bank, address]: [number, number],
  showsValue: boolean,
): Mark {
  const signal = `${memory}_memory.bank[${bank}].ram.words_q[${address}]`;
  return readout(area, showsValue ? signal : () => undefined, {
    look: "cell",
    role: memory,
    title: `Bank ${bank}, address ${address}`,
    selects: signalSelection(signal),
    tone: accessTone(memory, bank, address),
  });
}

function describeRead(frame: Frame, memory: MemoryName, { radix }: Sizes): string {
  const name = `${memory}_memory`;
  if (!frame.isHigh(`${name}.re_i`)) return "No read: the banks' outputs keep the last line.";
  const line = lineLabel(frame, frame.number(`${name}.rline_i`));
  return `Reads ${line}: ${radix} words, one from each bank.`;
}

function describeWrite(frame: Frame, memory: MemoryName): string {
  const name = `${memory}_memory`;
  const count = frame.number(`${name}.bank_we`).toString(2).replaceAll("0", "").length;
  if (count === 0) return "No write.";
  const line = lineLabel(frame, frame.number(`${name}.wline_i`));
  return count === 1 ? `Writes 1 word of ${line}.` : `Writes ${count} words of ${line}.`;
}

function squareMarks(memory: MemoryName, sizes: Sizes, left: number, asBanks: boolean): Mark[] {
  const { radix, points } = sizes;
  const pitch = SIDE / radix;
  const showsValues = isHandSized(sizes);
  const gap = showsValues ? 5 : 1;
  const cells = range(points).flatMap((position): Mark[] => {
    const [row, column] = [Math.floor(position / radix), position % radix];
    const bank = (row + column) % radix;
    const x = left + (asBanks ? bank : column) * pitch;
    const area = box(x + gap, TOP + row * pitch + gap, pitch - 2 * gap, pitch - 2 * gap);
    const word = wordMark(area, memory, [bank, row], showsValues);
    if (!showsValues) return [word];
    const place = asBanks ? `point ${position}` : `in bank ${bank}`;
    return [word, note([x + pitch / 2, area.y + 18], place)];
  });
  const ticks = range(radix)
    .filter((index) => showsValues || index % 4 === 0)
    .flatMap((index) => [
      note([left + (index + 0.5) * pitch, TOP - 9], String(index)),
      note([left - 4, TOP + (index + 0.5) * pitch], String(index), "end"),
    ]);
  const bankFrame = (bank: number): Mark =>
    symbol("unit", box(left + bank * pitch + 1, TOP, pitch - 2, SIDE));
  const heading = asBanks
    ? `As stored: bank = row + column mod ${radix}`
    : `Memory ${memory.toUpperCase()}: point ${radix}·row + column`;
  return [
    text([left + SIDE / 2, 10], heading, { size: "heading" }),
    note(
      [left + SIDE / 2, 26],
      asBanks ? "banks across, addresses down" : "columns across, rows down",
    ),
    ...ticks,
    ...(asBanks && showsValues ? range(radix).map(bankFrame) : []),
    ...cells,
  ];
}

function mapDiagram(memory: MemoryName, sizes: Sizes): Diagram {
  const toneWhile = (signal: string) => (frame: Frame) =>
    frame.isHigh(`${memory}_memory.${signal}`) ? "active" : "idle";
  return wholeDiagram(box(0, 0, 900, 462), [
    ...squareMarks(memory, sizes, 32, false),
    across(412, 492, TOP + SIDE / 2, { bus: true, role: memory }),
    note([452, TOP + SIDE / 2 - 32], "row i moves"),
    note([452, TOP + SIDE / 2 - 16], "i banks on"),
    ...squareMarks(memory, sizes, 524, true),
    text([32, 442], (frame) => describeRead(frame, memory, sizes), {
      anchor: "start",
      tone: toneWhile("re_i"),
    }),
    text([524, 442], (frame) => describeWrite(frame, memory), {
      anchor: "start",
      tone: toneWhile("we_i"),
    }),
  ]);
}

/** Every word of a memory that is too large to show at once. */
function valueDiagram(memory: MemoryName, { radix }: Sizes): Diagram {
  const bounds = box(0, 0, radix * VALUE_WIDTH, radix * VALUE_HEIGHT);
  const paint = (frame: Frame, address: number, bank: number): Paint => {
    const tone = accessTone(memory, bank, address)(frame);
    if (tone === "normal") return "idle";
    return tone === "active" ? "active" : memory;
  };
  const axis = (pitch: number, name: string) => ({
    origin: pitch / 2,
    pitch,
    count: radix,
    label: (index: number) => `${name}${index}`,
  });
  const wordAt = (bank: number, address: number): Mark => {
    const area = box(bank * VALUE_WIDTH, address * VALUE_HEIGHT, VALUE_WIDTH - 6, VALUE_HEIGHT - 2);
    return wordMark(area, memory, [bank, address], true);
  };
  return {
    bounds,
    home: box(0, 0, 8 * VALUE_WIDTH, 16 * VALUE_HEIGHT),
    marks: ({ x, y, width, height }) =>
      indicesWithin(x, x + width, VALUE_WIDTH, radix).flatMap((bank) =>
        indicesWithin(y, y + height, VALUE_HEIGHT, radix).map((address) => wordAt(bank, address)),
      ),
    overview: { area: bounds, columns: radix, rows: radix, paint },
    axes: { columns: axis(VALUE_WIDTH, "bank "), rows: axis(VALUE_HEIGHT, "") },
  };
}

export function memoryFigure(sizes: Sizes): Figure {
  const choices = ["X", "Y"].flatMap((name) => {
    const map = { id: name.toLowerCase(), label: `Memory ${name}` };
    const values = { id: `${map.id}-values`, label: `Values in ${name}` };
    return isHandSized(sizes) ? [map] : [map, values];
  });
  const memoryIn = (frame: Frame): MemoryName =>
    frame.isHigh("on_x") || frame.isHigh("x_memory.we_i") ? "x" : "y";
  return {
    id: "memory",
    title: "Memory",
    caption:
      "Each row is stored one bank further on than the last, so a column becomes a diagonal and no " +
      "bank is asked twice. Outlined words are being read, filled ones written.",
    legend: [
      { role: "x", label: "X" },
      { role: "y", label: "Y" },
    ],
    parts: { label: "Memory", choices, initial: memoryIn },
    draw: (part) => {
      const memory = part.startsWith("x") ? "x" : "y";
      return part.endsWith("values") ? valueDiagram(memory, sizes) : mapDiagram(memory, sizes);
    },
  };
}
