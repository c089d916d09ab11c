// The pipeline inside the generic radix-4 module.
import { at } from "../../../math/arrays.ts";
import { type Figure, wholeDiagram } from "../../../scene/figure.ts";
import type { Live } from "../../../scene/frame.ts";
import { centered, route } from "../../../scene/geometry.ts";
import {
  litWhen,
  type Mark,
  readout,
  register,
  symbol,
  type Tone,
  text,
  wire,
} from "../../../scene/marks.ts";
import type { Field } from "../field.ts";
import { holdsButterfly, ticketIn } from "../radix4/hardware.ts";
import {
  crossingMarks,
  INPUT_LANES,
  link,
  MODULE_BOUNDS,
  rowY,
  stageMarks,
} from "../radix4/module-marks.ts";
import { withDigit } from "../radix4/positions.ts";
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

const VALUE_WIDTH = 58;
const HALF = VALUE_WIDTH / 2;
/** The pipeline registers, which are the borders of the stages. */
const BORDERS = [4, 152, 292, 572, 712, 900];
/** The values before, between and after the layers. */
const VALUES = [38, 458, 866];
const TITLES = ["Multiply", "Reduce", "Add, then multiply", "Reduce", "Add and write"];

function toneIn(stage: number): Live<Tone> {
  return litWhen(holdsButterfly(at(UNIT.stages, stage).ticket));
}

function pairMarks(layer: number, pair: number): Mark[] {
  const path = `${pairOf(layer, pair)}.butterfly`;
  const [a = 0, b = 0] = lanesOf(layer, pair).map((lane) => INPUT_LANES.indexOf(lane));
  const stage = 2 * layer;
  const [multiplying, reducing, adding] = [toneIn(stage), toneIn(stage + 1), toneIn(stage + 2)];
  const [input, output] = [at(VALUES, layer), at(VALUES, layer + 1)];
  const [first, second] = [at(BORDERS, stage + 1), at(BORDERS, stage + 2)];
  const [times, reducer, adders] = [input + 57, (first + second) / 2, output - 58];
  const stored = (x: number, row: number, name: string, tone: Live<Tone>): Mark =>
    register(centered([x, rowY(row)], VALUE_WIDTH, 26), `${path}.${name}`, { role: "sum", tone });
  const twiddle = { role: "twiddle", tone: multiplying } as const;
  return [
    link(input, first - HALF, a, multiplying),
    link(input, times - 14, b, multiplying),
    symbol("operator", centered([times, rowY(b)], 28), { label: "×", tone: multiplying }),
    wire(route([times, rowY(b) - 32], { y: rowY(b) - 14 }), twiddle),
    readout(centered([times, rowY(b) - 43], VALUE_WIDTH, 22), `${path}.w_i`, twiddle),
    text([times - HALF - 4, rowY(b) - 43], (frame) => twiddleName(frame, layer, pair), {
      ...twiddle,
      anchor: "end",
    }),
    link(times, first - HALF, b, multiplying),
    stored(first, a, "a_reduce_q", reducing),
    stored(first, b, "product_q", reducing),
    link(first, second - HALF, a, reducing),
    link(first, reducer - 25, b, reducing),
    symbol("block", centered([reducer, rowY(b)], 50, 24), { label: "mod p", tone: reducing }),
    link(reducer, second - HALF, b, reducing),
    stored(second, a, "a_add_q", adding),
    stored(second, b, "residue_q", adding),
    ...crossingMarks([a, b], { from: second, fork: second + HALF + 9, adders }, adding),
    ...[a, b].map((row) => link(adders, output - HALF, row, adding)),
  ];
}

function valueMarks(lane: number, row: number): Mark[] {
  const values = ["data_i", "middle", "data_o"].map((signal, column) =>
    readout(
      centered([at(VALUES, column), rowY(row)], VALUE_WIDTH, 22),
      `${PATH}.${signal}[${lane}]`,
      {
        role: "sum",
        tone: toneIn(2 * column),
      },
    ),
  );
  const target = text(
    [at(VALUES, 2), rowY(row) - 23],
    (frame) => {
      const { op, base, place } = ticketIn(frame, `${PATH}.write_q`);
      return `to [${withDigit(base, place, digitInLane(op, lane))}]`;
    },
    { tone: toneIn(4) },
  );
  const names = [`lane ${lane}`, `m_{${lane}}`].map((name, column) =>
    text([at(VALUES, column), rowY(row) + 22], name, { size: "small" }),
  );
  return [...values, ...names, target];
}

export function moduleFigure({ primeLabel }: Field): Figure {
  const marks = (): Mark[] => [
    ...UNIT.stages.flatMap(({ ticket }, stage) =>
      stageMarks(
        at(TITLES, stage),
        [at(BORDERS, stage), at(BORDERS, stage + 1)],
        (frame) => ticketIn(frame, ticket),
        toneIn(stage),
      ),
    ),
    ...LAYERS.flatMap((layer) => PAIRS.flatMap((pair) => pairMarks(layer, pair))),
    ...INPUT_LANES.flatMap(valueMarks),
    text([642, 446], `p = ${primeLabel}`, { size: "small" }),
  ];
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
    draw: () => wholeDiagram(MODULE_BOUNDS, marks()),
  };
}
