import { at } from "../../../math/arrays.ts";
import type { Diagram, Figure, Overview } from "../../../scene/figure.ts";
import type { Frame } from "../../../scene/frame.ts";
import {
  type Box,
  box,
  center,
  centered,
  indicesWithin,
  left,
  type Point,
  right,
  route,
} from "../../../scene/geometry.ts";
import { bus, junction, litWhen, type Mark, register, text, wire } from "../../../scene/marks.ts";
import { LEGEND } from "../common.ts";
import { subtractorMarks } from "../subtractor-marks.ts";
import { holdsSumSignal, isWorking, outputTone, type Pe } from "./chain.ts";
import { PE_PITCH, peCellMarks, peTaps } from "./pe-cell.ts";

const CHAIN_LEFT = 204;
const HEIGHT = 424;
const X_ROW = 20;
const Q_ROW = 52;
const COLLECT_ROW = 378;
const Z_ROW = 408;
const HOME_PES = 3;

function peLeft(index: number): number {
  return CHAIN_LEFT + index * PE_PITCH;
}

/** One stage of a shift register: the flip-flop before a PE, and the tap into it. */
function shiftStageMarks(pe: Pe, role: "x" | "quotient"): Mark[] {
  const [y, name, tap] = role === "x" ? [X_ROW, "x", "x" as const] : [Q_ROW, "q", "q" as const];
  const origin = peLeft(pe.index);
  const tapX = peTaps(origin)[tap];
  const tone = litWhen(pe.signal("active_i"));
  const flipFlop = centered([origin - 22, y], 26, 24);
  return [
    wire([[tapX - PE_PITCH, y], left(flipFlop)], {
      role,
      tone: litWhen(pe.index === 1 ? "feed" : `active_q[${pe.index - 1}]`),
    }),
    register(flipFlop, `${name}_shift_q[${pe.index}]`, { role, tone }),
    wire([right(flipFlop), [tapX, y]], { role, tone, arrow: false }),
    ...(pe.type === "F" ? [] : [junction([tapX, y], { role, tone })]),
  ];
}

function collectMarks(pe: Pe): Mark[] {
  const { word } = peTaps(peLeft(pe.index));
  const tone = litWhen(`collect[${pe.index}]`);
  const inUse = litWhen("subtractor.enable_i");
  const end: Point = pe.index === 0 ? [172, Z_ROW] : [word[0] - PE_PITCH, Z_ROW];
  return [
    bus([word, [word[0], COLLECT_ROW - 12]], { role: "sum", tone }),
    register(centered([word[0], COLLECT_ROW], 76, 24), `collected_q[${pe.index}]`, {
      role: "sum",
      tone,
    }),
    text([word[0] + 46, COLLECT_ROW], "last sum", { anchor: "start", size: "small" }),
    bus(route([word[0], COLLECT_ROW + 12], { y: Z_ROW }, end), {
      role: "sum",
      tone: inUse,
      arrow: pe.index === 0,
    }),
  ];
}

/** What lies before the chain: the X register and the final subtraction. */
function headMarks(): Mark[] {
  const tone = litWhen("feed");
  const xRegister = box(36, X_ROW - 12, 120, 24);
  const tap: Point = [peTaps(CHAIN_LEFT).x, X_ROW];
  const iteration = (frame: Frame): string =>
    frame.isHigh("feed") ? `x_{${frame.number("control.iteration_q")}}` : "x";
  return [
    text([28, X_ROW], "X", { anchor: "end", role: "x" }),
    register(xRegister, "operands.x_q", { role: "x", tone }),
    text([96, X_ROW + 24], "shifts right", { size: "small" }),
    wire([right(xRegister), tap], { role: "x", tone, arrow: false }),
    text([186, X_ROW - 11], iteration, { role: "x" }),
    junction(tap, { role: "x", tone }),
    text([222, Z_ROW - 10], "÷ 2", { size: "small" }),
    ...subtractorMarks([172, Z_ROW]),
  ];
}

function stageMarks(pe: Pe): Mark[] {
  const shiftStages =
    pe.type === "D" ? [] : [...shiftStageMarks(pe, "x"), ...shiftStageMarks(pe, "quotient")];
  return [...shiftStages, ...peCellMarks(pe, peLeft(pe.index), X_ROW, Q_ROW), ...collectMarks(pe)];
}

function chainOverview(chain: Pe[]): Overview {
  return {
    area: box(CHAIN_LEFT, 0, chain.length * PE_PITCH, HEIGHT),
    columns: chain.length,
    rows: 3,
    rowLabels: ["x = 1", "q = 1", "PE busy"],
    paint: (frame, row, column) => {
      const pe = at(chain, column);
      if (row === 0) return frame.isHigh(pe.signal("x_i")) ? "x" : "idle";
      if (row === 1) return frame.isHigh(pe.signal("q_i")) ? "quotient" : "idle";
      if (outputTone(pe, pe.sums)(frame) === "wrong") return "wrong";
      if (isWorking(frame, pe)) return "active";
      return frame.eventCount(pe.sums) > 0 ? "done" : "idle";
    },
  };
}

function followWork(chain: Pe[], frame: Frame, visible: Box): Point | undefined {
  const places = chain
    .filter((pe) => isWorking(frame, pe) || frame.isHigh(holdsSumSignal(pe)))
    .map((pe) => peLeft(pe.index) + PE_PITCH / 2);
  if (frame.state === "SUBTRACT") places.push(CHAIN_LEFT / 2);
  const [middleX, middleY] = center(visible);
  const distance = (x: number): number => Math.abs(x - middleX);
  const [nearest] = places.sort((a, b) => distance(a) - distance(b));
  return nearest !== undefined && distance(nearest) > visible.width / 2
    ? [nearest, middleY]
    : undefined;
}

function drawPipeline(chain: Pe[]): Diagram {
  const widthOf = (count: number): number => peLeft(count) - 26;
  const diagram: Diagram = {
    bounds: box(-8, -4, widthOf(chain.length) + 8, HEIGHT + 4),
    marks: ({ x, width }) => {
      const from = x - CHAIN_LEFT - PE_PITCH / 2;
      const indices = indicesWithin(from, from + width + 1.5 * PE_PITCH, PE_PITCH, chain.length);
      const head = x < CHAIN_LEFT + PE_PITCH ? headMarks() : [];
      return [...head, ...indices.flatMap((index) => stageMarks(at(chain, index)))];
    },
  };
  if (chain.length <= HOME_PES) return diagram;
  return {
    ...diagram,
    home: { ...diagram.bounds, width: widthOf(HOME_PES) + 8 },
    overview: chainOverview(chain),
    follow: (frame, visible) => followWork(chain, frame, visible),
  };
}

export function pipelineFigure(chain: Pe[]): Figure {
  return {
    id: "datapath",
    title: "PE pipeline",
    caption:
      "Each processing element (PE) keeps one word of Y, M and the sum S. The bits x and q and " +
      "the carry move one PE to the right each cycle; a select bit comes back. Click a PE to open it.",
    legend: LEGEND,
    draw: () => drawPipeline(chain),
  };
}
