// The inside of a CTFNT module and its multipliers: as a pipeline, or following one butterfly.
import { at } from "../../../math/arrays.ts";
import { type Figure, wholeDiagram } from "../../../scene/figure.ts";
import { type Frame, type Live, valueIn } from "../../../scene/frame.ts";
import { centered, route } from "../../../scene/geometry.ts";
import {
  litWhen,
  type Mark,
  type ReadoutMark,
  readout,
  register,
  symbol,
  type Tone,
  text,
  wire,
} from "../../../scene/marks.ts";
import type { Field } from "../field.ts";
import {
  factorName,
  frameOfStage,
  holdsButterfly,
  isMoving,
  type Machine,
  multiplierOf,
  type Ticket,
  ticketIn,
  type Unit,
} from "./hardware.ts";
import {
  crossingMarks,
  INPUT_LANES,
  link,
  MODULE_BOUNDS,
  rowY,
  stageMarks,
} from "./module-marks.ts";
import { LANES, withDigit } from "./positions.ts";

const VALUE_WIDTH = 74;
const HALF = VALUE_WIDTH / 2;
/** The pipeline registers, which are the borders of the stages. */
const BORDERS = [4, 290, 474, 664, 900];
const TITLES = ["Add and shift", "Add", "Multiply", "Reduce and write"];

/** Looks at one stage of the unit. */
interface StageView {
  frameOf(frame: Frame): Frame;
  source(signal: string): ReadoutMark["source"];
  ticket(frame: Frame): Ticket;
  tone: Live<Tone>;
}

export function oneButterflyPart({ id }: Unit): string {
  return `${id}-butterfly`;
}

/** With `follows`, a stage is seen in the cycle in which it held what the unit writes now. */
function stageView(unit: Unit, stage: number, follows: boolean): StageView {
  const earlier = new WeakMap<Frame, Frame>();
  const frameOf = (frame: Frame): Frame => {
    if (!follows) return frame;
    const found = earlier.get(frame) ?? frameOfStage(unit, frame, stage);
    earlier.set(frame, found);
    return found;
  };
  const { ticket } = at(unit.stages, stage);
  return {
    frameOf,
    source: (signal) => (follows ? (frame) => frameOf(frame).read(signal) : signal),
    ticket: (frame) => ticketIn(frameOf(frame), ticket),
    tone: litWhen(
      (frame) => holdsButterfly(ticket)(frameOf(frame)) && isMoving(unit, frameOf(frame)),
    ),
  };
}

function storedMark(stage: number, row: number, signal: string, view: StageView): Mark {
  const place = centered([at(BORDERS, stage), rowY(row)], VALUE_WIDTH, 26);
  return register(place, view.source(signal), { role: "sum", tone: view.tone });
}

function butterflyMarks(
  { bits }: Field,
  { path }: Unit,
  first: StageView,
  second: StageView,
): Mark[] {
  const shift = (3 * bits) / 4;
  const names = ["a + c", "a − c", "b + d", "w(b − d)"];
  const rows = INPUT_LANES.flatMap((lane, row) => [
    text([50, rowY(row) - 23], "abcd".charAt(lane)),
    readout(centered([50, rowY(row)], VALUE_WIDTH, 22), first.source(`${path}.data_i[${lane}]`), {
      role: "sum",
      tone: first.tone,
    }),
    link(row === 3 ? 232 : 166, 290 - HALF, row, first.tone),
    text([290, rowY(row) - 25], at(names, row), { size: "small" }),
    storedMark(1, row, `${path}.butterfly.middle_q[${lane}]`, second),
    link(418, 474 - HALF, row, second.tone),
  ]);
  const firstLayer = { from: 50 + HALF, fork: 98, adders: 152 };
  const secondLayer = { from: 290 + HALF, fork: 338, adders: 404 };
  return [
    ...rows,
    ...crossingMarks([0, 1], firstLayer, first.tone),
    ...crossingMarks([2, 3], firstLayer, first.tone),
    link(166, 184, 3, first.tone),
    symbol("block", centered([208, rowY(3)], 48, 28), {
      label: `« ${shift}`,
      role: "twiddle",
      tone: first.tone,
      title: "A fixed shift and a reduction: no multiplier",
    }),
    text([208, rowY(3) + 30], `w = 2^{${shift}}`, { role: "twiddle" }),
    ...crossingMarks([0, 2], secondLayer, second.tone),
    ...crossingMarks([1, 3], secondLayer, second.tone),
  ];
}

