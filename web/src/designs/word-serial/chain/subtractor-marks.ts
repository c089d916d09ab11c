import {
  alongThen,
  bottom,
  box,
  centered,
  left,
  offset,
  type Point,
  right,
  top,
  viaY,
} from "../../../scene/geometry.ts";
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
} from "../../../scene/marks.ts";

/** The final subtraction, 170 wide and 300 high, flowing upwards from Z, which enters at `inlet`. */
export function subtractorMarks(inlet: Point): Mark[] {
  const [x, y] = offset(inlet, -150, 0);
  const tone = litWhen("subtractor.enable_i");
  const ready = litWhen("done_o");
  const z = box(x + 30, y - 12, 120, 24);
  const minus = centered([x + 66, y - 84], 32);
  const mWord = centered([x + 8, y - 84], 48, 22);
  const difference = centered([x + 50, y - 146], 104, 24);
  const mux = centered([x + 96, y - 202], 120, 22);
  const result = centered([x + 80, y - 254], 140, 24);
  const borrow = centered([x + 8, y - 202], 24);
  const bypass: Point = [x + 126, y - 12];

  return [
    text(offset(left(z), -6, 0), "Z", { anchor: "end", role: "sum" }),
    readout(z, "subtractor.z_i", { role: "sum", tone }),
    bus([[x + 66, y - 12], bottom(minus)], { role: "sum", tone }),
    readout(centered([x + 66, y - 38], 60, 20), "subtractor.z_word", { role: "sum", tone }),
    text(offset(top(mWord), 0, -12), (frame) => `M^{(${frame.number("subtractor.index_q")})}`, {
      role: "m",
    }),
    readout(mWord, "subtractor.m_word", { role: "m", tone }),
    bus([right(mWord), left(minus)], { role: "m", tone }),
    symbol("operator", minus, { label: "−", tone, title: "Subtracts one word a cycle" }),
    bus([top(minus), [x + 66, y - 134]], { role: "sum", tone }),
    register(difference, "subtractor.difference_q", { role: "sum", tone }),
    bus(viaY([x + 66, y - 158], y - 174, bottom(mux, 0.25)), { role: "sum", tone: ready }),
    text([x + 60, y - 170], "Z − M", { anchor: "end", size: "small" }),
    bus(alongThen(bypass, bottom(mux, 0.75)).slice(0, 2), { role: "sum", tone: ready }),
    junction(bypass, { role: "sum", tone: ready }),
    register(borrow, "subtractor.borrow_q", { role: "carry", tone }),
    text(offset(top(borrow), 6, -10), "borrow", { size: "small", role: "carry" }),
    wire([right(borrow), offset(left(mux), 6, 0)], { role: "carry", tone: ready }),
    symbol("mux", mux, {
      facing: "up",
      tone: ready,
      choice: { of: 2, chosen: (frame) => frame.number("subtractor.borrow_q") },
    }),
    bus([top(mux), [x + 96, y - 242]], { role: "sum", tone: ready }),
    readout(result, "subtractor.result_o", { role: "sum", tone: ready }),
    text(offset(top(result), 0, -12), "result", { role: "sum" }),
  ];
}
