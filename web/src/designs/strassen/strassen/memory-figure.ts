// A working memory twice over: as the square of points, and as the banks that hold them.
import { at, range } from "../../../math/arrays.ts";
import type { Diagram, Figure } from "../../../scene/figure.ts";
import type { Frame } from "../../../scene/frame.ts";
import { box } from "../../../scene/geometry.ts";
import {
  largeMemoryDiagram,
  type Memory,
  type MemoryTable,
  memoryDiagram,
} from "../../../scene/memories.ts";
import { lineLabel, type MemoryName } from "./hardware.ts";
import { isHandSized, type Sizes } from "./sizes.ts";

function memoryOf(memory: MemoryName, { radix }: Sizes): Memory {
  const banks = range(radix).map((bank) => `${memory}_memory.bank[${bank}].ram`);
  return { banks, depth: radix, role: memory };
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

function mapDiagram(memory: MemoryName, sizes: Sizes): Diagram {
  const { radix } = sizes;
  const instance = `${memory}_memory`;
  const isToy = isHandSized(sizes);
  const standIn = isToy ? undefined : () => undefined;
  const both = { ...memoryOf(memory, sizes), instance, standIn, rowLabel: String };
  const square: MemoryTable = {
    ...both,
    place: box(2, 2, 408, 420),
    title: `Memory ${memory.toUpperCase()}`,
    status: `point ${radix}·row + column`,
    bankAt: (column, row) => (row + column) % radix,
    columnLabel: isToy ? (column) => `column ${column}` : undefined,
    wordLabel: isToy ? (bank) => `in bank ${bank}` : undefined,
  };
  const pointAt = (bank: number, row: number): number =>
    radix * row + ((bank - row + radix) % radix);
  const stored: MemoryTable = {
    ...both,
    place: box(490, 2, 408, 420),
    title: "As stored",
    status: `bank = row + column mod ${radix}`,
    wordLabel: isToy ? (bank, row) => `point ${pointAt(bank, row)}` : undefined,
  };
  return memoryDiagram([square, stored], (top, outlines) => {
    const pen = top.inside(instance);
    const from = at(outlines, 0).note("columns across, rows down");
    const to = at(outlines, 1).note("banks across, addresses down");
    pen.as(memory).bus(from, to).note("i banks on");
    pen.note([450, 185], "row i moves");
    const [reading, writing] = [{ tone: pen.lit("re_i").tone }, { tone: pen.lit("we_i").tone }];
    pen.label([206, 456], (frame) => describeRead(frame, memory, sizes), reading);
    pen.label([694, 456], (frame) => describeWrite(frame, memory), writing);
  });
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
      if (part.endsWith("values")) return largeMemoryDiagram(memoryOf(memory, sizes));
      return mapDiagram(memory, sizes);
    },
  };
}
