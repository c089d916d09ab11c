// The two memories and the one butterfly unit, flowing to the right.
import { at, range } from "../../../math/arrays.ts";
import type { Figure } from "../../../scene/figure.ts";
import type { Frame } from "../../../scene/frame.ts";
import { box } from "../../../scene/geometry.ts";
import type { Tone } from "../../../scene/marks.ts";
import type { Part } from "../../../scene/schematic/parts.ts";
import { type Pen, schematic } from "../../../scene/schematic/pen.ts";
import type { Field } from "../field.ts";
import { drawRadix2Butterfly, type Lane } from "../radix2-butterfly.ts";
import { powerLabel } from "../twiddles.ts";
import {
  bankOf,
  holdsButterfly,
  type MemoryName,
  memoryWord,
  opIn,
  POINTS,
  positionsIn,
  type Ticket,
  transformOf,
} from "./hardware.ts";
import { exponentIn } from "./story.ts";

const ROWS = { a: 92, b: 176 };
const COLUMNS = { times: 424, first: 508, second: 696, adders: 785, width: 76 };
const STAGES = [
  { ticket: "multiply_q", title: "Multiply", from: 298, to: COLUMNS.first },
  { ticket: "reduce_q", title: "Reduce", from: COLUMNS.first, to: COLUMNS.second },
  { ticket: "write_q", title: "Add and write", from: COLUMNS.second, to: 894 },
] as const;

function isBusy(ticket: Ticket): (frame: Frame) => boolean {
  return (frame) => !["OP_NONE", "OP_CARRY"].includes(opIn(frame, ticket));
}

function multiplies(...ops: string[]): (frame: Frame) => boolean {
  return (frame) => ops.includes(opIn(frame, "multiply_q"));
}

function positionsLabel(frame: Frame, ticket: Ticket): string {
  if (!isBusy(ticket)(frame)) return "empty";
  const [a, b] = positionsIn(frame, ticket);
  return transformOf(opIn(frame, ticket)) ? `[${a}] and [${b}]` : `[${b}]`;
}

function cellTone(frame: Frame, memory: MemoryName, position: number): Tone {
  const ram = `${memory}_memory.bank[${bankOf(position)}].ram`;
  const isAddressed = (enable: string, address: string): boolean =>
    frame.isHigh(`${ram}.${enable}`) && frame.number(`${ram}.${address}`) === position >> 1;
  if (isAddressed("we_i", "waddr_i")) return "active";
  return isAddressed("re_i", "raddr_i") ? "near" : "normal";
}

function drawMemory(pen: Pen, memory: MemoryName): Part {
  for (const position of range(POINTS)) {
    const place = box(24 + bankOf(position) * 96, 26 + (position >> 1) * 20, 70, 19);
    const cell = pen.as(memory).toned((frame) => cellTone(frame, memory, position));
    cell.value(place, memoryWord(memory, position), { look: "cell" }).note(`${position}`, "left");
  }
  pen.heading([8, 14], `Memory ${memory.toUpperCase()}`, { anchor: "start", role: memory });
  pen.note([188, 14], "two banks", { anchor: "end" });
  return pen.unit(box(0, 0, 196, 192), { instance: `${memory}_memory` });
}

/** Returns the two operands on their way into the butterfly. */
function drawOperands(pen: Pen, x: Part, y: Part): [a: Lane, b: Lane] {
  const fromX = multiplies("OP_FORWARD_X");
  const selecting = pen.lit(isBusy("multiply_q"));
  const mux = selecting.mux(box(268, ROWS.a - 42, 24, 168), (frame) => Number(!fromX(frame)));
  pen.as("x").lit(fromX).bus(x, mux.a);
  const fromY = selecting.as("y").also((frame) => !fromX(frame));
  fromY.bus(y.port("right", 0.35), { x: 248 }, mux.b);

  const laneOf = (name: "a" | "b", holds: typeof isBusy): Lane => {
    const penOf = (ticket: Ticket): Pen => pen.inside("butterfly").as("sum").lit(holds(ticket));
    const stages = [penOf("multiply_q"), penOf("reduce_q"), penOf("write_q")] as const;
    const input = stages[0].buses(mux, stages[0].value([346, ROWS[name], 76], `${name}_i`));
    return { input: input.caption(name, "top", { role: "plain" }), stages };
  };
  return [laneOf("a", holdsButterfly), laneOf("b", isBusy)];
}

