// Memories as tables of words, a bank to a column, with this cycle's reads and writes.
import { at, range } from "../math/arrays.ts";
import { rememberAll, rememberLast } from "../math/memo.ts";
import { type Diagram, type Paint, ROOM } from "./figure.ts";
import { type Frame, type Live, valueIn } from "./frame.ts";
import {
  type Box,
  box,
  center,
  covers,
  grown,
  indicesWithin,
  left,
  offset,
  overlaps,
  top,
} from "./geometry.ts";
import {
  type Mark,
  type Role,
  readout,
  signalSelection,
  symbol,
  type Tone,
  text,
} from "./marks.ts";
import type { Part } from "./schematic/parts.ts";
import { drawing, type Pen } from "./schematic/pen.ts";

/** The addresses that a RAM reads and writes in one cycle. */
export interface Access {
  read?: number;
  write?: number;
}

export interface Memory {
  /** The RTL instance of each bank, which keeps its words in `words_q`. */
  banks: readonly string[];
  depth: number;
  /** The address of the first word shown, where a RAM holds several vectors. */
  firstAddress?: number;
  /** For RAMs that lack the ports of `ram_1r1w.sv`. */
  access?(frame: Frame, bank: number): Access;
  role: Role | ((address: number) => Role);
}

export interface MemoryTable extends Memory {
  place: Box;
  title: string;
  instance: string;
  /** Stands opposite the title. By default it counts the banks in use. */
  status?: Live<string>;
  /** Folds a deep bank into so many columns. */
  wordsAcross?: number;
  /** Shows a word under another column than its bank's, as the algorithm sees it. */
  bankAt?(column: number, address: number): number;
  columnLabel?(column: number): string;
  rowLabel?(row: number): string;
  /** What a word is to the algorithm, such as its position. */
  wordLabel?(bank: number, address: number): Live<string>;
  /** For its tooltip, in place of its bank and address. */
  wordTitle?(bank: number, address: number): string | undefined;
  /** For cells too small for a value: a short number in its place, such as a position, or none. */
  standIn?(bank: number, address: number): Live<bigint | undefined>;
}

const VIEW = box(0, 0, 900, 470);
/** The title and the columns' labels. */
const HEADER = 46;
const PADDING = 6;
const CHARACTER_WIDTH = 8;
const MOST_WORD_HEIGHT = 40;
const LINE_HEIGHT = 20;
/** A bank narrower than this has no frame, and only a number over it. */
const FRAMED_BANK_WIDTH = 50;
/** Rows and columns closer than this are labelled only here and there. */
const LABELLED_PITCH = 16;
const LARGE_WORD = { width: 108, height: 24 };

/** The height of a table whose rows are `pitch` apart. */
export function tableHeight(rows: number, pitch: number): number {
  return HEADER + rows * pitch + PADDING;
}

function ramAccess(ram: string): (frame: Frame) => Access {
  const port = (name: "r" | "w") => {
    const [enable, address] = [`${ram}.${name}e_i`, `${ram}.${name}addr_i`];
    return (frame: Frame) => (frame.isHigh(enable) ? frame.number(address) : undefined);
  };
  const [read, write] = [port("r"), port("w")];
  return (frame) => ({ read: read(frame), write: write(frame) });
}

/** The words of one memory. Addresses count from the first one shown. */
class Words {
  private readonly memory: Memory;
  /** For each bank. Read once a cycle, since every word asks. */
  readonly accesses: ((frame: Frame) => Access)[];

  constructor(memory: Memory) {
    const { banks, access } = memory;
    this.memory = memory;
    this.accesses = banks.map((ram, bank) =>
      rememberLast(access ? (frame: Frame) => access(frame, bank) : ramAccess(ram)),
    );
  }

  roleOf(address: number): Role {
    const { role } = this.memory;
    return typeof role === "string" ? role : role(address);
  }

  /** Filled while it is written, and outlined while it is read. */
  tone(frame: Frame, bank: number, address: number): Tone {
    const { read, write } = at(this.accesses, bank)(frame);
    const stored = address + (this.memory.firstAddress ?? 0);
    if (write === stored) return "active";
    return read === stored ? "near" : "normal";
  }

