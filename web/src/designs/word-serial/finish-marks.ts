// The final subtraction as a strip, for the figures whose width is taken by the multiplier.
import {
  box,
  centered,
  left,
  offset,
  type Point,
  right,
  route,
  top,
} from "../../scene/geometry.ts";
import {
  bus,
  junction,
  litWhen,
  type Mark,
  readout,
  register,
  symbol,
  text,
  wire,
} from "../../scene/marks.ts";

/** 590 wide, and 26 above and below the `inlet`, where Z comes in. */
export function finishMarks(inlet: Point, subtractor: string): Mark[] {
  const [x, y] = inlet;
  const signal = (name: string): string => `${subtractor}.${name}`;
  const tone = litWhen(signal("enable_i"));
  const ready = litWhen("done_o");
  const z = box(x, y - 11, 110, 22);
  const fork: Point = [x + 122, y];
  const minus = centered([x + 216, y], 26);
  const difference = box(x + 248, y - 12, 110, 24);
  const mux = box(x + 386, y - 30, 18, 40);
  const result = box(x + 424, y - 21, 116, 22);
  const borrow = centered([x + 430, y + 20], 24, 20);
  return [
    text(offset(top(z), 0, -10), "Z", { role: "sum" }),
    readout(z, signal("z_i"), { role: "sum", tone }),
    bus([right(z), left(minus)], { role: "sum", tone }),
    readout(centered([x + 162, y], 60, 20), signal("z_word"), { role: "sum", tone }),
    junction(fork, { role: "sum", tone }),
    bus(route(fork, { y: y - 20 }, left(mux, 0.25)), { role: "sum", tone: ready }),
    text([x + 128, y + 23], (frame) => `M^{(${frame.number(signal("index_q"))})}`, {
      anchor: "end",
      role: "m",
    }),
    readout(centered([x + 162, y + 23], 60, 20), signal("m_word"), { role: "m", tone }),
    bus(route([x + 192, y + 23], { x: x + 216 }, { y: y + 12 }), { role: "m", tone }),
    symbol("operator", minus, { label: "−", tone, title: "Subtracts one word a cycle" }),
    bus([right(minus), left(difference)], { role: "sum", tone }),
    register(difference, signal("difference_q"), { role: "sum", tone }),
    text([x + 303, y + 23], "Z − M", { size: "small" }),
    bus([right(difference), left(mux, 0.75)], { role: "sum", tone: ready }),
    symbol("mux", mux, {
      tone: ready,
      choice: { of: 2, chosen: (frame) => 1 - frame.number(signal("borrow_q")) },
    }),
    register(borrow, signal("borrow_q"), { role: "carry", tone }),
    text([x + 448, y + 20], "borrow", { anchor: "start", size: "small", role: "carry" }),
    wire(route(left(borrow), { x: x + 395 }, { y: y + 6 }), { role: "carry", tone: ready }),
    bus([right(mux), left(result)], { role: "sum", tone: ready }),
    readout(result, signal("result_o"), { role: "sum", tone: ready }),
    text(offset(right(result), 6, 0), "result", { anchor: "start", role: "sum" }),
  ];
}
