// The ring as a whole: the PEs in a row, the queue on the way back, and the way out below.
import { at } from "../../../math/arrays.ts";
import type { Diagram, Figure } from "../../../scene/figure.ts";
import type { Frame } from "../../../scene/frame.ts";
import {
  type Box,
  box,
  centered,
  indicesWithin,
  left,
  offset,
  type Point,
  right,
  route,
  top,
  viaX,
} from "../../../scene/geometry.ts";
import {
  bus,
  junction,
  litWhen,
  type Mark,
  readout,
  register,
  symbol,
  type Tone,
  text,
  wire,
} from "../../../scene/marks.ts";
import { pitchToFill } from "../../../scene/task-graph.ts";
import { LEGEND } from "../common.ts";
import { finishMarks } from "../finish-marks.ts";
import { isWorking } from "../pe.ts";
import { peRowDiagram } from "../pe-row.ts";
import { CELL_WIDTH, type CellStyle, cellMarks, LANES } from "./pe-cell.ts";
import { isQueued, queueFill, queueStage, type Ring, type RingPe, SUBTRACTOR } from "./ring.ts";

export interface RingStyle extends CellStyle {
  /** The word of S in a stage of the queue. */
  queuedSum(frame: Frame, stage: number): bigint;
  /** What turns the collected words into Z, if anything. */
  lastStep?: string;
  /** What an adder at the exit forms, if there is one. */
  exitSum?: string;
}

const RING_LEFT = 140;
const HOME_WIDTH = 920;
const ROOM_FOR_VALUES = 240;
const STAGE_PITCH = 60;
const RETURN_ROWS = { sum: 322, m: 345, y: 368 };
const EXIT_ROW = 388;
const FINISH_ROW = 424;

interface Layout {
  ring: Ring;
  style: RingStyle;
  pitch: number;
  /** The right edge of the last PE. */
  end: number;
}

function originOf({ pitch }: Layout, pe: RingPe): number {
  return RING_LEFT + pe.index * pitch;
}

/** Where the sum turns up to the next PE, or down to leave the row. */
function turnOf(layout: Layout, pe: RingPe): number {
  const isLast = pe.index === layout.ring.pes.length - 1;
  return originOf(layout, pe) + CELL_WIDTH + (isLast ? 8 : (layout.pitch - CELL_WIDTH) / 2);
}

/** The wires from a PE to the next. */
function linkMarks(layout: Layout, pe: RingPe): Mark[] {
  const next = layout.ring.pes[pe.index + 1];
  if (!next) return [];
  const [from, to] = [originOf(layout, pe) + CELL_WIDTH, originOf(layout, next)];
  const look = { tone: litWhen(next.signal("active_i")), arrow: false };
  const values = [
    { role: "y", name: "Y", row: LANES.y, signal: "y_i" },
    { role: "m", name: "M", row: LANES.m, signal: "m_i" },
    { role: "sum", name: "S in", row: LANES.sumIn, signal: "s_i" },
  ] as const;
  const tags = values.flatMap(({ role, name, row, signal }) => [
    readout(centered([to - 60, row], 56, 22), next.own(signal), { role, tone: look.tone }),
    text([to - 92, row - 11], name, { role, anchor: "end" }),
  ]);
  return [
    bus(route([from - 4, LANES.y], { x: to }), { role: "y", ...look }),
    bus(route([from - 4, LANES.m], { x: to }), { role: "m", ...look }),
    bus(viaX([from, LANES.sumOut], turnOf(layout, pe), [to, LANES.sumIn]), {
      role: "sum",
      ...look,
    }),
    ...(to - from > ROOM_FOR_VALUES ? tags : []),
  ];
}

/** Y or M enters through a multiplexer, which afterwards closes the ring. */
function feedMarks(word: "y" | "m"): Mark[] {
  const tone = litWhen("shell.feed");
  const inUse = litWhen("pe[0].core.tag_i.valid");
  const mux = centered([122, LANES[word]], 14, 30);
  const fed = box(46, LANES[word] - 19, 54, 20);
  const name = (frame: Frame): string =>
    `${word.toUpperCase()}^{(${frame.number("shell.feeder.index_q")})}`;
  return [
    text(offset(left(fed), -3, 0), name, { anchor: "end", role: word }),
    readout(fed, `shell.fed_${word}`, { role: word, tone }),
    bus(route(right(fed), { x: mux.x }), { role: word, tone }),
    symbol("mux", mux, {
      tone: inUse,
      choice: { of: 2, chosen: (frame) => 1 - frame.number("shell.feed") },
    }),
    bus(route(right(mux), { x: RING_LEFT }), { role: word, tone: inUse, arrow: false }),
  ];
}

