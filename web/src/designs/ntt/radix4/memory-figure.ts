// The banks of both memories, with this cycle's reads and writes.
import { range } from "../../../math/arrays.ts";
import { type Diagram, type Figure, wholeDiagram } from "../../../scene/figure.ts";
import type { Frame } from "../../../scene/frame.ts";
import { type Box, box, type Point, route } from "../../../scene/geometry.ts";
import {
  type Mark,
  readout,
  signalSelection,
  symbol,
  type Tone,
  text,
  wire,
} from "../../../scene/marks.ts";
import { banksOf, locate, type Machine, type MemoryName, memoryWord } from "./hardware.ts";

const MOST_ROWS = 16;
const HEADER = 46;
const BOUNDS = box(0, 0, 900, 464);

/** What the cells show: a large memory has room for only one of the two. */
type Content = "positions" | "values" | "labelled values";

interface WordOptions {
  role: MemoryName;
  title: string;
  selects: string;
  tone(frame: Frame): Tone;
}

function cellTone(frame: Frame, ram: string, address: number): Tone {
  const isAddressed = (enable: string, port: string): boolean =>
    frame.isHigh(`${ram}.${enable}`) && frame.number(`${ram}.${port}`) === address;
  if (isAddressed("we_i", "waddr_i")) return "active";
  return isAddressed("re_i", "raddr_i") ? "near" : "normal";
}

function trafficOf(frame: Frame, banks: string): string {
  const count = (enables: string): number =>
    frame.number(`${banks}.${enables}`).toString(2).replaceAll("0", "").length;
  return `${count("bank_re")} banks read, ${count("bank_we")} written`;
}

/** A word by its position alone. A span has no outline of its own for a read. */
function positionMarks(cell: Box, position: number, options: WordOptions): Mark[] {
  const { x, y, width, height } = cell;
  const outline = route([x, y], { x: x + width }, { y: y + height }, { x }, { y });
  return [
    symbol("span", box(x + 1, y + 1, width - 2, height - 2), {
      ...options,
      label: String(position),
      tone: (frame) => (options.tone(frame) === "normal" ? "idle" : options.tone(frame)),
    }),
    wire(outline, {
      arrow: false,
      tone: (frame) => (options.tone(frame) === "normal" ? "hidden" : "active"),
    }),
  ];
}

function labelledMarks(cell: Box, position: number, word: string, options: WordOptions): Mark[] {
  const { x, y, width, height } = cell;
  return [
    text([x + 16, y + height / 2], `[${position}]`),
    readout(box(x + 36, y + 3, width - 38, height - 6), word, { ...options, look: "cell" }),
  ];
}

/** A bank is a column of words, folded if it is deeper than the figure. */
function memoryMarks(machine: Machine, memory: MemoryName, area: Box, content: Content): Mark[] {
  const { lanes, field } = machine;
  const banks = banksOf(machine, memory);
  const depth = field.points / lanes;
  const rows = Math.min(depth, MOST_ROWS);
  // Banks of a single word stand in two tiers.
  const perTier = depth === 1 ? lanes / 2 : lanes;
  const bankPitch = area.width / perTier;
  const gap = bankPitch > 40 ? 6 : 0;
  const cellPitch = (bankPitch - 2 * gap) / (depth / rows);
  const rowPitch = Math.min(60, (area.height - HEADER - 4) / rows);
  const cornerOf = (bank: number): Point => [
    area.x + (bank % perTier) * bankPitch,
    area.y + HEADER + Math.floor(bank / perTier) * (rowPitch + 30),
  ];

  const frames = range(lanes).flatMap((bank) => {
    const [x, top] = cornerOf(bank);
    return [
      symbol("unit", box(x + gap / 2, top - 20, bankPitch - gap, rows * rowPitch + 24)),
      text([x + bankPitch / 2, top - 10], gap ? `bank ${bank}` : String(bank), { size: "small" }),
    ];
  });
  const cells = range(field.points).flatMap((position) => {
    const { bank, address } = locate(machine, position);
    const word = memoryWord(machine, memory, position);
    const [left, top] = cornerOf(bank);
    const x = left + gap + Math.floor(address / rows) * cellPitch;
    const y = top + (address % rows) * rowPitch;
    const options = {
      role: memory,
      title: `Position ${position}`,
      selects: signalSelection(word),
      tone: (frame: Frame) => cellTone(frame, `${banks}.bank[${bank}].ram`, address),
    };
    const cell = box(x, y + 1, cellPitch, rowPitch - 2);
    if (content === "values") return [readout(cell, word, { ...options, look: "cell" })];
    if (content === "positions") return positionMarks(cell, position, options);
    return labelledMarks(cell, position, word, options);
  });
  const heading = { anchor: "start", size: "heading", role: memory } as const;
  return [
    text([area.x + 4, area.y + 12], `Memory ${memory.toUpperCase()}`, heading),
    text([area.x + area.width - 4, area.y + 12], (frame) => trafficOf(frame, banks), {
      anchor: "end",
    }),
    ...frames,
    ...cells,
  ];
}

function memoryDiagram(machine: Machine, part: string): Diagram {
  if (part === "x" || part === "y") {
    return wholeDiagram(BOUNDS, memoryMarks(machine, part, box(4, 0, 892, 460), "values"));
  }
  if (part === "both") {
    return wholeDiagram(BOUNDS, [
      ...memoryMarks(machine, "x", box(4, 0, 436, 460), "positions"),
      ...memoryMarks(machine, "y", box(460, 0, 436, 460), "positions"),
    ]);
  }
  const height = 222;
  return wholeDiagram(BOUNDS, [
    ...memoryMarks(machine, "x", box(4, 0, 892, height), "labelled values"),
    ...memoryMarks(machine, "y", box(4, height + 10, 892, height), "labelled values"),
  ]);
}

export function memoryFigure(machine: Machine): Figure {
  const rule =
    machine.lanes === 4
      ? "A position's bank is the sum of its base-4 digits, modulo 4"
      : "Position d_{3}d_{2}d_{1}d_{0} (base 4) lies in bank 4·((d_{3} + d_{2} + d_{1}) mod 4) + d_{0}";
  const choices = [
    { id: "both", label: "Positions" },
    { id: "x", label: "Values of X" },
    { id: "y", label: "Values of Y" },
  ];
  return {
    id: "memory",
    title: "Memory",
    caption: `${rule}, so no pass asks a bank for two words. Amber cells are being written, outlined ones read.`,
    legend: [
      { role: "x", label: "x" },
      { role: "y", label: "y, then the product" },
    ],
    parts: machine.field.points > 16 ? { label: "Show", choices, initial: "both" } : undefined,
    draw: (part) => memoryDiagram(machine, part),
  };
}
