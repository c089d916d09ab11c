// The memory side of a datapath: a row for each bank, and the crossbars to and from the lanes.
import { range } from "../../../math/arrays.ts";
import { rememberLast } from "../../../math/memo.ts";
import type { Figure } from "../../../scene/figure.ts";
import type { Frame, Live } from "../../../scene/frame.ts";
import { type Box, box, type Hint } from "../../../scene/geometry.ts";
import type { Tone } from "../../../scene/marks.ts";
import type { Part } from "../../../scene/schematic/parts.ts";
import type { Pen } from "../../../scene/schematic/pen.ts";
import type { Port } from "../../../scene/schematic/routing.ts";
import type { Hardware, MemoryName } from "./hardware.ts";

/** The heights of the lanes. Two lines of headings stand above them. */
export interface Rows {
  first: number;
  pitch: number;
  count: number;
}

/** Along the lanes, in the direction of their flow. */
export type Stretch = [from: number, to: number];

export const BANKS: Stretch = [24, 178];
const COLUMNS = { x: 80, y: 144 };
const MEMORIES = ["x", "y"] as const;

export const DATAPATH_LEGEND: Figure["legend"] = [
  { role: "x", label: "X" },
  { role: "y", label: "Y" },
  { role: "twiddle", label: "factor" },
  { role: "carry", label: "carry" },
];

export function laneY({ first, pitch }: Rows, lane: number): number {
  return first + lane * pitch;
}

export function valueHeight({ pitch }: Rows): number {
  return Math.min(24, pitch - 2);
}

/** A box across all the lanes, which reaches `above` and `below` them. */
export function boxOver(rows: Rows, [from, to]: Stretch, above = 0, below = above): Box {
  const height = rows.count * rows.pitch + above + below;
  return box(Math.min(from, to), laneY(rows, -0.5) - above, Math.abs(to - from), height);
}

export function drawTitle(pen: Pen, rows: Rows, x: number, title: string, status?: Live<string>) {
  const top = laneY(rows, -0.5);
  if (title) pen.heading([x, top - 31], title);
  if (status) pen.note([x, top - 11], status, { tone: pen.tone });
}

/** The module that holds the memories and the carry chain. */
export function inShell(pen: Pen, { prefix }: Hardware): Pen {
  return pen.inside(`/${prefix.slice(0, -1)}`);
}

function dataOp({ prefix }: Hardware, frame: Frame): string {
  return frame.name(`${prefix}data_q.op`);
}

/** Whether the words that a memory has just read are in use. */
function delivers(hardware: Hardware, memory: MemoryName, frame: Frame): boolean {
  const op = dataOp(hardware, frame);
  if (memory === "y") return op !== "OP_NONE" && op !== "OP_FORWARD_X";
  const convolves = hardware.isFused && frame.isHigh(`${hardware.units[0]?.path}.convolves`);
  return op === "OP_FORWARD_X" || op === "OP_POINTWISE" || convolves;
}

/** The connections of a crossbar, from the rows on one side to those on the other. */
export interface Crossing {
  joins(frame: Frame, input: number, output: number): boolean;
  /** The pairs that it can ever join, if not all. */
  reaches?(input: number, output: number): boolean;
}

/** Only the connections of this cycle are drawn; without any, a dim cross or straight lines. */
export function drawCrossbar(pen: Pen, rows: Rows, [from, to]: Stretch, crossing: Crossing): Part {
  const { joins, reaches } = crossing;
  const stub = Math.sign(to - from) * 6;
  const pairs = range(rows.count)
    .flatMap((input) => range(rows.count).map((output) => [input, output] as const))
    .filter((pair) => reaches?.(...pair) ?? true);
  const isIdle = rememberLast((frame: Frame) => !pairs.some((pair) => joins(frame, ...pair)));
  for (const [input, output] of pairs) {
    const isAtRest = Math.abs(input - output) === (reaches ? 0 : rows.count - 1);
    const tone = (frame: Frame): Tone => {
      if (joins(frame, input, output)) return "active";
      return isAtRest && isIdle(frame) ? "idle" : "hidden";
    };
    const y = laneY(rows, output);
    const [entry, exit] = [pen.pin([from, laneY(rows, input)]), pen.pin([to, y])];
    pen.toned(tone).wire(entry, { x: from + stub }, [to - stub, y], exit);
  }
  if (!reaches) drawTitle(pen, rows, (from + to) / 2, "", "crossbar");
  return pen.unit(boxOver(rows, [from, to]));
}

export interface Banks extends Record<MemoryName, Port> {
  outline: Part;
}

