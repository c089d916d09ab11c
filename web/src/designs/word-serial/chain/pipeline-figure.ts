import { at } from "../../../math/arrays.ts";
import type { Diagram, Figure } from "../../../scene/figure.ts";
import type { Frame } from "../../../scene/frame.ts";
import { box, centered, left, type Point, right, route } from "../../../scene/geometry.ts";
import { bus, junction, litWhen, type Mark, register, text, wire } from "../../../scene/marks.ts";
import { LEGEND } from "../common.ts";
import type { Pe } from "../pe.ts";
import { peRowDiagram } from "../pe-row.ts";
import type { Chain, ChainPe } from "./chain.ts";
import { PE_PITCH, peCellMarks, peTaps, Q_ROW, X_ROW } from "./pe-cell.ts";
import { subtractorMarks } from "./subtractor-marks.ts";

const CHAIN_LEFT = 204;
const HEIGHT = 424;
const COLLECT_ROW = 378;
const Z_ROW = 408;
const HOME_PES = 3;

function peLeft(index: number): number {
  return CHAIN_LEFT + index * PE_PITCH;
}

/** One stage of a shift register: the flip-flop before a PE, and the tap into it. */
function shiftStageMarks(pe: ChainPe, role: "x" | "quotient"): Mark[] {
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
function headMarks(digitBits: number): Mark[] {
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
    text([222, Z_ROW - 10], `÷ ${2 ** digitBits}`, { size: "small" }),
    ...subtractorMarks([172, Z_ROW]),
  ];
}

function stageMarks(pe: ChainPe, chain: Chain): Mark[] {
  const shiftStages =
    pe.type === "D" ? [] : [...shiftStageMarks(pe, "x"), ...shiftStageMarks(pe, "quotient")];
  return [...shiftStages, ...peCellMarks(pe, peLeft(pe.index), chain), ...collectMarks(pe)];
}

function drawPipeline(chain: Chain): Diagram {
  const widthOf = (count: number): number => peLeft(count) - 18;
  return peRowDiagram({
    pes: chain.pes,
    left: CHAIN_LEFT,
    pitch: PE_PITCH,
    bounds: box(-8, -4, widthOf(chain.pes.length), HEIGHT + 4),
    homeWidth: widthOf(HOME_PES),
    surroundings: ({ x }) => (x < CHAIN_LEFT + PE_PITCH ? headMarks(chain.digitBits) : []),
    stage: ({ index }) => stageMarks(at(chain.pes, index), chain),
  });
}

export function pipelineFigure(chain: Chain, caption: string): Figure {
  return {
    id: "datapath",
    title: "PE pipeline",
    caption,
    legend: LEGEND,
    draw: () => drawPipeline(chain),
  };
}