/** What multiplies b: X's spectrum, a twiddle or the inverse of 16. */
function drawFactor(top: Pen, x: Part, times: Part): void {
  const pen = top.as("twiddle").lit(isBusy("multiply_q"));
  const chosen = (frame: Frame): number =>
    ({ OP_POINTWISE: 0, OP_SCALE: 2 })[opIn(frame, "multiply_q")] ?? 1;
  const name = (frame: Frame): string => {
    const names = [`X[${frame.number("multiply_q.b")}]`, powerLabel(exponentIn(frame)), "16^{−1}"];
    return at(names, chosen(frame));
  };
  const mux = pen.mux([COLUMNS.times, 278, 132, 22], chosen, { inputs: 3, facing: "up" });
  const factor = pen.bus(mux.out, times).value("butterfly.w_i", { y: 242, width: 76 });
  factor.caption(name, "right", { tone: pen.tone });

  const spectrum = pen.as("x").lit(multiplies("OP_POINTWISE"));
  spectrum.bus(x.port("right", 0.93), { x: 236 }, { y: 308 }, mux.input(0));
  const twiddling = pen.lit(holdsButterfly("multiply_q"));
  const look = { role: "twiddle", instance: "rom" } as const;
  twiddling.bus(twiddling.block([COLUMNS.times, 326, 76, 26], "ω^{k} ROM", look), mux.input(1));
  const scale = pen.pin([484, 308]).caption("16^{−1}", "right");
  pen.lit(multiplies("OP_SCALE")).bus(scale, mux.input(2));
}

function drawCarryResolver(top: Pen, y: Part): void {
  const pen = top.inside("carries").as("sum").lit("valid_i");
  const carry = pen.as("carry");
  pen.region(box(560, 262, 340, 154)).heading("Carry resolver");
  const adder = pen.operator([640, 386, 30], "+");
  const name = (frame: Frame): string => `coefficient z_{${frame.number("carries.index_i")}}`;
  const coefficient = pen.bus(y, adder).value("coefficient_i", { x: 400, width: 100 });
  coefficient.caption(name, "top", { role: "plain", tone: pen.tone });

  const digits = pen.register([842, 386, 104, 26], "digits_q").caption("x·y");
  const total = pen.bus(adder, digits);
  total.value("digit", { x: 742, width: 62 }).note("digit");
  const stored = carry.register([640, 318, 76, 26], "carry_q");
  carry.bus(total.tap({ x: 698 }), stored.right).note("high bits: carry", { role: "carry" });
  carry.bus(stored, adder);
}

function drawDatapath(pen: Pen, { primeLabel }: Field): void {
  for (const { ticket, title, from, to } of STAGES) {
    const area = box(from + 3, 22, to - from - 6, 206);
    pen.lit(isBusy(ticket)).stage(area, title, (frame) => positionsLabel(frame, ticket));
  }
  const [x, y] = [drawMemory(pen.at(26, 22), "x"), drawMemory(pen.at(26, 224), "y")];
  const unit = drawRadix2Butterfly(...drawOperands(pen, x, y), COLUMNS);
  unit.reducer.note(`p = ${primeLabel}`);
  drawFactor(pen, x, unit.times);
  drawCarryResolver(pen, y);

  const writing = pen.as("sum").lit(isBusy("write_q"));
  const adding = writing.lit(holdsButterfly("write_q"));
  const sum = adding.buses(unit.sum, adding.value([850, ROWS.a, 76], "wdata_a"));
  const second = adding.buses(unit.difference, writing.value([850, ROWS.b, 76], "wdata_b"));
  const bypass = writing
    .lit("writes_one")
    .bus(unit.residue, { y: 204 }, second.port("bottom", 0.5));
  bypass.note("a lone product", { side: "bottom" });
  const fork = writing.junction([4, 118]);
  adding.bus(sum, writing.bus(second, { x: 904 }, { y: 4 }, fork.top));
  writing.also("x_we").bus(fork, x.left);
  writing.also("y_we_b").bus(fork.bottom, y.left);
}

export function datapathFigure(field: Field): Figure {
  return {
    id: "datapath",
    title: "Datapath",
    caption:
      "One pipelined butterfly unit does all the arithmetic, and writes over what it read. The two " +
      "values of a butterfly always lie in different banks. Filled cells are being written, outlined ones read.",
    legend: [
      { role: "x", label: "x" },
      { role: "y", label: "y" },
      { role: "twiddle", label: "factor" },
      { role: "carry", label: "carry" },
    ],
    draw: () => schematic(box(-12, -12, 932, 440), (pen) => drawDatapath(pen, field)),
  };
}
