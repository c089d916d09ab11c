// A memory twice over: as the square of points, and as the banks that hold them.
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

/** One instance of `strassen_banks.sv`. */
interface Store {
  id: string;
  label: string;
  instance: string;
  role: MemoryName;
}

const STORES: Store[] = [
  { id: "x", label: "Memory X", instance: "x_memory", role: "x" },
  { id: "y", label: "Memory Y", instance: "y_memory", role: "y" },
  { id: "x-digits", label: "Digits of X", instance: "operands.x.memory", role: "x" },
  { id: "y-digits", label: "Digits of Y", instance: "operands.y.memory", role: "y" },
];

function memoryOf({ instance, role }: Store, { radix }: Sizes): Memory {
  const banks = range(radix).map((bank) => `${instance}.bank[${bank}].ram`);
  return { banks, depth: radix, role };
}

function describeRead(frame: Frame, instance: string, { radix }: Sizes): string {
  if (frame.isHigh(`${instance}.re_i`)) {
    const line = lineLabel(frame, frame.number(`${instance}.rline_i`));
    return `Reads ${line}: ${radix} words, one from each bank.`;
  }
  return frame.isHigh("on_operand") && !instance.startsWith("operands")
    ? "No read: this stage reads the operand's digits."
    : "No read: the banks' outputs keep the last line.";
}

function describeWrite(frame: Frame, instance: string): string {
  const count = frame.number(`${instance}.bank_we`).toString(2).replaceAll("0", "").length;
  if (count === 0) return "No write.";
  const line = lineLabel(frame, frame.number(`${instance}.wline_i`));
  return count === 1 ? `Writes 1 word of ${line}.` : `Writes ${count} words of ${line}.`;
}

function mapDiagram(store: Store, sizes: Sizes): Diagram {
  const { radix } = sizes;
  const { instance, label, role } = store;
  const isToy = isHandSized(sizes);
  const standIn = isToy ? undefined : () => undefined;
  const both = { ...memoryOf(store, sizes), instance, standIn, rowLabel: String };
  const square: MemoryTable = {
    ...both,
    place: box(2, 2, 408, 420),
    title: label,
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
    pen.as(role).bus(from, to).note("i banks on");
    pen.note([450, 185], "row i moves");
    const [reading, writing] = [{ tone: pen.lit("re_i").tone }, { tone: pen.lit("we_i").tone }];
    pen.label([206, 456], (frame) => describeRead(frame, instance, sizes), reading);
    pen.label([694, 456], (frame) => describeWrite(frame, instance), writing);
  });
}

function storeIn(frame: Frame): string {
  if (frame.isHigh("load_x")) return "x-digits";
  if (frame.isHigh("load_y")) return "y-digits";
  return frame.isHigh("on_x") ? "x" : "y";
}

export function memoryFigure(sizes: Sizes): Figure {
  const choices = STORES.flatMap(({ id, label }) => {
    const values = { id: `${id}-values`, label: `${label}: values` };
    return isHandSized(sizes) ? [{ id, label }] : [{ id, label }, values];
  });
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
    parts: { label: "Memory", choices, initial: storeIn },
    draw: (part) => {
      const store = STORES.find(({ id }) => id === part.replace("-values", "")) ?? at(STORES, 0);
      if (part.endsWith("values")) return largeMemoryDiagram(memoryOf(store, sizes));
      return mapDiagram(store, sizes);
    },
  };
}
