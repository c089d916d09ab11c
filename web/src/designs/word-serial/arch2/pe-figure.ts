// The inside of one PE, flowing to the right.
import { at } from "../../../math/arrays.ts";
import { type Figure, wholeDiagram } from "../../../scene/figure.ts";
import type { Frame } from "../../../scene/frame.ts";
import {
  alongThen,
  bottom,
  box,
  centered,
  left,
  offset,
  type Point,
  right,
  route,
  top,
  viaX,
} from "../../../scene/geometry.ts";
import {
  bus,
  junction,
  litWhen,
  type Mark,
  type Role,
  readout,
  register,
  symbol,
  text,
  wire,
} from "../../../scene/marks.ts";
import { LEGEND } from "../common.ts";
import type { Sizes } from "../sizes.ts";
import { holdsSumSignal, isWorking, iterationOf, outputTone, type Pe } from "./chain.ts";

const ADDER = box(312, 58, 50, 296);
const REGISTER_X = 566;
const ROWS = { xy: 96, qm: 186, carry: 262, s: 322, even: 126, odd: 216, low: 300, back: 392 };
const OUTPUT_X = 838;

function inputMarks(pe: Pe, y: number, label: string, signal: string, role: Role): Mark[] {
  const tone = litWhen(pe.signal("active_i"));
  return [
    text([58, y], label, { anchor: "end", role }),
    readout(box(64, y - 11, 84, 22), pe.signal(signal), { role, tone }),
  ];
}

function gateMarks(pe: Pe, word: "y" | "m"): Mark[] {
  const [bit, bitRole] = word === "y" ? (["x", "x"] as const) : (["q", "quotient"] as const);
  const row = word === "y" ? ROWS.xy : ROWS.qm;
  const gate = centered([186, row], 32, 44);
  const passes = litWhen(pe.signal("active_i"), pe.signal(`${bit}_i`));
  const name = word.toUpperCase();
  return [
    ...inputMarks(pe, row - 14, bit, `${bit}_i`, bitRole),
    ...inputMarks(pe, row + 14, `${name}^{(${pe.index})}`, `${word}_i`, word),
    wire([[148, row - 14], offset(left(gate), 0, -14)], {
      role: bitRole,
      tone: litWhen(pe.signal("active_i")),
    }),
    bus([[148, row + 14], offset(left(gate), 0, 14)], { role: word, tone: passes }),
    symbol("and", gate, { tone: passes }),
    bus([right(gate), [ADDER.x, row]], { role: word, tone: passes }),
    text([254, row - 22], `${bit}·${name}`, { role: word }),
    readout(centered([254, row], 76, 22), pe.signal(`${bit}${word}`), { role: word, tone: passes }),
  ];
}

/** PE 0 has no carry in; it makes q from the low bits instead. */
function quotientMarks(pe: Pe): Mark[] {
  const tone = litWhen(pe.signal("active_i"));
  const gate = centered([120, ROWS.carry], 36, 40);
  const product = (frame: Frame): bigint => frame.read(pe.signal("xy[0]"));
  return [
    text([232, ROWS.carry - 12], "bit 0 of x·Y", { anchor: "start", size: "small" }),
    readout(centered([214, ROWS.carry - 12], 24, 20), product, { role: "y", tone }),
    wire([[202, ROWS.carry - 12], offset(right(gate), -2, -12)], { role: "y", tone }),
    text([232, ROWS.carry + 12], "bit 0 of S ÷ 2", { anchor: "start", size: "small" }),
    readout(centered([214, ROWS.carry + 12], 24, 20), pe.signal("s_i[0]"), { role: "sum", tone }),
    wire([[202, ROWS.carry + 12], offset(right(gate), -2, 12)], { role: "sum", tone }),
    symbol("xor", gate, { facing: "left", tone, title: "q = 1 if the sum would be odd" }),
    wire(viaX(left(gate), 20, [42, ROWS.qm - 14]), { role: "quotient", tone }),
  ];
}

function carryInMarks(pe: Pe): Mark[] {
  return [
    ...inputMarks(pe, ROWS.carry, `C^{(${pe.index})}`, "carry_i", "carry"),
    wire(
      [
        [148, ROWS.carry],
        [ADDER.x, ROWS.carry],
      ],
      {
        role: "carry",
        tone: litWhen(pe.signal("active_i")),
      },
    ),
    text([228, ROWS.carry - 11], `from PE ${pe.index - 1}`, { size: "small" }),
  ];
}

