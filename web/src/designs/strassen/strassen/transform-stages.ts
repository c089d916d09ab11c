// The datapath's transform: the PEs, the radix-2 layer, and the multipliers with their factors.
import { at } from "../../../math/arrays.ts";
import type { Frame } from "../../../scene/frame.ts";
import { box } from "../../../scene/geometry.ts";
import type { Role } from "../../../scene/marks.ts";
import type { Logic, Part } from "../../../scene/schematic/parts.ts";
import type { Pen } from "../../../scene/schematic/pen.ts";
import {
  beatIn,
  describeUse,
  holds,
  lineLabel,
  outputIndex,
  outputsLabel,
  passIn,
  type Ticket,
  ticketsOf,
} from "./hardware.ts";
import type { Sizes } from "./sizes.ts";
import { factorLabel } from "./story.ts";

const FACTOR_X = 696;
const FACTOR_WIDTH = 57;

/** The inputs of the factor multiplexer, from the left. */
const FACTORS: { name: string; label: string; role: Role; store?: [string, string] }[] = [
  { name: "BY_X", label: "FFT(X)", role: "x" },
  { name: "BY_TWIDDLE", label: "ω^{k}", role: "twiddle", store: ["ROM", "lane[0].rom"] },
  { name: "BY_M_PRIME", label: "FFT(M′)", role: "m", store: ["RAM", "m_prime_spectrum"] },
  { name: "BY_M", label: "FFT(M)", role: "m", store: ["RAM", "m_spectrum"] },
  { name: "BY_SCALE", label: "1/N", role: "plain" },
  { name: "BY_ONE", label: "1", role: "plain" },
  { name: "BY_ITSELF", label: "itself", role: "y" },
];

/** Returns the multiplexer, whose first input is left for memory X. */
export function drawFactors(constants: Pen, { points }: Sizes): Logic {
  const pen = constants.lit(holds("multiply_q"));
  const chosen = (frame: Frame): number =>
    FACTORS.findIndex(({ name }) => name === frame.name("factor"));
  const inputs = FACTORS.length;
  const mux = pen.mux([FACTOR_X, 356, FACTOR_WIDTH * inputs, 22], chosen, { inputs, facing: "up" });
  for (const [index, { name, label, role, store }] of FACTORS.entries()) {
    const taken = pen.as(role).also(pen.is("factor_i", name));
    const x = mux.box.x + (index + 0.5) * FACTOR_WIDTH;
    const source = store
      ? taken.block([x, 406, 55, 24], label, { role, instance: store[1] }).note(store[0])
      : pen
          .pin([x, 394])
          .caption(label.replace("N", `${points}`), "bottom", { role, tone: taken.tone });
    if (index > 0) taken.bus(source, mux.input(index));
  }
  return mux;
}

function newestInUnit(frame: Frame, sizes: Sizes): Ticket | undefined {
  const tickets = ticketsOf(sizes);
  return tickets.slice(0, tickets.indexOf("combine_q")).find((ticket) => beatIn(frame, ticket));
}

/** A PE, and the adder that joins two of its results. The pen's origin is level with them. */
function drawSlice(pen: Pen, sizes: Sizes, k: number, quarters: Logic): Part {
  const pe = pen
    .lit((frame) => newestInUnit(frame, sizes) !== undefined)
    .block([311, 0, 50, 32], `PE ${k}`, {
      instance: "pe",
      opens: { figure: "pe", part: String(k) },
      title: `Open PE ${k}`,
    });
  const [holding, giving] = [pen.lit(holds("combine_q")), pen.lit(holds("multiply_q"))];
  const beat = pen.number("/combine_q.beat");
  const keeping = holding.also((frame) => beat(frame) % 2 === 0);
  const combining = holding.also((frame) => beat(frame) % 2 === 1);

  const result = holding.register([377, 0, 62], "pe.reducer.residue_q");
  pen.lit("pe.reducer.corrects").wire(pe, result);
  const fork = holding.wires(result, holding.junction([414, 0]));
  const held = combining.register([456, -24, 60, 22], "lo_q");
  const sign = (frame: Frame): string => (beat(frame) >> 1 ? "−" : "+");
  const adder = combining.operator([502, 0, 24], sign, { instance: "adders" });
  keeping.wire(fork, held.left);
  combining.wire(held, adder.top);
  giving.wire(combining.wires(fork, adder, giving.register([557, 0, 62], "buffer_q")), quarters);
  return pe;
}

