// `correction.sv`, which Blakley's and Barrett's designs both have twice.
import { box } from "../../scene/geometry.ts";
import type { Output, Part } from "../../scene/schematic/parts.ts";
import type { Pen } from "../../scene/schematic/pen.ts";

export function corrected(value: bigint, m: bigint): bigint {
  return value >= m ? value - m : value;
}

/** It flows to the right from the pen's origin, and leaves 22 lower. The pen is inside it. */
export function drawCorrection(pen: Pen, title: string): { input: Part; out: Output } {
  pen.unit(box(-14, -40, 204, 154)).heading(title);
  const input = pen.junction([0, 0]);
  const minus = pen.operator([36, 44], "−");
  const choice = pen.mux([164, 22, 20, 88], "fits");
  pen.bus(input, choice.input(0));
  pen.bus(input, { y: 44 }, minus);
  pen.as("m").bus(pen.as("m").value([36, 94, 76], "m_i").caption("M", "right"), minus);
  pen.also("fits").bus(minus, choice.input(1)).value("difference", { x: 100, width: 76 });
  const fits = pen.as("select").value([164, 94, 24], "fits").note("fits", "left");
  pen.as("select").wire(fits, choice.control);
  return { input, out: choice.out };
}
