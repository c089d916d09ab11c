// The inside of one PE of a chain.
import type { Figure } from "../../../scene/figure.ts";
import {
  alongThen,
  bottom,
  centered,
  left,
  offset,
  right,
  route,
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
import {
  ADDER_RIGHT,
  addendMarks,
  adderMarks,
  OUTPUT_LEFT,
  OUTPUT_X,
  outputBox,
  outputMarks,
  parityMarks,
  peFigure,
  REGISTER_X,
  ROWS,
  stageHeadings,
} from "../pe-marks.ts";
import { speculationMarks } from "../speculation-marks.ts";
import type { Chain, ChainPe } from "./chain.ts";

/** The quotient function of radix 4, on the low digits of x·Y, S and M. */
function quotientDigitMarks(): Mark[] {
  const tone = litWhen("feed");
  const block = centered([92, ROWS.third], 108, 64);
  const input = (dy: number, label: string, signal: string, role: Role): Mark[] => [
    text([204, ROWS.third + dy], label, { anchor: "start", size: "small" }),
    readout(centered([184, ROWS.third + dy], 28, 20), `quotient.${signal}`, { role, tone }),
    wire([[170, ROWS.third + dy], offset(right(block), 0, dy)], { role, tone }),
  ];
  return [
    ...input(-22, "x·Y mod 4", "xy", "y"),
    ...input(0, "S mod 4", "s_i", "sum"),
    ...input(22, "bit 1 of M", "m1_i", "m"),
    symbol("block", block, { label: "−t·M mod 4", tone, title: "t = (S + x·Y) mod 4" }),
    text(offset(bottom(block), 0, -12), "t = S + x·Y", { size: "small" }),
    wire(viaX(left(block), 12, [42, ROWS.qm - 14]), { role: "quotient", tone }),
  ];
}

/** PE 0 has no carry in; it makes q from the low bits instead. */
function thirdInputMarks(pe: ChainPe, digitBits: number): Mark[] {
  if (pe.type === "D") return digitBits === 1 ? parityMarks(pe, "feed", 0) : quotientDigitMarks();
  return [
    ...addendMarks(pe, ROWS.third, `C^{(${pe.index})}`, "carry_i", "carry"),
    text([228, ROWS.third - 11], `from PE ${pe.index - 1}`, { size: "small" }),
  ];
}

function tailMarks(pe: ChainPe): Mark[] {
  const working = litWhen(pe.signal("active_i"));
  const fresh = litWhen(pe.fresh);
  const carry = centered([REGISTER_X, ROWS.carry], 76, 26);
  const word = centered([REGISTER_X, ROWS.word], 96, 26);
  return [
    wire([[ADDER_RIGHT, ROWS.carry], left(carry)], { role: "carry", tone: working }),
    register(carry, pe.signal("carry_q"), { role: "carry", tone: fresh }),
    wire([right(carry), [OUTPUT_LEFT, ROWS.carry]], { role: "carry", tone: fresh }),
    junction([700, ROWS.carry], { role: "carry", tone: fresh }),
    wire(route([700, ROWS.carry], { y: ROWS.back - 2 }), { role: "carry", tone: working }),
    text([706, 232], "its carry tops the next S", { anchor: "start", size: "small" }),
    bus([[ADDER_RIGHT, ROWS.word], left(word)], { role: "sum", tone: working }),
    register(word, pe.signal("word_q"), { role: "sum", tone: fresh }),
    bus([right(word), [OUTPUT_LEFT, ROWS.word]], { role: "sum", tone: fresh }),
  ];
}

function peMarks(pe: ChainPe, { sizes, digitBits }: Chain): Mark[] {
  const isTail = pe.type === "F";
  const shifted = `S ÷ ${2 ** digitBits}`;
  const missing = digitBits === 1 ? "top bit" : "two top bits";
  const returns = `${shifted} comes back ${isTail ? "whole" : `without its ${missing}`}`;
  const feedback = alongThen(bottom(outputBox(ROWS.word)), [106, ROWS.back]);
  const next = `PE ${pe.index + 1}`;
  return [
    ...(isTail
      ? stageHeadings(pe, "add", "its sum")
      : stageHeadings(pe, `add, for every value of the ${missing}`, "select")),
    ...adderMarks(pe, digitBits, () => pe.index),
    ...thirdInputMarks(pe, digitBits),
    ...addendMarks(pe, ROWS.s, shifted, "s_i", "sum"),
    ...(isTail ? tailMarks(pe) : speculationMarks(pe, sizes.w, digitBits, `from ${next}`)),
    ...(isTail ? [] : [text([OUTPUT_X, ROWS.carry + 24], `to ${next}`, { size: "small" })]),
    ...outputMarks(pe, "carry", `C^{(${pe.index + 1})}`),
    ...outputMarks(pe, "word", `S^{(${pe.index})}`),
    bus([...feedback, [106, ROWS.s + 11]], { role: "sum", tone: litWhen(pe.signal("active_i")) }),
    text([400, ROWS.back + 14], returns, { role: "sum" }),
  ];
}

export function chainPeFigure(chain: Chain, caption: string): Figure {
  return peFigure(
    chain.pes,
    { caption, height: 416 },
    (pe) => peMarks(pe, chain),
    ({ index, type }) => `PE ${index} (${type})`,
  );
}
