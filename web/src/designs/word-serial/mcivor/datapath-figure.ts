// The five-to-two multiplier: three carry-save adders in a row, and the way out below them.
import { at } from "../../../math/arrays.ts";
import type { Figure } from "../../../scene/figure.ts";
import { box } from "../../../scene/geometry.ts";
import type { Logic, Part, Wire } from "../../../scene/schematic/parts.ts";
import { type Pen, schematic } from "../../../scene/schematic/pen.ts";
import { LEGEND } from "../common.ts";
import { drawFinalSubtraction, STRIP } from "../final-subtraction.ts";

const X_ROW = 96;
const CONVERTER_ROW = 346;
const FINISH_ROW = 428;
const STAGES = [
  { x: 270, name: "Y1", operand: "y1_i", bit: "x", role: "y" },
  { x: 470, name: "Y2", operand: "y2_i", bit: "x", role: "y" },
  { x: 670, name: "M", operand: "m_i", bit: "q", role: "m" },
] as const;
const VECTORS = [
  { role: "sum", y: 200, back: 308, port: "a", onward: "sum", halved: "sum ÷ 2" },
  { role: "carry", y: 252, back: 296, port: "b", onward: "carry × 2", halved: "carry" },
] as const;

/** One full adder makes the bits of X from its pair. */
function drawSerialAdder(kernel: Pen): Part {
  const [x, carry] = [kernel.as("x"), kernel.as("carry")];
  const adder = kernel.block([174, 44, 36, 60], "FA");
  x.wire(x.register([82, 30, 100], "x1_q").caption("X1", "left"), adder);
  x.wire(x.register([82, 58, 100], "x2_q").caption("X2", "left").note("shift right"), adder);
  const stored = carry.register([174, 124, 26, 22], "x_carry_q");
  carry.wire(adder.port("bottom", 0.7), stored);
  carry.wire(stored, adder.port("bottom", 0.3));
  return adder;
}

function drawStage(kernel: Pen, index: number): { gate: Logic; adder: Part } {
  const { x, name, operand, bit, role } = at(STAGES, index);
  const passing = kernel.as(role).also(bit);
  const stored = passing.register([x + 7, 56, 112], operand, { tone: "normal" }).caption(name);
  const gate = passing.gate("and", [x, 130], { facing: "down" });
  const adder = kernel.block([x, 226, 52, 108], "CSA", {
    instance: `row${index + 1}`,
    title: "A row of full adders",
    opens: { figure: "pe", part: "" },
  });
  passing.bus(stored, gate.b).arrow(false);
  passing.bus(gate.out, adder);
  return { gate, adder };
}

/** S1 or S2: from its register through the adders, and back. Returns the wire into each adder. */
function drawVector(kernel: Pen, index: number, adders: Part[]): Wire[] {
  const { role, y, back, port, onward, halved } = at(VECTORS, index);
  const pen = kernel.as(role);
  const name = `s${index + 1}`;
  const stored = pen.register([114, y, 124], `${name}_q`, { tone: "normal" });
  const sums = STAGES.map(({ x }, stage) => {
    const isLast = stage === STAGES.length - 1;
    const sum = pen.value([x + 96, y, 108], isLast ? `${name}_d` : `row${stage + 2}.${port}_i`);
    pen.bus(at(adders, stage), sum).arrow(false);
    return sum.note(isLast ? halved : onward, "top");
  });
  const margin = 12 * index;
  pen.bus(at(sums, 2), { x: 854 - margin }, { y: back }, { x: 16 + margin }, stored.left);
  const sources = [stored.caption(name.toUpperCase()), ...sums];
  return adders.map((adder, stage) => pen.bus(at(sources, stage), adder));
}

function drawConverter(pen: Pen, pair: Wire[]): Part {
  const index = pen.number("index_q");
  pen.heading([176, CONVERTER_ROW - 9], "to binary", { anchor: "end" });
  pen.label([176, CONVERTER_ROW + 9], (frame) => `word ${index(frame)}`, {
    anchor: "end",
    tone: pen.tone,
  });
  const adder = pen.adder([378, CONVERTER_ROW, 28, 52], { title: "Adds one word a cycle" });
  for (const [vector, { role, port }] of VECTORS.entries()) {
    const word = pen.as(role).bus(at(pair, vector).tap({ x: 214 - 20 * vector }), adder[port]);
    word.value(`${port}_word`, { x: 290, width: 96 });
  }
  const binary = pen.as("sum").register([592, CONVERTER_ROW, 124], "sum_q");
  pen.as("sum").bus(adder.out, binary).value("sum_word", { x: 456, width: 96 });
  return binary;
}

function drawDatapath(pen: Pen): void {
  const kernel = pen.lit("step").inside("kernel");
  const [first, second, third] = [drawStage(kernel, 0), drawStage(kernel, 1), drawStage(kernel, 2)];
  const adders = [first.adder, second.adder, third.adder];
  const [sums, carries] = [drawVector(kernel, 0, adders), drawVector(kernel, 1, adders)];

  const x = kernel.as("x").wire(drawSerialAdder(kernel), { x: 206 }, { y: X_ROW }, second.gate.a);
  x.arrow(false).value("x", { x: 232, width: 22 }).caption("x", "bottom");
  kernel
    .as("x")
    .wire(x.tap({ x: STAGES[0].x - 7 }), first.gate.a)
    .arrow(false);
  const q = kernel.as("quotient").wire(at(sums, 2).tap({ x: 630 }), { y: X_ROW }, third.gate.a);
  q.arrow(false).value("q", { y: 130, width: 22 }).caption("q = bit 0", "left");

  const converter = pen.lit("convert").inside("converter");
  const binary = drawConverter(converter, [at(sums, 0), at(carries, 0)]);
  const z = drawFinalSubtraction(pen.inside("subtractor").at(180, FINISH_ROW), STRIP);
  pen.as("sum").lit("subtract").bus(binary, { x: 676 }, { y: 384 }, { x: 150 }, z.left);
}

export const datapathFigure: Figure = {
  id: "datapath",
  title: "Datapath",
  caption:
    "X, Y and S are each the sum of two vectors. Three carry-save adders (CSA) do a whole " +
    "iteration in one cycle, with no carry chain; the price is their width. Click one to open it.",
  legend: LEGEND.filter(({ role }) => role !== "select"),
  draw: () => schematic(box(0, 6, 870, FINISH_ROW + 30), drawDatapath),
};