  mark(cell: Box, bank: number, address: number, table?: MemoryTable): Mark {
    const stored = address + (this.memory.firstAddress ?? 0);
    const signal = `${at(this.memory.banks, bank)}.words_q[${stored}]`;
    const standIn = table?.standIn?.(bank, address);
    return readout(cell, table?.standIn ? (frame) => valueIn(standIn, frame) : signal, {
      radix: standIn === undefined ? undefined : "dec",
      look: "cell",
      role: this.roleOf(address),
      title: table?.wordTitle?.(bank, address) ?? `Bank ${bank}, address ${stored}`,
      selects: signalSelection(signal),
      tone: (frame) => this.tone(frame, bank, address),
    });
  }

  traffic(frame: Frame): string {
    const accesses = this.accesses.map((access) => access(frame));
    const count = (port: keyof Access): number =>
      accesses.filter((access) => access[port] !== undefined).length;
    return `${count("read")} ${count("read") === 1 ? "bank" : "banks"} read, ${count("write")} written`;
  }
}

function gridOf({ place, banks, depth, wordsAcross = 1, rowLabel }: MemoryTable) {
  const rows = Math.ceil(depth / wordsAcross);
  const indent = rowLabel ? Math.max(24, CHARACTER_WIDTH * rowLabel(rows - 1).length + 4) : 0;
  return {
    x: place.x + PADDING + indent,
    y: place.y + HEADER,
    rows,
    bankPitch: (place.width - 2 * PADDING - indent) / banks.length,
    rowPitch: (place.height - HEADER - PADDING) / rows,
  };
}

/** The height of a row's middle, for a family's own marks beside it. */
export function rowY(table: MemoryTable, row: number): number {
  const { y, rowPitch } = gridOf(table);
  return y + (row + 0.5) * rowPitch;
}

function labelled(count: number, pitch: number): number[] {
  return range(count).filter((index) => pitch >= LABELLED_PITCH || index % 4 === 0);
}

/** All but the words. */
function frameMarks(table: MemoryTable, words: Words): Mark[] {
  const { place, banks, instance, columnLabel, rowLabel, role } = table;
  const { x, y, rows, bankPitch, rowPitch } = gridOf(table);
  const isFramed = !table.bankAt && bankPitch >= FRAMED_BANK_WIDTH;
  const bankLabel = (bank: number): string => (isFramed ? `bank ${bank}` : String(bank));
  const frames = (isFramed ? banks : []).map((ram, bank) => {
    const outline = box(x + bank * bankPitch + 1, y - 20, bankPitch - 2, rows * rowPitch + 22);
    return symbol("unit", outline, { instance: ram });
  });
  const status = table.status ?? ((frame: Frame) => words.traffic(frame));
  const isOneVector = typeof role === "string";
  const rowStyle = (row: number) =>
    isOneVector ? ({ size: "small" } as const) : ({ size: "heading", role: role(row) } as const);
  return [
    symbol("unit", place, { instance }),
    text([place.x + 10, place.y + 13], table.title, {
      anchor: "start",
      size: "heading",
      role: isOneVector ? role : undefined,
    }),
    text([place.x + place.width - 10, place.y + 13], status, { anchor: "end" }),
    ...frames,
    ...labelled(banks.length, bankPitch).map((column) =>
      text([x + (column + 0.5) * bankPitch, y - 9], (columnLabel ?? bankLabel)(column), {
        size: "small",
      }),
    ),
    ...labelled(rowLabel ? rows : 0, rowPitch).map((row) =>
      text([x - 4, rowY(table, row)], rowLabel?.(row) ?? "", { anchor: "end", ...rowStyle(row) }),
    ),
  ];
}

/** A label stands above a value where there is room, and else before it. */
function wordMarks(
  table: MemoryTable,
  words: Words,
  cell: Box,
  bank: number,
  address: number,
): Mark[] {
  const label = table.wordLabel?.(bank, address);
  const gap = Math.min(2, cell.height / 14);
  const height = Math.min(cell.height - 2 * gap, MOST_WORD_HEIGHT);
  const body = box(cell.x + 1, center(cell)[1] - height / 2, cell.width - 2, height);
  const word = (place: Box): Mark => words.mark(place, bank, address, table);
  if (label === undefined) return [word(body)];
  if (cell.height >= height + LINE_HEIGHT + 4) {
    const lower = { ...body, y: body.y + LINE_HEIGHT / 2 };
    return [word(lower), text(offset(top(body), 0, -2), label)];
  }
  const [size, room] = cell.width > 150 ? (["normal", 36] as const) : (["small", 26] as const);
  const narrower = { ...body, x: body.x + room, width: body.width - room };
  return [word(narrower), text(offset(left(narrower), -4, 0), label, { anchor: "end", size })];
}

