// The inside of a CTFNT module and its multipliers: as a pipeline, or following one butterfly.
import { at } from "../../../math/arrays.ts";
import type { Figure } from "../../../scene/figure.ts";
import type { Frame } from "../../../scene/frame.ts";
import type { ReadoutMark } from "../../../scene/marks.ts";
import type { Part } from "../../../scene/schematic/parts.ts";
import { type Pen, schematic } from "../../../scene/schematic/pen.ts";
import type { Field } from "../field.ts";
import {
  factorName,
  frameOfStage,
  type Hardware,
  hasMultiplier,
  holdsButterfly,
  isMoving,
  secondAddStage,
  type Ticket,
  ticketIn,
  type Unit,
} from "./hardware.ts";
import { drawStage, drawTarget, INPUT_LANES, MODULE_BOUNDS, rowY } from "./module-rows.ts";
import { withDigit } from "./positions.ts";

const WIDTH = 74;
/** Between the two layers of adders. */
const MIDDLE = 290;
const FOUR_STAGES = {
  titles: ["Add and shift", "Add", "Multiply", "Reduce and write"],
  borders: [4, MIDDLE, 474, 664, 900],
};
const THREE_STAGES = {
  titles: ["Add, shift and add", "Multiply", "Reduce and write"],
  borders: [4, 474, 664, 900],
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

function stagesOf({ stages }: Unit): typeof FOUR_STAGES {
  return stages.length === 4 ? FOUR_STAGES : THREE_STAGES;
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
      pen.register([at(stagesOf(unit).borders, index), rowY(row), WIDTH, 26], source(name)),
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
    const lane = at(INPUT_LANES, row);
    const between =
      second === first
        ? pen.value([MIDDLE, rowY(row), WIDTH], first.source(`butterfly.middle[${lane}]`))
        : second.register(row, `butterfly.second.middle_q[${lane}]`);
    return pen.buses(term, between.note(at(MIDDLE_NAMES, row), "top"));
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

/** From a lane's input register to its reducer, which it returns. */
function drawMultiplier(
  field: Field,
  unit: Unit,
  lane: number,
  stages: Stage[],
  input: Part,
): Part {
  const [third, last] = [at(stages, 0), at(stages, 1)];
  const y = rowY(lane);
  const instance = `lane[${lane}].multiplier`;
  const name = (frame: Frame): string => factorName(third.frameOf(frame), unit, lane, field.points);

  const times = third.pen.operator([566, y, 34], "×", { instance });
  const factor = third.pen.as("twiddle");
  factor.wire(factor.pin([566, y - 36]).caption(name, "top", { tone: factor.tone }), times);
  factor.value([636, y - 47, WIDTH], third.source(`${instance}.factor_i`));

  const product = third.pen.buses(input, times, last.register(lane, `${instance}.product_q`));
  const reducer = last.pen.block([754, y, 60, 30], "mod p", { instance: `${instance}.reducer` });
  return last.pen.buses(product, reducer);
}

/** The last two stages of a lane. Returns its input register. */
function drawLane(hardware: Hardware, unit: Unit, lane: number, stages: Stage[]): Part {
  const [third, last] = [at(stages, 0), at(stages, 1)];
  const target = (frame: Frame): number => {
    const { base, place } = last.ticket(frame);
    return withDigit(base, place, lane);
  };
  const input = third.register(lane, `butterfly.result_q[${lane}]`);
  const result = hasMultiplier(hardware, lane)
    ? drawMultiplier(hardware.field, unit, lane, stages, input)
    : third.pen.buses(input, last.register(lane, "plain_lane.value_q"));
  const output = last.pen.value([848, rowY(lane), WIDTH], `data_o[${lane}]`);
  drawTarget(last.pen, last.pen.buses(result, output), target);
  return input;
}

function drawUnit(pen: Pen, hardware: Hardware, unit: Unit, follows: boolean): void {
  const { field } = hardware;
  const stages = unit.stages.map((_, index) => stageOf(pen, unit, index, follows));
  for (const [index, stage] of stages.entries()) {
    drawStage(stage.pen, stagesOf(unit), index, stage.ticket);
  }
  const second = at(stages, secondAddStage(unit));
  for (const [lane, result] of drawModule(field, at(stages, 0), second).entries()) {
    second.pen.bus(result, drawLane(hardware, unit, lane, stages.slice(-2)));
  }
  pen.note([780, 446], `p = ${field.primeLabel}`);
}

export function ctfntFigure(hardware: Hardware): Figure {
  const { units } = hardware;
  const parts = units.flatMap((unit) => [
    { id: unit.id, label: unit.title, unit, follows: false },
    { id: oneButterflyPart(unit), label: `${unit.title}: retrace`, unit, follows: true },
  ]);
  return {
    id: "pe",
    title: "Module",
    caption:
      "Eight adders and one fixed shift make a 4-point transform; the inverse swaps b and d. The " +
      "twiddles come afterwards. “Retrace” follows the butterfly being written.",
    legend: [
      { role: "sum", label: "data" },
      { role: "twiddle", label: "factor" },
    ],
    parts: { label: "Show", choices: parts, initial: at(units, 0).id },
    draw: (part) => {
      const { unit, follows } = parts.find(({ id }) => id === part) ?? at(parts, 0);
      return schematic(MODULE_BOUNDS, (pen) => drawUnit(pen, hardware, unit, follows));
    },
  };
}
