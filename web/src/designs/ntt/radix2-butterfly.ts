// The pipeline of `radix2_butterfly.sv`, which two of the designs draw.
import { center } from "../../scene/geometry.ts";
import type { Part } from "../../scene/schematic/parts.ts";
import type { Pen } from "../../scene/schematic/pen.ts";

/** An input, and the pens that draw its way through the three stages. */
export interface Lane {
  input: Part;
  stages: readonly [multiplying: Pen, reducing: Pen, adding: Pen];
}

/** The x of the multiplier, the two registers and the adders, and the width of a register. */
export type ButterflyColumns = Record<"times" | "first" | "second" | "adders" | "width", number>;

export function drawRadix2Butterfly(a: Lane, b: Lane, columns: ButterflyColumns) {
  const { first, second, adders, width } = columns;
  const [upper, lower] = [center(a.input.box)[1], center(b.input.box)[1]];
  const delayed = a.stages[1].register([first, upper, width, 26], "a_reduce_q");
  const addend = a.stages[2].register([second, upper, width, 26], "a_add_q");
  a.stages[0].bus(a.input, delayed);
  a.stages[1].bus(delayed, addend);

  const [multiplying, reducing, adding] = b.stages;
  const times = multiplying.operator([columns.times, lower, 28], "×");
  const product = reducing.register([first, lower, width, 26], "product_q");
  const reducer = reducing.block([(first + second) / 2, lower, width - 8, 24], "mod p", {
    instance: "reducer",
    title: "Shifts and adds only",
  });
  const residue = adding.register([second, lower, width, 26], "residue_q");
  multiplying.buses(b.input, times, product);
  reducing.buses(product, reducer, residue);

  const layout = { fork: second + width / 2 + 9, adders, instance: "adders" };
  const [sum, difference] = a.stages[2].butterfly([addend, residue], layout);
  return { times, reducer, residue, sum, difference };
}