function returnMarks({ ring, end }: Layout): Mark[] {
  const leaving = { tone: litWhen("shell.tail_tag.valid"), arrow: false };
  const arriving = litWhen("shell.queued_tag.valid");
  const queueEnd = RING_LEFT + ring.queueDepth * STAGE_PITCH;
  const lanes: { role: "y" | "m" | "sum"; from: Point; out: number; back: number; to: Point }[] = [
    { role: "y", from: [end - 4, LANES.y], out: 24, back: 0, to: [115, LANES.y + 8] },
    { role: "m", from: [end - 4, LANES.m], out: 16, back: 104, to: [115, LANES.m + 8] },
    { role: "sum", from: [end, LANES.sumOut], out: 8, back: 124, to: [RING_LEFT, LANES.sumIn] },
  ];
  return lanes.flatMap(({ role, from, out, back, to }) => [
    bus(viaX(from, end + out, [queueEnd, RETURN_ROWS[role]]), { role, ...leaving, arrow: true }),
    bus(viaX([RING_LEFT, RETURN_ROWS[role]], back, to), {
      role,
      tone: arriving,
      arrow: role !== "sum",
    }),
  ]);
}

/** Words move through the queue from right to left. An empty stage shows nothing. */
function queueMarks({ ring, style }: Layout, area: Box): Mark[] {
  const { queueDepth, sizes } = ring;
  const from = area.x - RING_LEFT;
  return indicesWithin(from, from + area.width, STAGE_PITCH, queueDepth).flatMap((column) => {
    const stage = queueDepth - 1 - column;
    const pair = (frame: Frame): bigint => frame.read(queueStage("shell.operand_queue", stage));
    const values = {
      sum: (frame: Frame) => style.queuedSum(frame, stage),
      m: (frame: Frame) => BigInt.asUintN(sizes.w, pair(frame)),
      y: (frame: Frame) => pair(frame) >> BigInt(sizes.w),
    };
    const tone = litWhen((frame) => isQueued(frame, stage));
    return (["sum", "m", "y"] as const).map((role) =>
      register(
        box(RING_LEFT + column * STAGE_PITCH, RETURN_ROWS[role] - 11, STAGE_PITCH, 22),
        (frame) => (isQueued(frame, stage) ? values[role](frame) : undefined),
        { role, tone, bits: sizes.w },
      ),
    );
  });
}

function gaugeMarks(y: number, name: string, of: number, count: (frame: Frame) => number): Mark[] {
  return [
    text([52, y - 17], name, { size: "small" }),
    symbol("gauge", centered([52, y], 76, 12), { level: (frame) => count(frame) / of }),
    text([52, y + 18], (frame) => `${count(frame)} of ${of}`),
  ];
}

function headMarks({ ring, style }: Layout): Mark[] {
  const { pes, queueDepth } = ring;
  const taking = { role: "x", tone: litWhen("shell.take") } as const;
  const busy = (frame: Frame): number => pes.filter((pe) => isWorking(frame, pe)).length;
  const collected = box(24, FINISH_ROW - 12, 130, 24);
  const inUse = { role: "sum", tone: litWhen(`${SUBTRACTOR}.enable_i`) } as const;
  const queue =
    queueDepth > 0
      ? [
          ...gaugeMarks(268, "in the queue", queueDepth, (frame) => queueFill(frame, ring)),
          text([RING_LEFT + queueDepth * STAGE_PITCH + 14, RETURN_ROWS.sum - 11], "queue", {
            anchor: "start",
            size: "heading",
          }),
        ]
      : [
          text([52, 260], "no queue", { size: "small" }),
          text([52, 276], "is needed", { size: "small" }),
        ];
  return [
    text([14, LANES.x], "X", { anchor: "end", role: "x" }),
    register(box(20, LANES.x - 12, 100, 24), "shell.operands.x_q", taking),
    ...feedMarks("y"),
    ...feedMarks("m"),
    ...gaugeMarks(192, "PEs busy", pes.length, busy),
    ...queue,
    register(collected, "shell.collector.value_o", {
      role: "sum",
      tone: litWhen("shell.collector.write"),
    }),
    text([89, FINISH_ROW + 23], "last sum", { size: "small" }),
    bus([right(collected), [230, FINISH_ROW]], inUse),
    text([190, FINISH_ROW - 12], style.lastStep ?? "", { size: "small" }),
    ...finishMarks([230, FINISH_ROW], SUBTRACTOR),
  ];
}

