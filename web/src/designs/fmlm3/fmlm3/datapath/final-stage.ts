// The end of an inverse transform: two final-stage operators and the accumulation.
import { range } from "../../../../math/arrays.ts";
import type { Frame } from "../../../../scene/frame.ts";
import { box } from "../../../../scene/geometry.ts";
import type { Part } from "../../../../scene/schematic/parts.ts";
import type { Pen } from "../../../../scene/schematic/pen.ts";
import { hasRoot2 } from "../../sizes.ts";
import { type Hardware, slotIn } from "../hardware.ts";

const ROWS = [98, 332] as const;

function indexNote(pen: Pen, slot: string, name: string): (frame: Frame) => string {
  const signal = pen.signal(slot);
  return (frame) => `${name} ${slotIn(frame, signal) ?? ""}`;
}

/** What enters an operator. Of two butterflies, the differences wait until the sums are through. */
function drawSource(pen: Pen, { butterflies }: Hardware, lane: number): Part {
  const taking = pen.lit(`entering[${lane}].valid`);
  const value = taking.value([94, 0], `values[${lane}]`);
  value.note(indexNote(pen, `entering[${lane}]`, "position"), "top");
  if (butterflies === 1) {
    const name = lane === 0 ? "sums" : "differences";
    taking.bus(pen.pin([42, 40]).note(name).top, value.left);
    return value;
  }
  const buffered = "paired.buffered_q.valid";
  const mux = taking.mux([38, 0, 18, 44], buffered);
  const direct = pen.lit("slot_i.valid");
  direct.bus(pen.pin([16, -34]).note("sums", "top", { anchor: "start" }), mux.a);
  const buffer = pen.lit(pen.anyOf("slot_i.valid", buffered)).block([44, 56, 64, 24], "buffer", {
    instance: `paired.channel[${lane}].buffer`,
  });
  buffer.note("differences", "bottom", { along: 0, anchor: "start" });
  pen.lit(buffered).bus(buffer.port("top", 0.1), mux.b);
  return taking.buses(mux.out, value);
}

/** Returns its coefficient. The pen's origin is level with that. */
function drawOperator(recombiner: Pen, hardware: Hardware, lane: number): Part {
  const pen = recombiner.inside(`lane[${lane}].operator`);
  const slots = range(5).map((stage) => `slots_q[${stage}].valid`);
  const ground = pen.lit(pen.anyOf("entering.valid", ...slots)).region(box(4, -92, 556, 228));
  ground.heading(`Final-stage operator ${"AB".charAt(lane)}`);

  let operand = drawSource(recombiner, hardware, lane);
  // The first of two neighbours has an even position, and so never meets an odd power of A.
  if (hasRoot2(hardware) && (hardware.butterflies === 1 || lane === 1)) {
    const turning = pen.inside("half.root2").lit("detour_i", "multiply_i");
    const root2 = turning.block([158, 0, 36, 24], "×√2", { role: "twiddle" });
    operand = pen.lit("slot_i.valid").buses(operand, root2);
  }
  const entering = pen.lit("entering.valid");
  const twiddle = entering.as("twiddle");
  const shifter = twiddle.operator([202, 0, 30], "≪", { role: "twiddle", instance: "shifter" });
  const divisor = (frame: Frame): string =>
    frame.isHigh(pen.signal("negacyclic_i")) ? "÷ A^{n}P" : "÷ P";
  const shift = twiddle.value([202, 44, 44], "shift", { radix: "dec" });
  twiddle.bus(shift.note(divisor, "bottom", { role: "twiddle" }), shifter);
  const holding = pen.lit("slots_q[2].valid");
  const scaled = entering.buses(operand, shifter, holding.register([272, 0, 70, 26], "scaled"));

  const comparing = holding.as("select").also("negacyclic_i");
  const restricting = comparing.lit("slots_q[3].valid", "above_q");
  const subtractor = restricting.block([410, 0, 52, 30], "− M", { role: "select" });
  const comparator = comparing.operator([334, 56, 30], ">", { role: "select" });
  const bound = comparing.register([334, 102, 70, 26], "bound_q");
  comparing.bus(holding.bus(scaled, subtractor), comparator);
  comparing.bus(bound.note("bound 2(n + 1)(B − 1)^{2}", "right", { role: "select" }), comparator);
  restricting.bus(comparator, subtractor.bottom).note("if above", { y: 40, role: "select" });

  const leaving = recombiner.lit(`scaled[${lane}].valid`);
  const coefficient = leaving.buses(
    subtractor,
    leaving.value([508, 0, 76], `coefficients[${lane}]`),
  );
  return coefficient.note(indexNote(pen, "slot_o", "coefficient"), "top");
}

/** The pen's origin is level with its registers. */
function drawAccumulator(pen: Pen, input: Part, carriesTo: string): void {
  const [adding, writing] = [pen.lit("add_q.valid"), pen.lit("write_q.valid")];
  const pair = pen.lit("slot_i.valid").buses(input, adding.register([670, 0, 70, 26], "pair_q"));
  const adder = adding.operator([738, 0, 30], "+");
  const total = adding.buses(pair, adder, writing.register([820, 0, 78, 26], "total_q"));
  const carrying = pen.as("carry").lit(pen.anyOf("add_q.valid", "write_q.valid"));
  const carry = carrying.bus(total, { y: -52 }, adder.top).value("carry_o", { x: 780, width: 66 });
  carry.note(`carry → ${carriesTo} part`, "top", { role: "carry" });
  writing
    .buses(total, writing.value([820, 52], "digits_o"))
    .note(indexNote(pen, "write_q", "to digit"));
}

export function drawFinalStage(top: Pen, hardware: Hardware): void {
  const pen = top.inside("transform.recombiner");
  const [upper, lower] = ROWS;
  const first = drawOperator(pen.at(0, upper), hardware, 0);
  const second = drawOperator(pen.at(0, lower), hardware, 1);
  const isBusy = pen.anyOf("scaled[0].valid", "writes_o[0].valid");
  const ground = pen.lit(isBusy).region(box(566, 6, 330, 462));
  if (hardware.butterflies === 1) {
    ground.heading("Two accumulators");
    drawAccumulator(pen.inside("split.half[0].accumulator").at(0, upper), first, "middle");
    drawAccumulator(pen.inside("split.half[1].accumulator").at(0, lower), second, "high");
    return;
  }
  ground.heading("Accumulator, two digits a cycle");
  const pairing = pen
    .inside("paired.accumulator")
    .at(0, (upper + lower) / 2)
    .lit("slot_i.valid");
  const adder = pairing.operator([600, 0, 30], "+");
  const weight = pairing.block([600, 66, 44, 30], "× B");
  pairing.bus(first, adder.top);
  pairing.bus(second, weight.bottom);
  drawAccumulator(pairing, pairing.buses(weight, adder), "high");
}