function tableMarks(table: MemoryTable): (area: Box) => Mark[] {
  const { place, banks, depth, wordsAcross = 1, bankAt } = table;
  const { x, y, rows, bankPitch, rowPitch } = gridOf(table);
  const words = new Words(table);
  const inset =
    bankPitch >= FRAMED_BANK_WIDTH ? Math.min(4, (bankPitch - FRAMED_BANK_WIDTH) / 2) : 0;
  const wordPitch = (bankPitch - 2 * inset) / wordsAcross;
  const frames = frameMarks(table, words);
  const rowMarks = rememberAll((row: number) => {
    const addresses = range(wordsAcross).map((fold) => row * wordsAcross + fold);
    return range(banks.length).flatMap((column) =>
      addresses
        .filter((address) => address < depth)
        .flatMap((address, fold) => {
          const cellX = x + column * bankPitch + inset + fold * wordPitch;
          const cell = box(cellX, y + row * rowPitch, wordPitch, rowPitch);
          return wordMarks(table, words, cell, bankAt?.(column, address) ?? column, address);
        }),
    );
  });
  return (area) => {
    if (!overlaps(place, area)) return [];
    const inView = indicesWithin(area.y - y, area.y + area.height - y, rowPitch, rows);
    return [...frames, ...inView.flatMap(rowMarks)];
  };
}

/** Tables, with what a family draws round them. Tall ones are dragged. */
export function memoryDiagram(
  tables: readonly MemoryTable[],
  drawAround?: (pen: Pen, outlines: Part[]) => void,
): Diagram {
  const own = drawing((pen) => {
    const outlines = tables.map(({ place }) => pen.outline(place));
    drawAround?.(pen, outlines);
  });
  const height = Math.max(VIEW.height, ...tables.map(({ place }) => place.y + place.height + 2));
  const width = Math.max(VIEW.width, ...tables.map(({ place }) => place.x + place.width + 2));
  const parts = tables.map(tableMarks);
  return {
    bounds: { ...VIEW, width, height },
    home: height > ROOM.height ? VIEW : undefined,
    marks: (area) => [...parts.flatMap((marks) => marks(area)), ...own],
  };
}

/** Every value of a memory that is too wide for a table. */
export function largeMemoryDiagram(memory: Memory): Diagram {
  const { banks, depth, firstAddress = 0 } = memory;
  const { width, height } = LARGE_WORD;
  const words = new Words(memory);
  const bounds = box(0, 0, banks.length * width, depth * height);
  const cellOf = (bank: number, address: number): Box =>
    box(bank * width + 3, address * height + 1, width - 6, height - 2);
  const paint = (frame: Frame, address: number, bank: number): Paint => {
    const tone = words.tone(frame, bank, address);
    if (tone === "normal") return "idle";
    return tone === "active" ? "active" : words.roleOf(address);
  };
  const writtenCells = (frame: Frame): Box[] =>
    words.accesses.flatMap((access, bank) => {
      const { write } = access(frame);
      return write === undefined ? [] : cellOf(bank, write - firstAddress);
    });
  return {
    bounds,
    home: box(0, 0, 8 * width, 16 * height),
    marks: (area) =>
      indicesWithin(area.x, area.x + area.width, width, banks.length).flatMap((bank) =>
        indicesWithin(area.y, area.y + area.height, height, depth).map((address) =>
          words.mark(cellOf(bank, address), bank, address),
        ),
      ),
    overview: { area: bounds, columns: banks.length, rows: depth, paint },
    axes: {
      columns: {
        origin: width / 2,
        pitch: width,
        count: banks.length,
        label: (bank) => `bank ${bank}`,
      },
      rows: { origin: height / 2, pitch: height, count: depth, label: String },
    },
    follow: (frame, visible) => {
      const written = writtenCells(frame).filter((cell) => covers(bounds, cell));
      const isInView = written.some((cell) => covers(grown(visible, 1), cell));
      return isInView || !written[0] ? undefined : center(written[0]);
    },
  };
}
