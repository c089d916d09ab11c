// The right half of a speculative PE: a register for every guess, and the late multiplexer.
import { at } from "../../math/arrays.ts";
import type { Frame, Live } from "../../scene/frame.ts";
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
import { branchSignals, type Pe } from "./pe.ts";
import { ADDER_RIGHT, OUTPUT_LEFT, OUTPUT_X, REGISTER_X, ROWS } from "./pe-marks.ts";

const FORK_X = 380;

function branchMarks(pe: Pe, digitBits: number, guess: number, muxInput: Point): Mark[] {
  const [, row] = muxInput;
  const working = litWhen(pe.signal("active_i"));
  const isChosen = (frame: Frame): boolean => frame.number(pe.signal("select_i")) === guess;
  const tone = litWhen(pe.fresh, isChosen);
  const stored = centered([REGISTER_X, row], 76, 26);
  const increment = centered([412, row], 30);
  const sum = at(branchSignals(pe, digitBits, "d"), guess);
  const assumed = guess.toString(2).padStart(digitBits, "0");
  return [
    wire(route([guess ? FORK_X : ADDER_RIGHT, row], left(stored)), { role: "sum", tone: working }),
    ...(guess ? [symbol("operator", increment, { label: `+${guess}`, tone: working })] : []),
    text([474, row - 21], `if it is ${assumed}`, { role: "select" }),
    readout(centered([474, row], 56, 22), sum, { role: "sum", tone: working, radix: "bin" }),
    register(stored, at(branchSignals(pe, digitBits, "q"), guess), {
      role: "sum",
      tone,
      radix: "bin",
    }),
    wire([right(stored), muxInput], { role: "sum", tone }),
  ];
}

/** `source` says where the true bits come from. */
export function speculationMarks(
  pe: Pe,
  w: number,
  digitBits: number,
  source: Live<string>,
): Mark[] {
  const working = litWhen(pe.signal("active_i"));
  const fresh = litWhen(pe.fresh);
  const count = 2 ** digitBits;
  const mux = box(664, ROWS.carry - 96, 34, 192);
  const inputs = Array.from({ length: count }, (_, guess) => left(mux, (guess + 0.5) / count));
  const [firstRow, lastRow] = [at(inputs, 0)[1], at(inputs, count - 1)[1]];
  const low = centered([REGISTER_X, ROWS.word], 92, 26);
  const fork: Point = [728, ROWS.carry];
  const select = pe.signal("select_i");
  const shared = w - digitBits;
  const topBits = digitBits === 1 ? "top bit" : "top bits";
  return [
    wire(route([FORK_X, firstRow], { y: lastRow }), { role: "sum", tone: working, arrow: false }),
    ...inputs.slice(0, -1).map(([, y]) => junction([FORK_X, y], { role: "sum", tone: working })),
    ...inputs.flatMap((input, guess) => branchMarks(pe, digitBits, guess, input)),
    text([REGISTER_X, firstRow - 24], `carry, ${topBits}`, { size: "small" }),
    bus([[ADDER_RIGHT, ROWS.word], left(low)], { role: "sum", tone: working }),
    text([440, ROWS.word - 22], shared === 1 ? "low bit, shared" : `low ${shared} bits, shared`),
    readout(centered([440, ROWS.word], 92, 22), pe.signal("low_d"), { role: "sum", tone: working }),
    register(low, pe.signal("low_q"), { role: "sum", tone: fresh }),
    bus([right(low), [OUTPUT_LEFT, ROWS.word]], { role: "sum", tone: fresh }),
    symbol("mux", mux, {
      tone: fresh,
      choice: { of: count, chosen: (frame) => frame.number(select) },
      title: "The late select",
    }),
    wire(route([OUTPUT_X - 16, 58], { x: 681 }, offset(top(mux), 0, 7)), {
      role: "select",
      dashed: true,
      tone: fresh,
    }),
    readout(centered([OUTPUT_X, 58], 32, 22), select, {
      role: "select",
      tone: fresh,
      radix: "bin",
    }),
    text([OUTPUT_X + 46, 82], `the true ${topBits}:`, { anchor: "end", role: "select" }),
    text([OUTPUT_X + 46, 100], source, { anchor: "end", role: "select" }),
    wire([right(mux), [OUTPUT_LEFT, ROWS.carry]], { role: "carry", tone: fresh }),
    junction(fork, { role: "sum", tone: fresh }),
    wire([fork, [fork[0], ROWS.word - 2]], { role: "sum", tone: fresh }),
    text([fork[0] + 6, 250], topBits, { anchor: "start", size: "small" }),
  ];
}
