// The ring as a whole: the PEs in a row, the queue on the way back, and the way out below.
import { at } from "../../../math/arrays.ts";
import type { Diagram, Figure } from "../../../scene/figure.ts";
import type { Frame } from "../../../scene/frame.ts";
import { type Box, box, indicesWithin, pitchToFill } from "../../../scene/geometry.ts";
import type { Input, Part } from "../../../scene/schematic/parts.ts";
import type { Pen } from "../../../scene/schematic/pen.ts";
import { LEGEND } from "../common.ts";
import { drawFinalSubtraction, STRIP } from "../final-subtraction.ts";
import { isWorking, penFor } from "../pe.ts";
import { peRowDiagram } from "../pe-row.ts";
import { CELL_WIDTH, type Cell, type CellStyle, drawCell, LANES, type Lane } from "./pe-cell.ts";
import { isQueued, queueFill, queueStage, type Ring } from "./ring.ts";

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
const EXIT_ROW = 388;
const FINISH_ROW = 424;
/** The way back: how far beyond the last PE a lane turns down, its row, and where it turns up. */
const RETURNS = [
  { lane: "sum", name: "S", signal: "s_i", beyond: 8, row: 322, up: 124 },
  { lane: "m", name: "M", signal: "m_i", beyond: 16, row: 345, up: 104 },
  { lane: "y", name: "Y", signal: "y_i", beyond: 24, row: 368, up: 0 },
] as const;

interface Layout {
  ring: Ring;
  style: RingStyle;
  pitch: number;
  /** Where the sum turns up to the next PE, from a PE's left edge. */
  turn: number;
  /** The right edges of the last PE and of the queue. */
  end: number;
  queueEnd: number;
}

function drawLink(origin: Pen, from: Cell, to: Cell, layout: Layout): void {
  const { ring, pitch, turn, queueEnd } = layout;
  const { index } = from.pe;
  const pen = penFor(origin, to.pe);
  // The last sum leaves the row by way of this link.
  const leaving = pen.lit(pen.anyOf("active_i", "/shell.collector.write"));
  for (const { lane, name, signal } of RETURNS) {
    const look = lane === "sum" && from.pe === ring.exit ? leaving : pen.as(lane);
    const link = look.bus(from.outputs[lane], { x: turn }, to.inputs[lane].left);
    if (pitch - CELL_WIDTH <= ROOM_FOR_VALUES) continue;
    link.value(signal, { x: pitch - 60, width: 56, tone: pen.tone });
    link.label(lane === "sum" ? "S in" : name, { x: pitch - 92, anchor: "end" });
  }

  // Far from both ends of the row, the wires under the PEs need their names.
  if (index % 4 !== 0 || RING_LEFT + index * pitch < queueEnd + HOME_WIDTH) return;
  for (const { lane, name, row } of RETURNS) {
    origin.note([CELL_WIDTH / 2, row - 10], `← ${name}, back to PE 0`, { role: lane });
  }
  if (index <= ring.exit.index) origin.note([CELL_WIDTH / 2, EXIT_ROW + 12], "← the last sum");
}

/** Y or M enters through a multiplexer. Returns its other input, which closes the ring. */
function drawFeed(shell: Pen, word: "y" | "m", first: Cell): Input {
  const [feeding, inUse] = [shell.lit("feed"), shell.lit(`/${first.pe.signal("active_i")}`)];
  const [index, isFeeding] = [shell.number("feeder.index_q"), shell.number("feed")];
  const mux = inUse.mux([122, LANES[word], 14, 30], (frame) => 1 - isFeeding(frame));
  const fed = feeding.value([73, LANES[word] - 8, 54, 20], `fed_${word}`);
  fed.caption((frame) => `${word.toUpperCase()}^{(${index(frame)})}`, "left");
  feeding.bus(fed, mux.a);
  inUse.bus(mux.out, first.inputs[word]);
  return mux.b;
}

/** Words move through the queue from right to left. An empty stage shows nothing. */
function drawQueue(pen: Pen, { ring, style }: Layout, area: Box): void {
  const { queueDepth, sizes } = ring;
  const from = area.x - RING_LEFT;
  for (const column of indicesWithin(from, from + area.width, STAGE_PITCH, queueDepth)) {
    const stage = queueDepth - 1 - column;
    const holds = (frame: Frame): boolean => isQueued(frame, stage);
    const pair = (frame: Frame): bigint => frame.read(queueStage("shell.operand_queue", stage));
    const words: Record<Lane, (frame: Frame) => bigint> = {
      sum: (frame) => style.queuedSum(frame, stage),
      m: (frame) => BigInt.asUintN(sizes.w, pair(frame)),
      y: (frame) => pair(frame) >> BigInt(sizes.w),
    };
    for (const { lane, row } of RETURNS) {
      const place = box(RING_LEFT + column * STAGE_PITCH, row - 11, STAGE_PITCH, 22);
      const word = (frame: Frame) => (holds(frame) ? words[lane](frame) : undefined);
      pen.lit(holds).register(place, word, { role: lane, bits: sizes.w });
    }
  }
}

