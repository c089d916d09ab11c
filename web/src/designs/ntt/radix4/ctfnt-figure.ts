// The inside of a CTFNT module and its multipliers: as a pipeline, or following one butterfly.
import { at, range } from "../../../math/arrays.ts";
import type { Figure } from "../../../scene/figure.ts";
import { type Frame, valueIn } from "../../../scene/frame.ts";
import type { ReadoutMark } from "../../../scene/marks.ts";
import type { Part } from "../../../scene/schematic/parts.ts";
import { type Pen, schematic } from "../../../scene/schematic/pen.ts";
import type { Field } from "../field.ts";
import {
  factorName,
  frameOfStage,
  type Hardware,
  holdsButterfly,
  isMoving,
  multiplierOf,
  type Ticket,
  ticketIn,
  type Unit,
} from "./hardware.ts";
import { drawStage, drawTarget, INPUT_LANES, MODULE_BOUNDS, rowY } from "./module-rows.ts";
import { withDigit } from "./positions.ts";

const WIDTH = 74;
const STAGES = {
  titles: ["Add and shift", "Add", "Multiply", "Reduce and write"],
  borders: [4, 290, 474, 664, 900],
};
const MIDDLE_NAMES = ["a + c", "a − c", "b + d", "w(b − d)"];

/** Looks at one stage of the unit. */
interface Stage {
  pen: Pen;
  frameOf(frame: Frame): Frame;
  ticket(frame: Frame): Ticket;
  source(name: string): ReadoutMark["source"];
  /** The pipeline register at its start. */
  register(row: number, name: string): Part;
}

export function oneButterflyPart({ id }: Unit): string {
  return `${id}-butterfly`;
}

/** With `follows`, a stage is seen in the cycle in which it held what the unit writes now. */
function stageOf(top: Pen, unit: Unit, index: number, follows: boolean): Stage {
  const earlier = new WeakMap<Frame, Frame>();
  const frameOf = (frame: Frame): Frame => {
    if (!follows) return frame;
    const found = earlier.get(frame) ?? frameOfStage(unit, frame, index);
    earlier.set(frame, found);
    return found;
  };
  const { ticket } = at(unit.stages, index);
  const isWorking = (frame: Frame): boolean =>
    holdsButterfly(ticket)(frameOf(frame)) && isMoving(unit, frameOf(frame));
  const pen = top.inside(unit.path).as("sum").lit(isWorking);
  const source = (name: string): ReadoutMark["source"] => {
    const signal = pen.signal(name);
    return follows ? (frame) => frameOf(frame).read(signal) : name;
  };
  return {
    pen,
    frameOf,
    source,
    ticket: (frame) => ticketIn(frameOf(frame), ticket),
    register: (row, name) =>
      pen.register([at(STAGES.borders, index), rowY(row), WIDTH, 26], source(name)),
  };
}

/** Returns the four results, by lane. */
function drawModule({ bits }: Field, first: Stage, second: Stage): Part[] {
  const { pen } = first;
  const input = (lane: number): Part =>
    pen
      .value([50, rowY(INPUT_LANES.indexOf(lane)), WIDTH], first.source(`data_i[${lane}]`))
      .caption("abcd".charAt(lane), "top", { role: "plain" });
  const firstLayer = (lane: number, name: string) =>
    pen.butterfly([input(lane), input(lane + 2)], {
      fork: 98,
      adders: 152,
      instance: `butterfly.${name}`,
    });
  const [oddSum, oddDifference] = firstLayer(1, "odd_inputs");
  const shift = (3 * bits) / 4;
  const turn = pen.block([208, rowY(3), 48, 28], `« ${shift}`, {
    role: "twiddle",
    instance: "butterfly.quarter_turn",
    title: "A fixed shift and a reduction: no multiplier",
  });
  pen.buses(oddDifference, turn).caption(`w = 2^{${shift}}`, "bottom", { role: "twiddle" });

  const middle = [...firstLayer(0, "even_inputs"), oddSum, turn].map((term, row) => {
    const stored = second.register(row, `butterfly.middle_q[${at(INPUT_LANES, row)}]`);
    return pen.buses(term, stored.note(at(MIDDLE_NAMES, row), "top"));
  });
  const secondLayer = (pair: number) =>
    second.pen.butterfly([at(middle, pair), at(middle, pair + 2)], {
      fork: 338,
      adders: 404,
      instance: `butterfly.outputs[${pair}].adders`,
    });
  const [even, odd] = [secondLayer(0), secondLayer(1)];
  return [even[0], odd[0], even[1], odd[1]];
}

/** Returns its input register. */
function drawMultiplier(field: Field, unit: Unit, lane: number, third: Stage, last: Stage): Part {
  const y = rowY(lane);
  const instance = `lane[${lane}].multiplier`;
  const read = (frame: Frame, name: string): number =>
    third.frameOf(frame).number(`${multiplierOf(unit, lane)}.${name}`);
  const isShift = (frame: Frame): boolean => read(frame, "is_shift_i") === 1;
  const name = (frame: Frame): string => {
    const power = isShift(frame) ? ` = 2^{${read(frame, "shift_i")}}` : "";
    return factorName(third.frameOf(frame), unit, lane, field.points) + power;
  };
  const target = (frame: Frame): number => {
    const { base, place } = last.ticket(frame);
    return withDigit(base, place, lane);
  };

  const input = third.register(lane, `butterfly.result_q[${lane}]`);
  const sign = (frame: Frame): string => (isShift(frame) ? "«" : "×");
  const times = third.pen.operator([566, y, 34], sign, { instance });
  const factor = third.pen.as("twiddle");
  factor.wire(factor.pin([566, y - 36]).caption(name, "top", { tone: factor.tone }), times);
  factor.value([636, y - 47, WIDTH], third.source(`${instance}.factor_i`), {
    tone: (frame) => (isShift(frame) ? "hidden" : valueIn(factor.tone ?? "normal", frame)),
  });

  const { pen } = last;
  const product = third.pen.buses(input, times, last.register(lane, `${instance}.product_q`));
  const reducer = pen.block([754, y, 60, 30], "mod p", { instance: `${instance}.reducer` });
  const output = pen.buses(product, reducer, pen.value([848, y, WIDTH], `data_o[${lane}]`));
  drawTarget(pen, output, target);
  return input;
}

function drawUnit(pen: Pen, field: Field, unit: Unit, follows: boolean): void {
  const stages = range(4).map((index) => stageOf(pen, unit, index, follows));
  for (const [index, stage] of stages.entries()) drawStage(stage.pen, STAGES, index, stage.ticket);
  const second = at(stages, 1);
  for (const [lane, result] of drawModule(field, at(stages, 0), second).entries()) {
    second.pen.bus(result, drawMultiplier(field, unit, lane, at(stages, 2), at(stages, 3)));
  }
  pen.note([780, 446], `p = ${field.primeLabel}`);
}

export function ctfntFigure({ field, units }: Hardware): Figure {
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
      return schematic(MODULE_BOUNDS, (pen) => drawUnit(pen, field, unit, follows));
    },
  };
}
