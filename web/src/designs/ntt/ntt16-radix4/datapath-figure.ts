// The generic module between the banks: two layers of two radix-2 butterflies.
import { at } from "../../../math/arrays.ts";
import type { Figure } from "../../../scene/figure.ts";
import type { Frame } from "../../../scene/frame.ts";
import { signalSelection } from "../../../scene/marks.ts";
import type { Part } from "../../../scene/schematic/parts.ts";
import type { Pen } from "../../../scene/schematic/pen.ts";
import { butterflyLabel, type Hardware, holdsButterfly, ticketIn } from "../radix4/hardware.ts";
import { boxOver, drawTitle, laneY, type Rows } from "../radix4/memory-side.ts";
import { oneUnitDatapath } from "../radix4/one-unit.ts";
import { LANES } from "../radix4/positions.ts";
import type { UnitPlace } from "../radix4/unit-lanes.ts";
import { LAYERS, lanesOf, PAIRS, PATH, pairOf, twiddleName } from "./hardware.ts";

/** Before, between and after the layers: the signal, and the stage that it belongs to. */
const COLUMNS = [
  { x: 280, signal: "data_i", ticket: "ticket_i" },
  { x: 494, signal: "middle", ticket: "middle_q" },
  { x: 708, signal: "data_o", ticket: "write_q" },
];

interface Column {
  pen: Pen;
  values: Part[];
}

function drawLayer(unit: Pen, rows: Rows, layer: number, before: Column, after: Column): void {
  const { x, ticket } = at(COLUMNS, layer);
  const status = (frame: Frame): string => {
    const pass = butterflyLabel(ticketIn(frame, `${PATH}.${ticket}`));
    return pass && `starts ${pass}`;
  };
  const opens = { figure: "pe", part: "" };
  unit.unit(boxOver(rows, [x + 39, x + 179], -2), { title: "Open the module", opens });
  drawTitle(before.pen, rows, x + 107, `Layer ${layer + 1}: 2 butterflies`, status);

  for (const pair of PAIRS) {
    const [a, b] = lanesOf(layer, pair);
    const path = pairOf(layer, pair);
    const pen = before.pen.inside(`/${path}.butterfly`);
    const times = pen.operator([x + 64, laneY(rows, b), 24], "×", { role: "twiddle" });
    times.caption((frame) => twiddleName(frame, layer, pair), "top", {
      role: "twiddle",
      tone: pen.tone,
      selects: signalSelection(`${path}.twiddle`),
    });
    const fork = x + 92;
    const upper = pen.wires(at(before.values, a), pen.junction([fork, laneY(rows, a)]));
    const lower = pen.wires(at(before.values, b), times, pen.junction([fork, laneY(rows, b)]));
    const instance = `/${path}.butterfly.adders`;
    const layout = { fork, adders: x + 156, size: 22, bus: false, instance };
    const [sum, difference] = after.pen.butterfly([upper, lower], layout);
    after.pen.wire(sum, at(after.values, a));
    after.pen.wire(difference, at(after.values, b));
  }
}

function drawUnit(top: Pen, { rows, from, to }: Required<UnitPlace>): void {
  const unit = top.inside(PATH).as("sum");
  const columns = COLUMNS.map(({ x, signal, ticket }): Column => {
    const pen = unit.lit(holdsButterfly(`${PATH}.${ticket}`));
    const valueIn = (lane: number) =>
      pen.value([x, laneY(rows, lane), 62, 24], `${signal}[${lane}]`);
    return { pen, values: LANES.map(valueIn) };
  });
  const [first, last] = [at(columns, 0), at(columns, 2)];
  for (const value of first.values) first.pen.wire(from, value);
  for (const layer of LAYERS)
    drawLayer(unit, rows, layer, at(columns, layer), at(columns, layer + 1));
  for (const value of last.values) last.pen.wire(value, to);
}

export function datapathFigure(hardware: Hardware): Figure {
  return oneUnitDatapath(hardware, {
    caption:
      "Four radix-2 butterflies, two by two, do two stages in one trip through the memory. Each has " +
      "a true multiplier, whatever its twiddle. Click a layer for the pipeline inside.",
    drawUnit,
  });
}