/** Each bank's output register. */
export function drawBankRegisters(
  top: Pen,
  hardware: Hardware,
  rows: Rows,
  title = `${rows.count} banks each`,
): Banks {
  const pen = inShell(top, hardware);
  const outline = pen.unit(boxOver(rows, BANKS, 40, 2), {
    title: "Open the memories",
    opens: { figure: "memory", part: hardware.field.points > 16 ? "both" : "" },
  });
  drawTitle(pen, rows, (BANKS[0] + BANKS[1]) / 2, title);
  for (const memory of MEMORIES) {
    const column = pen.as(memory).lit((frame) => delivers(hardware, memory, frame));
    column.label([COLUMNS[memory], laneY(rows, -0.5) - 11], memory.toUpperCase());
    for (const bank of range(rows.count)) {
      const place = [COLUMNS[memory], laneY(rows, bank), 60, valueHeight(rows)] as const;
      const ram = `/${hardware.storage.banksOf(memory)}.bank[${bank}].ram`;
      const word = column.register(place, `${ram}.rdata_q`);
      if (memory === "x") word.note(String(bank), "left");
    }
  }
  const below = (x: number): Port => outline.port("bottom", (x - BANKS[0]) / outline.box.width);
  return { outline, x: below(COLUMNS.x), y: below(COLUMNS.y) };
}

/** The banks of `banked_memory.sv`, and their crossbar, which ends at `lanesAt`. */
export function drawBanks(
  pen: Pen,
  hardware: Hardware,
  rows: Rows,
  lanesAt: number,
  title?: string,
): Banks & { crossbar: Part } {
  const { banksOf } = hardware.storage;
  const banks = drawBankRegisters(pen, hardware, rows, title);
  const joins = (frame: Frame, bank: number, lane: number): boolean => {
    const op = dataOp(hardware, frame);
    const source = `${banksOf(op === "OP_FORWARD_X" ? "x" : "y")}.source_q[${lane}]`;
    return op !== "OP_NONE" && frame.number(source) === bank;
  };
  const inside = pen.inside(`/${banksOf("y")}`);
  return { ...banks, crossbar: drawCrossbar(inside, rows, [BANKS[1], lanesAt], { joins }) };
}

/** The way from the lanes into the banks. */
export interface Writes extends Crossing {
  instance: string;
  /** What a bank stores in this cycle. */
  positionFor(frame: Frame, bank: number): number | undefined;
}

/** Those of `banked_memory.sv`. */
export function crossbarWrites({ storage }: Hardware): Writes {
  const both = MEMORIES.map(storage.banksOf);
  const written = (frame: Frame): string | undefined =>
    both.find((banks) => frame.isHigh(`${banks}.we_i`));
  const joins = (frame: Frame, lane: number, bank: number): boolean => {
    const banks = written(frame);
    if (!banks || !frame.isHigh(`${banks}.we_i[${lane}]`)) return false;
    return frame.number(`${banks}.write_bank[${lane}]`) === bank;
  };
  return {
    instance: storage.banksOf("y"),
    joins,
    positionFor(frame, bank) {
      const lane = range(storage.banks).find((from) => joins(frame, from, bank));
      if (lane === undefined) return undefined;
      return frame.number(`${written(frame)}.wposition_i[${lane}]`);
    },
  };
}

/** The crossbar from the lanes, and each bank's write port on a bus at `collector`. */
export function drawWriteBack(
  top: Pen,
  rows: Rows,
  { stretch, collector, writes }: { stretch: Stretch; collector: number; writes: Writes },
  ...wayBack: [...Hint[], Port]
): Part {
  const pen = top.inside(`/${writes.instance}`);
  const crossbar = drawCrossbar(pen, rows, stretch, writes);
  const positions = rememberLast((frame: Frame) =>
    range(rows.count).map((bank) => writes.positionFor(frame, bank)),
  );
  const writing = pen.as("sum").lit((frame) => positions(frame).some((one) => one !== undefined));
  const back = writing.bus(pen.pin([collector, laneY(rows, rows.count - 1)]), ...wayBack);

  const middle = (stretch[1] + collector) / 2;
  drawTitle(pen, rows, middle, "Write", "by bank");
  for (const bank of range(rows.count)) {
    const isTaking = (frame: Frame): boolean => positions(frame)[bank] !== undefined;
    const label = (frame: Frame): string => (isTaking(frame) ? `[${positions(frame)[bank]}]` : "");
    const taking = writing.lit(isTaking);
    const place = [middle, laneY(rows, bank), 52, valueHeight(rows)] as const;
    taking.wire(taking.wires(crossbar, taking.symbol("span", place, { label })), back);
  }
  return crossbar;
}

/** The write-back side of a datapath that flows to the right, and returns over the top. */
export function drawWriteBackOverTop(
  pen: Pen,
  hardware: Hardware,
  rows: Rows,
  from: number,
  { outline }: Banks,
): Part {
  const [above, entry] = [{ y: outline.box.y - 16 }, outline.port("top", 0.5)];
  const writes = crossbarWrites(hardware);
  return drawWriteBack(pen, rows, { stretch: [from, 812], collector: 890, writes }, above, entry);
}
