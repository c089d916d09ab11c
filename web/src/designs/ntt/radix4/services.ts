// The two units beside the transform, which hang from the memories' read buses.
import { at, range } from "../../../math/arrays.ts";
import { box, center } from "../../../scene/geometry.ts";
import type { Part, Wire } from "../../../scene/schematic/parts.ts";
import type { Pen } from "../../../scene/schematic/pen.ts";
import type { Port } from "../../../scene/schematic/routing.ts";
import type { Hardware, MemoryName } from "./hardware.ts";
import { inShell, type Stretch } from "./memory-side.ts";
import { LANES } from "./positions.ts";

/** How far below the Y bus things lie. */
const DEPTH = { xBus: -10, operators: 23, values: 52, collector: 70 };
const OPERATOR = 20;
/** How far to the left of its multiplier a word of X comes down. */
const X_TAP = 24;

/** The middles of `count` equal parts of a stretch. */
function spread([from, to]: Stretch, count: number): number[] {
  return range(count).map((index) => from + ((index + 0.5) * (to - from)) / count);
}

/** The adders leave room for the carry's register. */
export function addersIn([from, to]: Stretch): number[] {
  return spread([from + 84, to - 12], LANES.length);
}

/** A level bus from below a memory's `port` that reaches all the `taps`. */
export function drawReadBus(pen: Pen, port: Port, y: number, taps: number[]): Wire {
  const reach = [port.box.x, ...taps];
  const bus = pen.bus(pen.pin([Math.min(...reach), y]), pen.pin([Math.max(...reach), y]));
  pen.bus(port, bus);
  return bus;
}

function drawGround(pen: Pen, [from, to]: Stretch): Part {
  return pen.region(box(from, 4, to - from, DEPTH.collector + 2));
}

/** The pen's origin is level with the bus. */
export function drawCarryChain(shell: Pen, stretch: Stretch, bus: Wire): Part {
  const pen = shell.inside("carries").lit("valid_i");
  const [carry, digits] = [pen.as("carry"), pen.as("sum")];
  const [from, to] = stretch;
  const columns = addersIn(stretch);
  const width = at(columns, 1) - at(columns, 0) - 3;
  const stored = carry.register([from + 44, DEPTH.operators, 56, 22], "carry_q");
  pen.note([from + 46, DEPTH.values], "digits of x·y");
  let last = stored;
  for (const [lane, x] of columns.entries()) {
    const adder = pen.operator([x, DEPTH.operators, OPERATOR], "+", { instance: `lane[${lane}]` });
    pen.as("y").wire(bus, adder);
    digits.wire(adder, digits.value([x, DEPTH.values, width, 20], `lane[${lane}].digit`));
    last = carry.wires(last, adder);
  }
  carry.wire(last, { x: to - 6 }, { y: DEPTH.collector }, { x: from + 5 }, stored.left);
  return drawGround(pen, stretch);
}

export interface Services {
  busY: number;
  /** Where each memory's bus leaves it. */
  feeds: Record<MemoryName, Port>;
  convolution: Stretch;
  /** The paper's, before the convolution unit's name. */
  letter?: string;
  carries: Stretch;
  /** The write crossbar, which takes the products from below. */
  exit: Part;
}

/** The convolution unit and the carry chain of `sweep_shell.sv`. */
export function drawServices(top: Pen, hardware: Hardware, services: Services): void {
  const { busY, feeds, convolution, carries, exit } = services;
  const pen = inShell(top, hardware).at(0, busY);
  const convolves = pen.is("data_q.op", "OP_POINTWISE");
  const entering = pen.inside("convolution").lit(convolves);
  const leaving = entering.as("sum").lit(pen.is("convolved.op", "OP_POINTWISE"));
  const readsY = pen.as("y").lit((frame) => convolves(frame) || frame.isHigh("shell.resolves"));

  const columns = spread(convolution, LANES.length);
  const xTaps = columns.map((x) => x - X_TAP);
  const xBus = drawReadBus(entering.as("x"), feeds.x, DEPTH.xBus, xTaps);
  const yBus = drawReadBus(readsY, feeds.y, 0, [...columns, ...addersIn(carries)]);
  const leavesLeft = center(exit.box)[0] < convolution[0];
  const farthest = leavesLeft ? Math.max(...columns) : Math.min(...columns);
  const collector = leaving.bus(pen.pin([farthest, DEPTH.collector]), exit.bottom);
  for (const [lane, x] of columns.entries()) {
    const instance = `lane[${lane}]`;
    const times = entering.operator([x, DEPTH.operators, OPERATOR], "×", { instance });
    entering.as("x").wire(xBus.tap({ x: x - X_TAP }), times.left);
    entering.as("y").wire(yBus, times);
    const product = leaving.value([x, DEPTH.values, 64, 20], `data_o[${lane}]`);
    leaving.wire(leaving.wires(times, product), collector);
  }

  const convolutionTitle = `${services.letter ?? ""}Convolution unit: X·Y / ${hardware.field.points}`;
  const title = { size: "heading", role: "plain" } as const;
  drawGround(entering, convolution).caption(convolutionTitle, "bottom", title);
  drawCarryChain(pen, carries, yBus).caption("Carry chain", "bottom", title);
}
