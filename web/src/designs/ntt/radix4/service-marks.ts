// The two units beside the transform, which hang from the memories' read buses.
import { range } from "../../../math/arrays.ts";
import type { Live } from "../../../scene/frame.ts";
import { box, centered, type Point, route } from "../../../scene/geometry.ts";
import {
  bus,
  litWhen,
  type Mark,
  readout,
  register,
  symbol,
  type Tone,
  text,
  wire,
} from "../../../scene/marks.ts";
import type { Machine } from "./hardware.ts";
import { LANES } from "./positions.ts";
import type { Stretch } from "./unit-marks.ts";

/** How far the X bus runs above the Y bus. */
const BUS_SPACING = 10;
const OPERATOR = 20;
const OPERATORS_BELOW_BUS = 23;
const VALUES_BELOW_BUS = 52;
const RETURN_BELOW_BUS = 70;

export function resolving({ prefix }: Machine): Live<Tone> {
  return litWhen(`${prefix}carries.valid_i`);
}

const CONVOLVING = litWhen(
  (frame) => frame.name("shell.convolution.ticket_i.op") === "OP_POINTWISE",
);

/** The middles of `count` equal parts of a stretch. */
export function spread([from, to]: Stretch, count: number): number[] {
  return range(count).map((index) => from + ((index + 0.5) * (to - from)) / count);
}

/** An operator that takes a word from the Y bus, and its result below. */
function laneMarks(
  [x, busY]: Point,
  { label, signal, width }: { label: string; signal: string; width: number },
  [entering, leaving]: [Live<Tone>, Live<Tone>],
): Mark[] {
  const y = busY + OPERATORS_BELOW_BUS;
  const valueY = busY + VALUES_BELOW_BUS;
  return [
    wire(route([x, busY], { y: y - OPERATOR / 2 }), { role: "y", tone: entering }),
    symbol("operator", centered([x, y], OPERATOR), { label, tone: entering }),
    wire(route([x, y], { y: valueY - 10 }), { role: "sum", tone: leaving }),
    readout(centered([x, valueY], width, 20), signal, { role: "sum", tone: leaving }),
  ];
}

/** The part of a carry chain's stretch that its adders take. */
export function addersOf([from, to]: Stretch): Stretch {
  return [from + 84, to - 12];
}

export function carryChainMarks(machine: Machine, stretch: Stretch, busY: number): Mark[] {
  const path = `${machine.prefix}carries`;
  const tone = resolving(machine);
  const [from, to] = stretch;
  const [first, last] = addersOf(stretch);
  const adders = spread([first, last], machine.lanes);
  const y = busY + OPERATORS_BELOW_BUS;
  const stored: Point = [from + 44, y];
  const lanes = adders.flatMap((x, lane) => {
    const width = (last - first) / machine.lanes - 3;
    const digit = { label: "+", signal: `${path}.lane[${lane}].digit`, width };
    return [
      ...laneMarks([x, busY], digit, [tone, tone]),
      wire(route([adders[lane - 1] ?? stored[0], y], { x: x - OPERATOR / 2 }), {
        role: "carry",
        tone,
      }),
    ];
  });
  const loop = route(
    [adders.at(-1) ?? to, y],
    { x: to - 6 },
    { y: busY + RETURN_BELOW_BUS },
    { x: from + 5 },
    { y },
    { x: stored[0] - 28 },
  );
  return [
    symbol("region", box(from, busY + 4, to - from, RETURN_BELOW_BUS + 2), { tone }),
    register(centered(stored, 56, 22), `${path}.carry_q`, { role: "carry", tone }),
    text([stored[0] + 2, busY + VALUES_BELOW_BUS], "digits of x·y", { size: "small" }),
    wire(loop, { role: "carry", tone }),
    ...lanes,
  ];
}

/** The products leave by the course `exit`, which starts at one end of the stretch. */
function convolutionMarks(stretch: Stretch, busY: number, exit: Point[]): Mark[] {
  const [from, to] = stretch;
  const leaving = litWhen((frame) => frame.name("shell.convolved.op") === "OP_POINTWISE");
  const multipliers = spread(stretch, LANES.length);
  const returnY = busY + RETURN_BELOW_BUS;
  const lanes = multipliers.flatMap((x, lane) => {
    const product = { label: "×", signal: `shell.convolution.data_o[${lane}]`, width: 64 };
    const fromX = route(
      [x - 24, busY - BUS_SPACING],
      { y: busY + OPERATORS_BELOW_BUS },
      { x: x - OPERATOR / 2 },
    );
    return [
      ...laneMarks([x, busY], product, [CONVOLVING, leaving]),
      wire(fromX, { role: "x", tone: CONVOLVING }),
      wire(route([x, busY + VALUES_BELOW_BUS], { y: returnY }), {
        role: "sum",
        tone: leaving,
        arrow: false,
      }),
    ];
  });
  const leavesLeft = (exit[0]?.[0] ?? 0) < from;
  const farthest = (leavesLeft ? multipliers.at(-1) : multipliers[0]) ?? from;
  return [
    symbol("region", box(from, busY + 4, to - from, RETURN_BELOW_BUS + 2), { tone: CONVOLVING }),
    ...lanes,
    bus([[farthest, returnY], ...exit], { role: "sum", tone: leaving }),
  ];
}

export interface Services {
  busY: number;
  /** The courses from each memory to the point above or below the start of its bus. */
  feeds: { x: Point[]; y: Point[] };
  convolution: Stretch;
  convolutionTitle: string;
  carries: Stretch;
  /** The column at which the products leave, and their course from there to the write crossbar. */
  exit: { x: number; course: Point[] };
}

/** The convolution unit and the carry chain of `sweep_shell.sv`. */
export function serviceMarks(machine: Machine, services: Services): Mark[] {
  const { busY, feeds, convolution, carries, exit } = services;
  const lastMultiplier = Math.max(...spread(convolution, LANES.length));
  const lastAdder = Math.max(...spread(addersOf(carries), LANES.length));
  const feed = (course: Point[], y: number, to: number): Point[] => [
    ...course,
    [course.at(-1)?.[0] ?? 0, y],
    [to, y],
  ];
  const readsY = litWhen((frame) =>
    ["OP_POINTWISE", "OP_CARRY"].includes(frame.name("shell.data_q.op")),
  );
  const title = ([from, to]: Stretch, words: string): Mark =>
    text([(from + to) / 2, busY + RETURN_BELOW_BUS + 17], words, { size: "heading" });
  return [
    bus(feed(feeds.x, busY - BUS_SPACING, lastMultiplier - 24), {
      role: "x",
      tone: CONVOLVING,
      arrow: false,
    }),
    bus(feed(feeds.y, busY, Math.max(lastMultiplier, lastAdder)), {
      role: "y",
      tone: readsY,
      arrow: false,
    }),
    ...convolutionMarks(convolution, busY, [[exit.x, busY + RETURN_BELOW_BUS], ...exit.course]),
    title(convolution, services.convolutionTitle),
    ...carryChainMarks(machine, carries, busY),
    title(carries, "Carry chain"),
  ];
}
