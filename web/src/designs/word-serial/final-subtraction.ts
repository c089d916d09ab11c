// `final_subtract.sv`, which every design of the family ends with.
import type { Frame } from "../../scene/frame.ts";
import type { Part } from "../../scene/schematic/parts.ts";
import type { Pen } from "../../scene/schematic/pen.ts";

/** 590 wide and 70 high, flowing to the right from the middle of Z's left side. */
export const STRIP = {
  facing: "right",
  z: { at: [55, 0, 110], side: "top", along: 0.1 },
  zWord: { x: 162 },
  mWord: { at: [162, 23, 60, 20], side: "left" },
  minus: [216, 0],
  difference: { at: [303, 0, 110], side: "bottom", along: 0.5 },
  mux: { at: [395, -10, 18, 40], zInput: 0 },
  borrow: { at: [430, 20, 24, 20], side: "right" },
  result: { at: [482, -10, 116], side: "right" },
} as const;

/** 170 wide and 300 high, flowing upwards from the middle of Z's right side. */
export const COLUMN = {
  facing: "up",
  z: { at: [-60, 0, 120, 24], side: "left", along: 0.5 },
  zWord: { y: -38 },
  mWord: { at: [-142, -84, 48], side: "top" },
  minus: [-84, -84, 32],
  difference: { at: [-100, -146, 104], side: "top", along: 0.35 },
  mux: { at: [-54, -202, 120, 22], zInput: 1 },
  borrow: { at: [-142, -202, 24], side: "top" },
  result: { at: [-70, -254, 140, 24], side: "top" },
} as const;

/** The pen is inside the subtractor. Returns Z, its input. */
export function drawFinalSubtraction(pen: Pen, layout: typeof STRIP | typeof COLUMN): Part {
  const { z, mWord, difference, mux, borrow, result } = layout;
  const subtracting = pen.as("sum").lit("enable_i");
  const ready = pen.as("sum").lit("/done_o");
  const [index, hasBorrowed] = [pen.number("index_q"), pen.number("borrow_q")];
  const chosen = (frame: Frame): number => (hasBorrowed(frame) ? mux.zInput : 1 - mux.zInput);

  const input = subtracting.value(z.at, "z_i").caption("Z", z.side, { along: z.along });
  const minus = subtracting.operator(layout.minus, "−", { title: "Subtracts one word a cycle" });
  subtracting.bus(input, minus).value("z_word", { ...layout.zWord, width: 60, height: 20 });
  const modulus = subtracting.as("m").value(mWord.at, "m_word");
  modulus.caption((frame) => `M^{(${index(frame)})}`, mWord.side);
  subtracting.as("m").bus(modulus.right, minus);
  const stored = subtracting.register(difference.at, "difference_q");
  stored.note("Z − M", difference.side, { along: difference.along });
  subtracting.bus(minus, stored);

  const choice = ready.mux(mux.at, chosen, { facing: layout.facing });
  const flag = subtracting.as("carry").register(borrow.at, "borrow_q");
  flag.caption("borrow", borrow.side, { size: "small" });
  ready.as("carry").wire(flag, choice.control);
  ready.bus(input.top, choice.input(mux.zInput));
  ready.bus(stored, choice.input(1 - mux.zInput));
  ready.bus(choice.out, ready.value(result.at, "result_o").caption("result", result.side));
  return input;
}
