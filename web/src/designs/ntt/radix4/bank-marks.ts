// The memory side of a datapath: a row for each bank, and the crossbars to and from the lanes.
import { range } from "../../../math/arrays.ts";
import type { Figure } from "../../../scene/figure.ts";
import type { Frame } from "../../../scene/frame.ts";
import { box, centered, type Point, route } from "../../../scene/geometry.ts";
import {
  bus,
  litWhen,
  type Mark,
  register,
  symbol,
  type Tone,
  text,
  wire,
} from "../../../scene/marks.ts";
import { banksOf, type Machine, type MemoryName } from "./hardware.ts";

/** The heights of the lanes. Two lines of headings stand above them. */
export interface Rows {
  first: number;
  pitch: number;
  count: number;
}

export const BANKS_LEFT = 24;
export const BANKS_RIGHT = 178;
/** The middle of each memory's column of banks. */
export const BANK_COLUMNS = { x: 80, y: 144 };
const PORT_WIDTH = 64;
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

export function topOf(rows: Rows): number {
  return laneY(rows, -0.5);
}

export function bottomOf(rows: Rows): number {
  return laneY(rows, rows.count - 0.5);
}

export function valueHeight({ pitch }: Rows): number {
  return Math.min(24, pitch - 2);
}

export function heading(rows: Rows, x: number, title: string): Mark {
  return text([x, topOf(rows) - 31], title, { size: "heading" });
}

export function subheadingAt(rows: Rows, x: number): Point {
  return [x, topOf(rows) - 11];
}

function dataOp({ prefix }: Machine, frame: Frame): string {
  return frame.name(`${prefix}data_q.op`);
}

/** Whether the words that a memory has just read are in use. */
function delivers(machine: Machine, memory: MemoryName): (frame: Frame) => boolean {
  return (frame) => {
    const op = dataOp(machine, frame);
    if (memory === "y") return op !== "OP_NONE" && op !== "OP_FORWARD_X";
    const convolves = machine.isFused && frame.isHigh(`${machine.units[0]?.path}.convolves`);
    return op === "OP_FORWARD_X" || op === "OP_POINTWISE" || convolves;
  };
}

/** Each bank's output register. */
export function bankMarks(
  machine: Machine,
  rows: Rows,
  title = `${rows.count} banks each`,
): Mark[] {
  const outline = box(
    BANKS_LEFT,
    topOf(rows) - 40,
    BANKS_RIGHT - BANKS_LEFT,
    rows.count * rows.pitch + 42,
  );
  const outputs = MEMORIES.flatMap((memory) => [
    text(subheadingAt(rows, BANK_COLUMNS[memory]), memory.toUpperCase(), { role: memory }),
    ...range(rows.count).map((bank) =>
      register(
        centered([BANK_COLUMNS[memory], laneY(rows, bank)], 60, valueHeight(rows)),
        `${banksOf(machine, memory)}.bank[${bank}].ram.rdata_q`,
        { role: memory, tone: litWhen(delivers(machine, memory)) },
      ),
    ),
  ]);
  const part = machine.field.points > 16 ? "both" : "";
  return [
    symbol("unit", outline, { title: "Open the memories", opens: { figure: "memory", part } }),
    heading(rows, (BANKS_LEFT + BANKS_RIGHT) / 2, title),
    ...range(rows.count).map((bank) =>
      text([BANK_COLUMNS.x - 35, laneY(rows, bank)], String(bank), {
        anchor: "end",
        size: "small",
      }),
    ),
    ...outputs,
  ];
}

