// The generic module between the banks: two layers of two radix-2 butterflies.
import type { Figure } from "../../../scene/figure.ts";
import type { Frame, Live } from "../../../scene/frame.ts";
import { box, centered, type Point, route, towards } from "../../../scene/geometry.ts";
import {
  litWhen,
  type Mark,
  readout,
  signalSelection,
  symbol,
  type Tone,
  text,
  wire,
} from "../../../scene/marks.ts";
import { heading, laneY, subheadingAt, topOf } from "../radix4/bank-marks.ts";
import { butterflyLabel, isWorking, type Machine, ticketIn } from "../radix4/hardware.ts";
import { oneUnitDatapath, ROWS, UNIT_STRETCH } from "../radix4/one-unit.ts";
import { LANES } from "../radix4/positions.ts";
import { LAYERS, lanesOf, PAIRS, PATH, pairOf, twiddleName, UNIT } from "./hardware.ts";

const VALUE_WIDTH = 62;
const FIRST_VALUES = 280;
const LAYER_WIDTH = 214;
/** Before, between and after the layers: the signal, and the stage that it belongs to. */
const VALUES = [
  { signal: "data_i", ticket: "ticket_i" },
  { signal: "middle", ticket: "middle_q" },
  { signal: "data_o", ticket: "write_q" },
];

function toneAt(column: number): Live<Tone> {
  return litWhen(isWorking(UNIT, VALUES[column]?.ticket ?? ""));
}

function pairMarks(layer: number, pair: number): Mark[] {
  const start = FIRST_VALUES + layer * LAYER_WIDTH;
  const [times, fork, adders] = [start + 64, start + 92, start + 156];
  const [entering, leaving] = [toneAt(layer), toneAt(layer + 1)];
  const lanes = lanesOf(layer, pair);
  const lower = laneY(ROWS, lanes[1]);
  const crossings = lanes.flatMap((lane, index) => {
    const y = laneY(ROWS, lane);
    const other: Point = [adders, laneY(ROWS, index === 0 ? lanes[1] : lanes[0])];
    const options = { role: "sum", tone: leaving } as const;
    return [
      wire(route([start, y], { x: fork }), { role: "sum", tone: entering, arrow: false }),
      wire(route([fork, y], { x: adders - 11 }), options),
      wire([[fork, y], towards(other, [fork, y], 11)], options),
      symbol("operator", centered([adders, y], 22), {
        label: index === 0 ? "+" : "−",
        tone: leaving,
      }),
      wire(route([adders, y], { x: start + LAYER_WIDTH - VALUE_WIDTH / 2 }), options),
    ];
  });
  return [
    ...crossings,
    symbol("operator", centered([times, lower], 24), {
      label: "×",
      role: "twiddle",
      tone: entering,
    }),
    text([times, lower - 23], (frame) => twiddleName(frame, layer, pair), {
      role: "twiddle",
      tone: entering,
      selects: signalSelection(`${pairOf(layer, pair)}.twiddle`),
    }),
  ];
}

function moduleMarks(): Mark[] {
  const [from, to] = UNIT_STRETCH;
  const values = VALUES.flatMap(({ signal }, column) =>
    LANES.map((lane) =>
      readout(
        centered([FIRST_VALUES + column * LAYER_WIDTH, laneY(ROWS, lane)], VALUE_WIDTH, 24),
        `${PATH}.${signal}[${lane}]`,
        { role: "sum", tone: toneAt(column) },
      ),
    ),
  );
  const ends = LANES.flatMap((lane) => [
    wire(route([from, laneY(ROWS, lane)], { x: FIRST_VALUES }), { role: "sum", tone: toneAt(0) }),
    wire(route([to - 30, laneY(ROWS, lane)], { x: to }), { role: "sum", tone: toneAt(2) }),
  ]);
  const layers = LAYERS.flatMap((layer) => {
    const middle = FIRST_VALUES + (layer + 0.5) * LAYER_WIDTH;
    const status = (frame: Frame): string => {
      const pass = butterflyLabel(ticketIn(frame, `${PATH}.${VALUES[layer]?.ticket}`));
      return pass ? `starts ${pass}` : "";
    };
    return [
      symbol("unit", box(middle - 68, topOf(ROWS) + 2, 140, 4 * ROWS.pitch - 4), {
        title: "Open the module",
        opens: { figure: "pe", part: "" },
      }),
      heading(ROWS, middle, `Layer ${layer + 1}: 2 butterflies`),
      text(subheadingAt(ROWS, middle), status, { size: "small", tone: "active" }),
      ...PAIRS.flatMap((pair) => pairMarks(layer, pair)),
    ];
  });
  return [...ends, ...layers, ...values];
}

export function datapathFigure(machine: Machine): Figure {
  return oneUnitDatapath(machine, {
    caption:
      "Four radix-2 butterflies, two by two, do two stages in one trip through the memory. Each has " +
      "a true multiplier, whatever its twiddle. Click a layer for the pipeline inside.",
    convolutionTitle: "Convolution unit: X·Y / 16",
    marks: moduleMarks,
  });
}