/** The two wires that run the length of the row: X's bit in, and the last sum out. */
function longMarks(layout: Layout): Mark[] {
  const { ring, end } = layout;
  const isLast = ring.exit === ring.pes.at(-1);
  const tap: Point = [turnOf(layout, ring.exit), isLast ? RETURN_ROWS.sum : LANES.sumOut];
  const leaving = { role: "sum", tone: litWhen("shell.collector.write") } as const;
  const { exitSum } = layout.style;
  const exitAdder = [
    symbol("block", centered([190, EXIT_ROW], 84, 22), { label: exitSum, ...leaving }),
  ];
  return [
    wire(route([120, LANES.x], { x: end - CELL_WIDTH + 16 }), {
      role: "x",
      tone: litWhen("shell.take"),
      arrow: false,
    }),
    bus(route(tap, { y: EXIT_ROW }, { x: 89 }, top(box(24, FINISH_ROW - 12, 130, 24))), leaving),
    junction(tap, leaving),
    ...(exitSum ? exitAdder : []),
  ];
}

/** The stretch from the exit PE to the tap, lit over the wire to the next PE while Z leaves. */
function exitMarks(layout: Layout, pe: RingPe): Mark[] {
  if (pe !== layout.ring.exit) return [];
  const from: Point = [originOf(layout, pe) + CELL_WIDTH, LANES.sumOut];
  const tone = (frame: Frame): Tone =>
    frame.isHigh("shell.collector.write") ? "active" : "hidden";
  return [
    bus(route(from, { x: turnOf(layout, pe) }, { y: RETURN_ROWS.sum }), {
      role: "sum",
      tone,
      arrow: false,
    }),
  ];
}

/** Far from both ends of the row, the wires under the PEs need their names. */
function laneNames(layout: Layout, pe: RingPe): Mark[] {
  const x = originOf(layout, pe) + CELL_WIDTH / 2;
  const isClear = x > RING_LEFT + layout.ring.queueDepth * STAGE_PITCH + HOME_WIDTH;
  if (!isClear || pe.index % 4 !== 0) return [];
  const names = [
    { role: "sum", name: "S" },
    { role: "m", name: "M" },
    { role: "y", name: "Y" },
  ] as const;
  const marks = names.map(({ role, name }) =>
    text([x, RETURN_ROWS[role] - 10], `← ${name}, back to PE 0`, { role, size: "small" }),
  );
  const exit = text([x, EXIT_ROW + 12], "← the last sum", { size: "small" });
  return pe.index <= layout.ring.exit.index ? [...marks, exit] : marks;
}

function drawRing(ring: Ring, style: RingStyle): Diagram {
  const count = ring.pes.length;
  const pitch = count > 1 ? pitchToFill(490, count - 1, 192, 490) : CELL_WIDTH;
  const end = RING_LEFT + (count - 1) * pitch + CELL_WIDTH;
  const layout = { ring, style, pitch, end };
  return peRowDiagram({
    pes: ring.pes,
    left: RING_LEFT,
    pitch,
    bounds: box(-8, 0, Math.max(end + 36, 840), FINISH_ROW + 36),
    homeWidth: HOME_WIDTH + 10,
    surroundings: (area) => [
      ...longMarks(layout),
      ...returnMarks(layout),
      ...queueMarks(layout, area),
      ...(area.x < HOME_WIDTH ? headMarks(layout) : []),
    ],
    stage: ({ index }) => {
      const pe = at(ring.pes, index);
      return [
        ...cellMarks(pe, originOf(layout, pe), style),
        ...linkMarks(layout, pe),
        ...exitMarks(layout, pe),
        ...laneNames(layout, pe),
      ];
    },
  });
}

export function ringFigure(ring: Ring, style: RingStyle, caption: string): Figure {
  return {
    id: "datapath",
    title: "PE ring",
    caption,
    legend: LEGEND,
    draw: () => drawRing(ring, style),
  };
}