/** Only the connections of this cycle are drawn; without any, a dim cross. */
function crossbarMarks(
  rows: Rows,
  [from, to]: [number, number],
  joins: (frame: Frame, input: number, output: number) => boolean,
): Mark[] {
  const stub = Math.sign(to - from) * 6;
  const connections = range(rows.count).flatMap((input) =>
    range(rows.count).map((output) => {
      const entry = route([from, laneY(rows, input)], { x: from + stub });
      const exit = route([to - stub, laneY(rows, output)], { x: to });
      return wire([...entry, ...exit], {
        arrow: false,
        tone: (frame) => (joins(frame, input, output) ? "active" : "hidden"),
      });
    }),
  );
  const outline = box(
    Math.min(from, to),
    topOf(rows),
    Math.abs(to - from),
    rows.count * rows.pitch,
  );
  const isIdle = (frame: Frame): boolean =>
    !range(rows.count).some((other) => joins(frame, 0, other));
  const [top, bottom] = [laneY(rows, 0), laneY(rows, rows.count - 1)];
  const emblem = [
    [top, bottom],
    [bottom, top],
  ].map(([start = 0, end = 0]) =>
    wire(
      [
        [from + stub, start],
        [to - stub, end],
      ],
      {
        arrow: false,
        tone: (frame) => (isIdle(frame) ? "idle" : "hidden"),
      },
    ),
  );
  return [
    symbol("unit", outline),
    ...emblem,
    text(subheadingAt(rows, (from + to) / 2), "crossbar", { size: "small" }),
    ...connections,
  ];
}

export function readCrossbar(machine: Machine, rows: Rows, to: number): Mark[] {
  return crossbarMarks(rows, [BANKS_RIGHT, to], (frame, bank, lane) => {
    const op = dataOp(machine, frame);
    const banks = banksOf(machine, op === "OP_FORWARD_X" ? "x" : "y");
    return op !== "OP_NONE" && frame.number(`${banks}.source_q[${lane}]`) === bank;
  });
}

/** The banks of the memory that is being written, if one is. */
function writtenBanks(machine: Machine, frame: Frame): string | undefined {
  return MEMORIES.map((memory) => banksOf(machine, memory)).find((banks) =>
    frame.isHigh(`${banks}.we_i`),
  );
}

/**
 * The crossbar from the lanes, each bank's write port, and the wire that collects the ports at
 * `collector` and takes the course `back` to the banks.
 */
export function writeBackMarks(
  machine: Machine,
  rows: Rows,
  { crossbar, collector, back }: { crossbar: [number, number]; collector: number; back: Point[] },
): Mark[] {
  const goesTo = (frame: Frame, lane: number, bank: number): boolean => {
    const banks = writtenBanks(machine, frame);
    if (!banks || !frame.isHigh(`${banks}.we_i[${lane}]`)) return false;
    return frame.number(`${banks}.write_bank[${lane}]`) === bank;
  };
  const middle = (crossbar[1] + collector) / 2;
  const ports = range(rows.count).flatMap((bank) => {
    const laneOf = (frame: Frame): number | undefined =>
      range(rows.count).find((lane) => goesTo(frame, lane, bank));
    const tone = (frame: Frame): Tone => (laneOf(frame) === undefined ? "idle" : "active");
    const label = (frame: Frame): string => {
      const lane = laneOf(frame);
      if (lane === undefined) return "";
      return `[${frame.number(`${writtenBanks(machine, frame)}.wposition_i[${lane}]`)}]`;
    };
    const y = laneY(rows, bank);
    return [
      wire(route([crossbar[1], y], { x: collector }), { role: "sum", tone, arrow: false }),
      symbol("span", centered([middle, y], PORT_WIDTH - 12, valueHeight(rows)), { label, tone }),
    ];
  });
  const writing = litWhen((frame) => writtenBanks(machine, frame) !== undefined);
  return [
    ...crossbarMarks(rows, crossbar, goesTo),
    heading(rows, middle, "Write"),
    text(subheadingAt(rows, middle), "by bank", { size: "small" }),
    ...ports,
    bus([[collector, laneY(rows, rows.count - 1)], ...back], { role: "sum", tone: writing }),
  ];
}

/** The write-back side of a datapath that flows to the right, and returns over the top. */
export function writeBackOverTop(machine: Machine, rows: Rows, from: number): Mark[] {
  const collector = 890;
  const above = topOf(rows) - 56;
  const banks = (BANKS_LEFT + BANKS_RIGHT) / 2;
  const back = route([collector, above], { x: banks }, { y: topOf(rows) - 40 });
  return writeBackMarks(machine, rows, { crossbar: [from, 812], collector, back });
}