/** The pen's origin is level with it. */
function drawMultiplier(top: Pen, { hasCuts }: Sizes, lane: number, quarters: Logic) {
  const pen = top.inside(`lane[${lane}].modmul`);
  const [multiplying, folding] = [pen.lit("multiply_i"), pen.lit("fold_i")];
  const times = multiplying.operator([722, 0, 28], "×");
  multiplying.wire(quarters, times).value(`/outputs[${lane}]`, { x: 656, width: 64 });
  const product = folding.register([777, -34, 78], "product_q");
  pen.lit("multiplied").wire(times.top, product.left);
  if (hasCuts && lane === 0) pen.note([716, -26], "3 cycles", { anchor: "end" });
  const reducer = folding.block([777, 0, 54, 30], "mod p", { instance: "reducer" });
  const residue = pen.lit(holds("write_q")).register([849, 0, 66], "residue_q");
  return { times, residue: folding.wires(product, reducer, residue) };
}

function drawStages(pen: Pen, sizes: Sizes): void {
  const { half, lanes } = sizes;
  const newest = (frame: Frame): string =>
    describeUse(newestInUnit(frame, sizes) ?? "rotate_q")(frame);
  const outputs = (frame: Frame): string => {
    const slot = beatIn(frame, "multiply_q");
    if (!slot) return "empty";
    return `${outputsLabel(sizes, slot.beat)} of ${lineLabel(frame, slot.line)}`;
  };
  const butterfly = pen.inside("butterfly");
  butterfly.lit("rotate_i").stage(box(252, 24, 124, 256), `Radix-${half} unit`, newest);
  butterfly
    .lit("combine_i")
    .stage(box(380, 24, 214, 256), "Radix-2 layer", describeUse("combine_q"));
  const title = lanes > 1 ? `${lanes} modular multipliers` : "Modular multiplier";
  pen.lit(holds("multiply_q")).stage(box(598, 24, 288, 256), title, outputs);
  if (half > 2) for (const x of [311, 557]) pen.label([x, 211], "⋮");
  if (lanes > 2) pen.label([777, 152], "⋮");
}

/** The first few and the last of some like units, at these heights. */
function shownRows(count: number, ys: number[]): { index: number; y: number }[] {
  return ys.map((y, place) => ({ index: place === ys.length - 1 ? count - 1 : place, y }));
}

export function drawTransform(
  pen: Pen,
  sizes: Sizes,
  { half, factors, writeBus }: { half: Logic; factors: Logic; writeBus: Part },
): void {
  drawStages(pen, sizes);
  const quarters = pen
    .inside("butterfly")
    .lit(holds("multiply_q"))
    .mux(box(602, 74, 14, 192), "upper_quarter_i");
  const entering = pen.lit(holds("rotate_q"));
  const ys = sizes.half > 2 ? [108, 168, 254] : [122, 218];
  const inputs = entering.bus(pen.pin([271, at(ys, 0)]), pen.pin([271, Math.max(...ys)]));
  entering.bus(half.out, inputs);
  for (const { index, y } of shownRows(sizes.half, ys)) {
    entering.bus(
      inputs,
      drawSlice(pen.inside(`butterfly.slice[${index}]`).at(0, y), sizes, index, quarters),
    );
  }

  const rows = shownRows(sizes.lanes, sizes.lanes > 1 ? [116, 226] : [170]);
  const factor = pen.as("twiddle").lit(holds("multiply_q"));
  const writing = pen.lit(holds("write_q"));
  const supply = factor.bus(factors.out, pen.pin([FACTOR_X, at(rows, 0).y + 30]));
  const back = writing.bus(pen.pin([894, at(rows, rows.length - 1).y]), { y: 8 }, writeBus.top);
  for (const { index, y } of rows) {
    const { times, residue } = drawMultiplier(pen.at(0, y), sizes, index, quarters);
    factor.wire(supply.tap({ y: y + 30 }), times.port("bottom", 0.5));
    writing.bus(residue, back);
  }
  const name = (frame: Frame): string => {
    const [pass, slot] = [passIn(frame), beatIn(frame, "multiply_q")];
    if (!pass || !slot) return "";
    return factorLabel(pass, sizes, slot.line, outputIndex(sizes, slot.beat, 0));
  };
  const first = supply.value("factors[0]", { y: 312, width: 84 });
  first.caption(name, "right", { tone: factor.tone });
  if (sizes.lanes > 1) first.note("to multiplier 0", "left");
}
