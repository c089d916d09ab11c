// The pipeline inside the generic radix-4 module.
import { at } from "../../../math/arrays.ts";
import type { Figure } from "../../../scene/figure.ts";
import type { Frame } from "../../../scene/frame.ts";
import type { Part } from "../../../scene/schematic/parts.ts";
import { type Pen, schematic } from "../../../scene/schematic/pen.ts";
import type { Field } from "../field.ts";
import { drawRadix2Butterfly } from "../radix2-butterfly.ts";
import { holdsButterfly, ticketIn } from "../radix4/hardware.ts";
import { drawStage, drawTarget, INPUT_LANES, MODULE_BOUNDS, rowY } from "../radix4/module-rows.ts";
import { LANES, withDigit } from "../radix4/positions.ts";
import {
  digitInLane,
  LAYERS,
  lanesOf,
  PAIRS,
  PATH,
  pairOf,
  twiddleName,
  UNIT,
} from "./hardware.ts";

const WIDTH = 58;
const STAGES = {
  titles: ["Multiply", "Reduce", "Add, then multiply", "Reduce", "Add and write"],
  borders: [4, 152, 292, 572, 712, 900],
};
/** The values before, between and after the layers. */
const COLUMNS = [
  { x: 38, signal: "data_i" },
  { x: 458, signal: "middle" },
  { x: 866, signal: "data_o" },
];

function laneY(lane: number): number {
  return rowY(INPUT_LANES.indexOf(lane));
}

function drawPair(pens: Pen[], values: Part[][], layer: number, pair: number): void {
  const penOf = (stage: number): Pen =>
    at(pens, 2 * layer + stage).inside(`/${pairOf(layer, pair)}.butterfly`);
  const stages = [penOf(0), penOf(1), penOf(2)] as const;
  const [inputs, outputs] = [at(values, layer), at(values, layer + 1)];
  const [a, b] = lanesOf(layer, pair);
  const columns = {
    times: at(COLUMNS, layer).x + 57,
    first: at(STAGES.borders, 2 * layer + 1),
    second: at(STAGES.borders, 2 * layer + 2),
    adders: at(COLUMNS, layer + 1).x - 58,
    width: WIDTH,
  };
  const laneOf = (lane: number) => ({ input: at(inputs, lane), stages });
  const { times, sum, difference } = drawRadix2Butterfly(laneOf(a), laneOf(b), columns);
  stages[2].bus(sum, at(outputs, a));
  stages[2].bus(difference, at(outputs, b));

  const twiddle = stages[0].as("twiddle");
  const factor = twiddle.value([columns.times, laneY(b) - 43, WIDTH], "w_i");
  factor.caption((frame) => twiddleName(frame, layer, pair), "left", { tone: twiddle.tone });
  twiddle.wire(factor, times);
}

function drawModule(top: Pen, { primeLabel }: Field): void {
  const pens = UNIT.stages.map(({ ticket }, stage) => {
    const pen = top.inside(PATH).as("sum").lit(holdsButterfly(ticket));
    drawStage(pen, STAGES, stage, (frame) => ticketIn(frame, ticket));
    return pen;
  });
  const values = COLUMNS.map(({ x, signal }, column) =>
    LANES.map((lane) => at(pens, 2 * column).value([x, laneY(lane), WIDTH], `${signal}[${lane}]`)),
  );
  for (const lane of LANES) {
    const target = (frame: Frame): number => {
      const { op, base, place } = ticketIn(frame, `${PATH}.write_q`);
      return withDigit(base, place, digitInLane(op, lane));
    };
    at(at(values, 0), lane).note(`lane ${lane}`);
    at(at(values, 1), lane).note(`m_{${lane}}`);
    drawTarget(at(pens, 4), at(at(values, 2), lane), target);
  }
  for (const layer of LAYERS) {
    for (const pair of PAIRS) drawPair(pens, values, layer, pair);
  }
  top.note([642, 446], `p = ${primeLabel}`);
}

export function moduleFigure(field: Field): Figure {
  return {
    id: "pe",
    title: "Module",
    caption:
      "Two layers of radix-2 butterflies, with the values m_{0} to m_{3} between them. A multiplier " +
      "in each layer makes this pipeline a stage longer than the CTFNT module's.",
    legend: [
      { role: "sum", label: "data" },
      { role: "twiddle", label: "twiddle" },
    ],
    draw: () => schematic(MODULE_BOUNDS, (pen) => drawModule(pen, field)),
  };
}