function branchMarks(pe: Pe, guess: 0 | 1, muxInput: Point): Mark[] {
  const [name, row] = guess ? ["odd", ROWS.odd] : ["even", ROWS.even];
  const working = litWhen(pe.signal("active_i"));
  const isChosen = (frame: Frame): boolean => frame.number(pe.signal("select_i")) === guess;
  const tone = litWhen(holdsSumSignal(pe), isChosen);
  const stored = centered([REGISTER_X, row], 76, 28);
  return [
    wire([[guess ? 420 : ADDER.x + ADDER.width, row], left(stored)], {
      role: "sum",
      tone: working,
    }),
    text([474, row - 22], `if the bit is ${guess}`, { role: "select" }),
    readout(centered([474, row], 48, 22), pe.signal(`${name}_d`), {
      role: "sum",
      tone: working,
      radix: "bin",
    }),
    text(offset(top(stored), 0, -11), guess ? "CO, SO" : "CE, SE", { size: "small" }),
    register(stored, pe.signal(`${name}_q`), { role: "sum", tone, radix: "bin" }),
    wire([right(stored), muxInput], { role: "sum", tone }),
  ];
}

function speculationMarks(pe: Pe, w: number): Mark[] {
  const working = litWhen(pe.signal("active_i"));
  const fresh = litWhen(holdsSumSignal(pe));
  const increment = centered([404, ROWS.odd], 32);
  const low = centered([REGISTER_X, ROWS.low], 76, 28);
  const mux = box(664, ROWS.even - 45, 34, 180);
  const fork: Point = [732, right(mux)[1]];
  const select = pe.signal("select_i");
  return [
    ...branchMarks(pe, 0, left(mux, 0.25)),
    ...branchMarks(pe, 1, left(mux, 0.75)),
    junction([404, ROWS.even], { role: "sum", tone: working }),
    wire([[404, ROWS.even], top(increment)], { role: "sum", tone: working }),
    symbol("operator", increment, { label: "+1", tone: working }),
    text([474, ROWS.even + 22], "carry, top bit", { size: "small" }),
    bus([[ADDER.x + ADDER.width, ROWS.low], left(low)], { role: "sum", tone: working }),
    text([444, ROWS.low - 22], w === 2 ? "low bit, shared" : `low ${w - 1} bits, shared`),
    readout(centered([444, ROWS.low], 76, 22), pe.signal("low_d"), { role: "sum", tone: working }),
    register(low, pe.signal("low_q"), { role: "sum", tone: fresh }),
    bus([right(low), [OUTPUT_X - 42, ROWS.low]], { role: "sum", tone: fresh }),
    symbol("mux", mux, {
      tone: fresh,
      choice: { of: 2, chosen: (frame) => frame.number(select) },
      title: "The late select",
    }),
    wire(route([OUTPUT_X - 14, 72], { x: 681 }, offset(top(mux), 0, 9)), {
      role: "select",
      dashed: true,
      tone: fresh,
    }),
    readout(centered([OUTPUT_X, 72], 28, 22), select, { role: "select", tone: fresh }),
    text([OUTPUT_X + 42, 96], `the true bit, from PE ${pe.index + 1}`, {
      anchor: "end",
      role: "select",
    }),
    wire([right(mux), [OUTPUT_X - 42, fork[1]]], { role: "carry", tone: fresh }),
    junction(fork, { role: "sum", tone: fresh }),
    wire([fork, [fork[0], ROWS.low - 2]], { role: "sum", tone: fresh }),
    text([fork[0] + 6, 244], "top bit", { anchor: "start", size: "small" }),
    text([OUTPUT_X, fork[1] + 22], `to PE ${pe.index + 1}`, { size: "small" }),
  ];
}