function drawGauge(
  pen: Pen,
  y: number,
  name: string,
  of: number,
  count: (frame: Frame) => number,
): void {
  pen
    .symbol("gauge", [52, y, 76, 12], { level: (frame) => count(frame) / of })
    .note(name, "top")
    .caption((frame) => `${count(frame)} of ${of}`, "bottom");
}

function drawGauges(pen: Pen, { ring, queueEnd }: Layout): void {
  const { pes, queueDepth } = ring;
  const busy = (frame: Frame): number => pes.filter((pe) => isWorking(frame, pe)).length;
  drawGauge(pen, 192, "PEs busy", pes.length, busy);
  if (queueDepth === 0) {
    pen.note([52, 260], "no queue");
    pen.note([52, 276], "is needed");
    return;
  }
  const fill = (frame: Frame): number => queueFill(frame, ring);
  drawGauge(pen.inside("shell.tag_queue"), 268, "in the queue", queueDepth, fill);
  pen.heading([queueEnd + 14, RETURNS[0].row - 11], "queue", { anchor: "start" });
}

/** Returns the register in which the last sum is collected. */
function drawWayOut(shell: Pen, { lastStep, exitSum }: RingStyle): Part {
  const writing = shell.as("sum").lit("collector.write");
  const collected = writing.register([89, FINISH_ROW, 130], "collector.value_o").note("last sum");
  const z = drawFinalSubtraction(shell.inside("subtractor").at(230, FINISH_ROW), STRIP);
  const step = writing.lit("subtractor.enable_i").bus(collected, z);
  if (lastStep) step.note(lastStep);
  if (exitSum) writing.block([190, EXIT_ROW, 84, 22], exitSum, { instance: "/" });
  return collected;
}

function drawShell(
  pen: Pen,
  cellAt: (index: number) => Cell,
  shown: number[],
  area: Box,
  layout: Layout,
): void {
  const { ring, style, pitch, turn, end, queueEnd } = layout;
  const [first, last] = [cellAt(0), cellAt(ring.pes.length - 1)];
  const shell = pen.inside("shell");
  const head = shell.shownIf(area.x < HOME_WIDTH);

  const taking = shell.as("x").lit("take");
  const x = head.as("x").lit("take").register([70, LANES.x, 100], "operands.x_q");
  const bits = taking.wire(x.caption("X", "left"), pen.pin([end - CELL_WIDTH + 16, LANES.x]));
  for (const cell of shown.map(cellAt)) {
    penFor(pen, cell.pe).as("x").lit("tag_i.first").wire(bits, cell.x);
  }

  for (const { lane, beyond, row, up } of RETURNS) {
    const back = lane === "sum" ? first.inputs.sum.left : drawFeed(head.as(lane), lane, first);
    const leaving = shell.as(lane).lit("tail_tag.valid");
    leaving.bus(last.outputs[lane], { x: end + beyond }, pen.pin([queueEnd, row]).right).arrow();
    head
      .as(lane)
      .lit("queued_tag.valid")
      .bus(pen.pin([RING_LEFT, row]), { x: up }, back);
  }
  drawQueue(pen, layout, area);
  drawGauges(head.inside("/"), layout);

  const writing = shell.as("sum").lit("collector.write");
  const fork =
    ring.exit === last.pe
      ? writing.junction([end + RETURNS[0].beyond, RETURNS[0].row])
      : writing.junction([RING_LEFT + ring.exit.index * pitch + turn, LANES.sumOut]);
  writing.bus(fork, { y: EXIT_ROW }, drawWayOut(head, style).port("top", 0.5));
}

function drawRing(ring: Ring, style: RingStyle): Diagram {
  const { pes, queueDepth } = ring;
  const pitch = pes.length > 1 ? pitchToFill(490, pes.length - 1, 192, 490) : CELL_WIDTH;
  const end = RING_LEFT + (pes.length - 1) * pitch + CELL_WIDTH;
  const queueEnd = RING_LEFT + queueDepth * STAGE_PITCH;
  const layout = { ring, style, pitch, turn: (CELL_WIDTH + pitch) / 2, end, queueEnd };
  return peRowDiagram({
    pes,
    left: RING_LEFT,
    pitch,
    bounds: box(-8, 0, Math.max(end + 36, 840), FINISH_ROW + 36),
    homeWidth: HOME_WIDTH + 10,
    drawCell: (pen, index) => drawCell(pen, at(pes, index), style),
    drawLink: (pen, from, to) => drawLink(pen, from, to, layout),
    drawRest: (...view) => drawShell(...view, layout),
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
