// A CTFNT module and its multipliers as four lanes of a datapath, flowing either way.
import { at } from "../../../math/arrays.ts";
import type { Frame } from "../../../scene/frame.ts";
import type { Part } from "../../../scene/schematic/parts.ts";
import type { Pen } from "../../../scene/schematic/pen.ts";
import {
  factorName,
  type Hardware,
  hasMultiplier,
  holdsButterfly,
  isMoving,
  isWorking,
  passLabel,
  secondAddStage,
  type Ticket,
  ticketIn,
  type Unit,
} from "./hardware.ts";
import { boxOver, drawTitle, laneY, type Rows, type Stretch, valueHeight } from "./memory-side.ts";
import { LANES } from "./positions.ts";

/** Where things lie, as shares of the unit's length. */
const SHARES = { input: 0.095, first: 0.2, last: 0.42, stored: 0.53, factor: 0.72, output: 0.905 };

/** The two values that a layer of `ctfnt_module.sv` adds or subtracts for a lane. */
const LAYERS = [
  { stageIn: () => 0, termsOf: (lane: number) => [lane, lane ^ 2] },
  { stageIn: secondAddStage, termsOf: (lane: number) => [2 * (lane & 1), 2 * (lane & 1) + 1] },
];

export interface UnitPlace {
  /** The unit's own four. */
  rows: Rows;
  stretch: Stretch;
  /** What the lanes come straight from, and what they run straight into. */
  from?: Part;
  to?: Part;
}

function along([from, to]: Stretch, share: number): number {
  return from + (to - from) * share;
}

function factorLabel(unit: Unit, lane: number, points: number): (frame: Frame) => string {
  const isBusy = holdsButterfly(`${unit.path}.multiply_q`);
  return (frame) => (isBusy(frame) ? `× ${factorName(frame, unit, lane, points)}` : "×");
}

/** The module in miniature, with a dot for each adder. Returns the last layer's. */
function drawModule(pen: Pen, unit: Unit, { rows, stretch }: UnitPlace, inputs: Part[]): Part[] {
  const inner: Stretch = [along(stretch, SHARES.first), along(stretch, SHARES.last)];
  const isBusy = (frame: Frame): boolean =>
    LAYERS.some(({ stageIn }) => isWorking(unit, stageIn(unit))(frame));
  pen.lit(isBusy).unit(boxOver(rows, inner, -2), {
    title: `Open: ${unit.title}`,
    opens: { figure: "pe", part: unit.id },
  });
  return LAYERS.reduce((values, { stageIn, termsOf }, layer) => {
    const working = pen.lit(isWorking(unit, stageIn(unit)));
    const forks = values.map((value, lane) =>
      working.wires(value, pen.pin([along(inner, layer / 2 + 0.08), laneY(rows, lane)])),
    );
    return LANES.map((lane) => {
      const adder = working.junction([along(inner, layer / 2 + 0.42), laneY(rows, lane)]);
      for (const term of termsOf(lane)) working.diagonal(at(forks, term), adder);
      return adder;
    });
  }, inputs);
}

export interface DrawnLane {
  input: Part;
  /** In a lane that has none, a bare point in its place. */
  multiplier: Part;
  output: Part;
}

export function drawUnit(top: Pen, hardware: Hardware, unit: Unit, place: UnitPlace): DrawnLane[] {
  const { rows, stretch, from, to } = place;
  const pen = top.inside(unit.path).as("sum");
  const working = (stage: number): Pen => pen.lit(isWorking(unit, stage));
  const added = secondAddStage(unit);
  const [entering, adding] = [working(0), working(added)];
  const [multiplying, writing] = [working(added + 1), working(added + 2)];
  const spot = (column: keyof typeof SHARES, lane: number, width = 62) =>
    [along(stretch, SHARES[column]), laneY(rows, lane), width, valueHeight(rows)] as const;

  const inputs = LANES.map((lane) => entering.value(spot("input", lane), `data_i[${lane}]`));
  if (from) for (const input of inputs) entering.wire(from, input);
  const drawMultiplier = (lane: number): Part => {
    const [x, y, ...size] = spot("factor", lane, 70);
    if (!hasMultiplier(hardware, lane)) return pen.pin([x, y]);
    return multiplying.operator([x, y, ...size], factorLabel(unit, lane, hardware.field.points), {
      role: "twiddle",
      instance: `lane[${lane}].multiplier`,
    });
  };
  return drawModule(pen.inside("butterfly"), unit, place, inputs).map((sum, lane) => {
    const stored = multiplying.register(spot("stored", lane), `butterfly.result_q[${lane}]`);
    const multiplier = drawMultiplier(lane);
    multiplying.wire(adding.wires(sum, stored), multiplier);
    const output = writing.wires(
      multiplier,
      writing.value(spot("output", lane), `data_o[${lane}]`),
    );
    if (to) writing.wire(output, to);
    return { input: at(inputs, lane), multiplier, output };
  });
}

/** Names the module and the multipliers, and says with `describe` what each is at. */
export function drawUnitTitles(
  pen: Pen,
  unit: Unit,
  { rows, stretch }: Pick<UnitPlace, "rows" | "stretch">,
  titles: [string, string],
  describe = (ticket: Ticket): string => `pass ${passLabel(ticket)}`,
): void {
  const columns = [
    { share: (SHARES.first + SHARES.last) / 2, stages: unit.stages.slice(0, -2) },
    { share: SHARES.factor, stages: unit.stages.slice(-2, -1) },
  ];
  for (const [index, { share, stages }] of columns.entries()) {
    const tickets = stages.map(({ ticket }) => ticket);
    const held = (frame: Frame): string | undefined =>
      tickets.find((ticket) => holdsButterfly(ticket)(frame));
    const status = (frame: Frame): string => {
      const ticket = held(frame);
      if (!ticket) return "idle";
      return isMoving(unit, frame) ? describe(ticketIn(frame, ticket)) : "stalled";
    };
    const working = pen.lit((frame) => held(frame) !== undefined && isMoving(unit, frame));
    drawTitle(working, rows, along(stretch, share), at(titles, index), status);
  }
}