function tailMarks(pe: Pe): Mark[] {
  const working = litWhen(pe.signal("active_i"));
  const fresh = litWhen(holdsSumSignal(pe));
  const carry = centered([REGISTER_X, 171], 76, 28);
  const word = centered([REGISTER_X, ROWS.low], 76, 28);
  const adderRight = ADDER.x + ADDER.width;
  return [
    wire([[adderRight, 171], left(carry)], { role: "carry", tone: working }),
    register(carry, pe.signal("carry_q"), { role: "carry", tone: fresh }),
    wire([right(carry), [OUTPUT_X - 42, 171]], { role: "carry", tone: fresh }),
    junction([700, 171], { role: "carry", tone: fresh }),
    wire(
      [
        [700, 171],
        [700, ROWS.back - 2],
      ],
      { role: "carry", tone: working },
    ),
    text([706, 232], "its carry is the next top bit", { anchor: "start", size: "small" }),
    bus([[adderRight, ROWS.low], left(word)], { role: "sum", tone: working }),
    register(word, pe.signal("word_q"), { role: "sum", tone: fresh }),
    bus([right(word), [OUTPUT_X - 42, ROWS.low]], { role: "sum", tone: fresh }),
  ];
}

function headingMarks(pe: Pe): Mark[] {
  const guesses = pe.type !== "F";
  const adding = (frame: Frame): string => {
    if (!isWorking(frame, pe)) return "No task in this cycle";
    return `Iteration ${iterationOf(frame, pe)}: add${guesses ? ", for both values of the missing bit" : ""}`;
  };
  const selecting = (frame: Frame): string => {
    if (!frame.isHigh(holdsSumSignal(pe))) return "No fresh sum";
    return `Iteration ${iterationOf(frame, pe) - 1}: ${guesses ? "select, a cycle late" : "its sum"}`;
  };
  return [
    symbol("region", box(4, 6, REGISTER_X - 8, 362), { tone: litWhen(pe.signal("active_i")) }),
    symbol("region", box(REGISTER_X + 4, 6, 322, 362), { tone: litWhen(holdsSumSignal(pe)) }),
    text([16, 26], adding, { anchor: "start", size: "heading" }),
    text([REGISTER_X + 16, 26], selecting, { anchor: "start", size: "heading" }),
  ];
}

function peMarks(pe: Pe, w: number): Mark[] {
  const tone = litWhen(pe.signal("active_i"));
  const isTail = pe.type === "F";
  const word = centered([OUTPUT_X, ROWS.low], 84, 24);
  const carry = centered([OUTPUT_X, 171], 84, 24);
  const returns = `S ÷ 2 comes back ${isTail ? "whole" : "without its top bit"}`;
  return [
    ...headingMarks(pe),
    ...gateMarks(pe, "y"),
    ...gateMarks(pe, "m"),
    ...(pe.type === "D" ? quotientMarks(pe) : carryInMarks(pe)),
    ...inputMarks(pe, ROWS.s, "S ÷ 2", isTail ? "shifted" : "s_i", "sum"),
    bus(
      [
        [148, ROWS.s],
        [ADDER.x, ROWS.s],
      ],
      { role: "sum", tone },
    ),
    symbol("adder", ADDER, { label: "+", tone }),
    ...(isTail ? tailMarks(pe) : speculationMarks(pe, w)),
    text(offset(top(carry), 0, -13), `C^{(${pe.index + 1})}`, { role: "carry" }),
    readout(carry, pe.signal("carry_o"), { role: "carry", tone: outputTone(pe, pe.carries) }),
    text(offset(top(word), 0, -13), `S^{(${pe.index})}`, { role: "sum" }),
    readout(word, pe.signal("word_o"), { role: "sum", tone: outputTone(pe, pe.sums) }),
    bus([...alongThen(bottom(word), [106, ROWS.back]), [106, ROWS.s + 11]], { role: "sum", tone }),
    text([400, ROWS.back + 14], returns, { role: "sum" }),
  ];
}

export function peFigure(chain: Pe[], { w }: Sizes): Figure {
  return {
    id: "pe",
    title: "Inside a PE",
    caption:
      "Halving S needs a bit from the next PE, which is not ready yet. So the PE adds for both " +
      "values and stores both answers; a cycle later the true bit picks one.",
    legend: LEGEND,
    parts: {
      label: "PE",
      choices: chain.map(({ index, type }) => ({
        id: String(index),
        label: `PE ${index} (${type})`,
      })),
      initial: "1",
    },
    draw: (part) => wholeDiagram(box(0, 0, 896, 420), peMarks(at(chain, Number(part)), w)),
  };
}
