// One unit between the memories: the unified butterfly, with its multiplier and its ROM.
import { range } from "../../../math/arrays.ts";
import type { Figure } from "../../../scene/figure.ts";
import type { Frame } from "../../../scene/frame.ts";
import { box } from "../../../scene/geometry.ts";
import type { Part } from "../../../scene/schematic/parts.ts";
import { type Pen, schematic } from "../../../scene/schematic/pen.ts";
import type { Machine } from "./hardware.ts";

const ROWS = { a: 130, b: 230, w: 330 };
const STAGES = ["Prepare", "Multiply", "Estimate", "Reduce", "Finish"];
const EDGES = [178, 330, 470, 590, 706, 892];

function opIn(stage: number): (frame: Frame) => string {
  return (frame) => frame.name(`tickets_q[${stage}].op`);
}

function byKind(stage: number, forward: string, inverse: string): (frame: Frame) => string {
  return (frame) => (opIn(stage)(frame) === "INVERSE" ? inverse : forward);
}

function drawSources(pen: Pen): [memories: Part, a: Part, b: Part, w: Part] {
  const memories = pen.block([44, 180, 76, 140], "RAMs", { instance: "/" });
  const rom = pen.block([44, ROWS.w, 76, 44], "ROM", { instance: "rom" });
  const operand = (name: keyof typeof ROWS, from: Part, look = pen): Part => {
    const value = look.value([140, ROWS[name], 76], name).caption(name);
    look.bus(from, value);
    return value;
  };
  const [a, b] = [operand("a", memories), operand("b", memories)];
  return [memories, a, b, operand("w", rom, pen.as("twiddle"))];
}

function drawMultiplier(stage: (index: number) => Pen, factor: Part, twiddle: Part): Part {
  const inside = (index: number): Pen => stage(index).inside("multiplier");
  const times = inside(1).operator([400, ROWS.b], "×");
  stage(1).bus(factor, times);
  stage(1).as("twiddle").bus(twiddle.right, times);
  const product = inside(2).register([468, ROWS.b, 84], "product_q");
  stage(1).bus(times, product);
  const estimating = inside(2).as("quotient");
  const divide = estimating.block([468, ROWS.w, 60, 32], "÷ q", { title: "Times a stored 1/q" });
  const estimate = inside(3).as("quotient").register([588, ROWS.w, 76], "estimate_q");
  estimating.buses(product, divide, estimate.note("quotient"));
  const low = inside(3).register([588, ROWS.b, 76], "low_q").note("low bits");
  inside(2).bus(product, low);
  const minus = inside(3).operator([650, ROWS.b, 22], "−", {
    title: "Subtracts the multiple of q",
  });
  const reduced = inside(4).register([712, ROWS.b, 76], "reduced_q").note("mod q");
  inside(3).buses(low, minus, reduced);
  inside(3).as("quotient").bus(estimate.right, minus).note("× q", { y: 290 });
  return reduced;
}

function drawUnit(top: Pen, unit: number): void {
  const core = top.as("sum").inside(`units[${unit}].core`);
  const isBusy = (index: number) => (frame: Frame) => opIn(index)(frame) !== "IDLE";
  const stage = (index: number): Pen => core.lit(isBusy(index)).inside("butterfly");
  for (const [index, title] of STAGES.entries()) {
    const [left = 0, right = 0] = EDGES.slice(index);
    const work = (frame: Frame): string =>
      isBusy(index)(frame) ? `step ${frame.number(`tickets_q[${index}].step`)}` : "empty";
    stage(index).stage(box(left, 50, right - left - 4, 330), title, work);
  }
  const [memories, a, b, w] = drawSources(core.lit(isBusy(0)));
  const keep = stage(0).block([242, ROWS.a, 60, 32], byKind(0, "a", "a + b"));
  const pick = stage(0).block([242, ROWS.b, 60, 32], byKind(0, "b", "b − a"));
  const crossing = stage(0).also((frame) => opIn(0)(frame) === "INVERSE");
  crossing.diagonal(stage(0).bus(a, keep).tap({ x: 190 }), pick.port("top", 0.5));
  crossing.diagonal(stage(0).bus(b, pick).tap({ x: 190 }), keep.port("bottom", 0.5));

  const factor = stage(1).register([328, ROWS.b, 76], "factor_q");
  const twiddle = stage(1).as("twiddle").register([328, ROWS.w, 76], "w_q");
  stage(0).bus(pick, factor);
  stage(0).as("twiddle").bus(w, twiddle);
  const kept = [328, 468, 588, 712].reduce((from: Part, x, index) => {
    const register = stage(index + 1).register([x, ROWS.a, 76], `kept_q[${index}]`);
    stage(index).bus(from, register);
    return register;
  }, keep);
  const reduced = drawMultiplier(stage, factor, twiddle);

  const last = stage(4);
  const upper = last.block([820, ROWS.a, 52, 32], byKind(4, "+", "÷ 2"));
  const lower = last.block([820, ROWS.b, 52, 32], byKind(4, "−", "÷ 2"));
  const forwards = last.also((frame) => opIn(4)(frame) !== "INVERSE");
  forwards.diagonal(last.bus(kept, upper).tap({ x: 766 }), lower.port("top", 0.5));
  forwards.diagonal(last.bus(reduced, lower).tap({ x: 766 }), upper.port("bottom", 0.5));
  last
    .bus(upper.right, { x: 880 }, { y: 22 }, memories.top)
    .value("upper_o", { x: 460, width: 84 });
  const back = last.bus(lower.bottom, { y: 408 }, { x: -6 }, memories.left);
  back.value("lower_o", { x: 460, width: 84 });
}

export function datapathFigure({ units }: Machine): Figure {
  return {
    id: "datapath",
    title: "Butterfly unit",
    caption:
      "One multiplier serves both directions. Forwards, a ± w·b is formed after it. In the inverse, " +
      "a + b and b − a are formed before it. Between the transforms it multiplies the spectra.",
    legend: [
      { role: "sum", label: "coefficient" },
      { role: "twiddle", label: "twiddle" },
      { role: "quotient", label: "quotient" },
    ],
    ...(units > 1 && {
      parts: {
        label: "Unit",
        choices: range(units).map((unit) => ({ id: String(unit), label: `Unit ${unit}` })),
        initial: "0",
      },
    }),
    draw: (part) => schematic(box(-12, 4, 906, 424), (pen) => drawUnit(pen, Number(part))),
  };
}