function laneMarks(
  field: Field,
  unit: Unit,
  lane: number,
  third: StageView,
  last: StageView,
): Mark[] {
  const y = rowY(lane);
  const multiplier = multiplierOf(unit, lane);
  const isShift = (frame: Frame): boolean =>
    third.frameOf(frame).isHigh(`${multiplier}.is_shift_i`);
  const name = (frame: Frame): string => {
    const seen = third.frameOf(frame);
    const power = isShift(frame) ? ` = 2^{${seen.number(`${multiplier}.shift_i`)}}` : "";
    return factorName(seen, unit, lane, field.points) + power;
  };
  const factorTone = (frame: Frame): Tone =>
    isShift(frame) ? "hidden" : valueIn(third.tone, frame);
  const position = (frame: Frame): string => {
    const { base, place } = last.ticket(frame);
    return `to [${withDigit(base, place, lane)}]`;
  };
  return [
    storedMark(2, lane, `${unit.path}.butterfly.result_q[${lane}]`, third),
    link(474 + HALF, 549, lane, third.tone),
    symbol("operator", centered([566, y], 34), {
      label: (frame) => (isShift(frame) ? "«" : "×"),
      tone: third.tone,
    }),
    wire(route([566, y - 36], { y: y - 17 }), { role: "twiddle", tone: third.tone }),
    text([566, y - 47], name, { role: "twiddle", tone: third.tone }),
    readout(centered([636, y - 47], VALUE_WIDTH, 22), third.source(`${multiplier}.factor_i`), {
      role: "twiddle",
      tone: factorTone,
    }),
    link(583, 664 - HALF, lane, third.tone),
    storedMark(3, lane, `${multiplier}.product_q`, last),
    link(664 + HALF, 724, lane, last.tone),
    symbol("block", centered([754, y], 60, 30), { label: "mod p", tone: last.tone }),
    link(784, 848 - HALF, lane, last.tone),
    readout(centered([848, y], VALUE_WIDTH, 22), `${unit.path}.data_o[${lane}]`, {
      role: "sum",
      tone: last.tone,
    }),
    text([848, y - 23], position, { tone: last.tone }),
  ];
}

function unitMarks(field: Field, unit: Unit, follows: boolean): Mark[] {
  const views = unit.stages.map((_, stage) => stageView(unit, stage, follows));
  return [
    ...views.flatMap(({ ticket, tone }, stage) =>
      stageMarks(at(TITLES, stage), [at(BORDERS, stage), at(BORDERS, stage + 1)], ticket, tone),
    ),
    ...butterflyMarks(field, unit, at(views, 0), at(views, 1)),
    ...LANES.flatMap((lane) => laneMarks(field, unit, lane, at(views, 2), at(views, 3))),
    text([780, 446], `p = ${field.primeLabel}`, { size: "small" }),
  ];
}

export function ctfntFigure({ field, units }: Machine): Figure {
  const parts = units.flatMap((unit) => [
    { id: unit.id, label: unit.title, unit, follows: false },
    { id: oneButterflyPart(unit), label: `${unit.title}: retrace`, unit, follows: true },
  ]);
  return {
    id: "pe",
    title: "Module",
    caption:
      "Eight adders and one fixed shift make a 4-point transform; the inverse swaps b and d. Each " +
      "result is then shifted («) or multiplied (×). “Retrace” follows the butterfly being written.",
    legend: [
      { role: "sum", label: "data" },
      { role: "twiddle", label: "factor" },
    ],
    parts: { label: "Show", choices: parts, initial: at(units, 0).id },
    draw: (part) => {
      const { unit, follows } = parts.find(({ id }) => id === part) ?? at(parts, 0);
      return wholeDiagram(MODULE_BOUNDS, unitMarks(field, unit, follows));
    },
  };
}
