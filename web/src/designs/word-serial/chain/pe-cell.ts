// One PE of the pipeline figure, flowing downwards.
import type { Frame } from "../../../scene/frame.ts";
import {
  type Box,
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
import { branchSignals, isWorking, outputTone, type Pe, presentTask } from "../pe.ts";
import type { Chain, ChainPe } from "./chain.ts";

export const PE_PITCH = 240;
export const X_ROW = 20;
export const Q_ROW = 52;

const ADDER_TOP = 176;
const REGISTER_TOP = 226;
const CARRY_IN_ROW = ADDER_TOP + 9;
const WORD_ROW = 330;

/** Where a PE at `origin` meets the rest of the figure. */
export function peTaps(origin: number): { x: number; q: number; word: Point } {
  return { x: origin + 16, q: origin + 112, word: [origin + 70, WORD_ROW + 11] };
}

function adderBox(origin: number): Box {
  return box(origin + 36, ADDER_TOP, 140, 30);
}

/** A stored word, times one bit or digit: x·Y or q·M. */
function gatedWordMarks(pe: Pe, origin: number, word: "y" | "m", digitBits: number): Mark[] {
  const [bit, bitRole] = word === "y" ? (["x", "x"] as const) : (["q", "quotient"] as const);
  const tapX = peTaps(origin)[bit];
  const stored = centered([tapX + 50, 112], 70, 24);
  const gate = centered([tapX + 43, 152], 28, 22);
  const active = pe.signal("active_i");
  const passes = litWhen(active, pe.signal(`${bit}_i`));
  return [
    text(offset(top(stored), 0, -12), `${word.toUpperCase()}^{(${pe.index})}`, { role: word }),
    register(stored, pe.signal(`${word}_i`), { role: word }),
    bus([bottom(stored), top(gate, 0.75)], { role: word, tone: passes, arrow: false }),
    wire(viaY([tapX, word === "y" ? X_ROW : Q_ROW], 133, top(gate, 0.25)), {
      role: bitRole,
      tone: litWhen(active),
      arrow: false,
    }),
    digitBits === 1
      ? symbol("and", gate, { facing: "down", tone: passes })
      : symbol("block", gate, { label: "×", tone: passes }),
    bus([bottom(gate), [bottom(gate)[0], ADDER_TOP]], { role: word, tone: passes }),
  ];
}

/** The register with every guess, and the multiplexer that picks one a cycle later. */
function speculationMarks(pe: Pe, origin: number, digitBits: number): Mark[] {
  const working = litWhen(pe.signal("active_i"));
  const fresh = litWhen(pe.fresh);
  const select = pe.signal("select_i");
  const low = box(origin + 36, REGISTER_TOP, 68, 24);
  const mux = box(origin + 108, 274, 84, 20);
  const stores = branchSignals(pe, digitBits, "q");
  const width = mux.width / stores.length;
  const isRoomy = stores.length === 2;
  const branches = stores.flatMap((signal, guess) => {
    const stored = box(mux.x + width * guess, REGISTER_TOP, width, 24);
    const tone = litWhen(pe.fresh, (frame) => frame.number(select) === guess);
    const label = text(offset(bottom(stored), guess ? 15 : -15, 11), `if ${guess}`, {
      size: "small",
      role: "select",
    });
    return [
      wire(viaY([origin + 150, ADDER_TOP + 30], ADDER_TOP + 37, top(stored)), {
        role: "sum",
        tone: working,
      }),
      register(stored, signal, {
        role: "sum",
        tone,
        ...(isRoomy ? { radix: "bin" } : { radix: "dec", look: "cell" }),
      }),
      wire(route(bottom(stored), { y: mux.y }), { role: "sum", tone }),
      ...(isRoomy ? [label] : []),
    ];
  });
  const nextOrigin = origin + PE_PITCH;
  const carryLane = origin + 228;
  const chosen = (frame: Frame): number => frame.number(select);

  return [
    bus([[origin + 70, ADDER_TOP + 30], top(low)], { role: "sum", tone: working }),
    register(low, pe.signal("low_q"), { role: "sum", tone: fresh }),
    bus([bottom(low), [origin + 70, WORD_ROW - 11]], { role: "sum", tone: fresh }),
    ...branches,
    symbol("mux", mux, { facing: "down", tone: fresh, choice: { of: stores.length, chosen } }),
    wire(route(bottom(mux), { y: 306 }, { x: origin + 92 }, { y: WORD_ROW - 11 }), {
      role: "sum",
      tone: fresh,
    }),
    junction([origin + 150, 306], { role: "carry", tone: fresh }),
    wire(
      route([origin + 150, 306], { x: carryLane }, { y: CARRY_IN_ROW }, { x: nextOrigin + 39 }),
      { role: "carry", tone: fresh },
    ),
    readout(centered([carryLane - 2, 208], 24, 20), pe.signal("carry_o"), {
      role: "carry",
      tone: outputTone(pe, pe.carries),
    }),
    wire(
      route([nextOrigin + 36, 238], { x: origin + 212 }, { y: 284 }, offset(right(mux), -5, 0)),
      { role: "select", dashed: true, tone: fresh },
    ),
    readout(centered([origin + 212, 258], 22, 20), select, { role: "select", tone: fresh }),
  ];
}

/** The tail has one branch: its own carry is the bit that it shifts in. */
function tailMarks(pe: Pe, origin: number): Mark[] {
  const working = litWhen(pe.signal("active_i"));
  const fresh = litWhen(pe.fresh);
  const word = box(origin + 36, REGISTER_TOP, 68, 24);
  const carry = box(origin + 124, REGISTER_TOP, 30, 24);
  return [
    bus([[origin + 70, ADDER_TOP + 30], top(word)], { role: "sum", tone: working }),
    register(word, pe.signal("word_q"), { role: "sum", tone: fresh }),
    bus([bottom(word), [origin + 70, WORD_ROW - 11]], { role: "sum", tone: fresh }),
    wire([[top(carry)[0], ADDER_TOP + 30], top(carry)], { role: "carry", tone: working }),
    register(carry, pe.signal("carry_q"), { role: "carry", tone: outputTone(pe, pe.carries) }),
    wire(route(right(carry), { x: origin + 192 }, { y: ADDER_TOP + 15 }, { x: origin + 171 }), {
      role: "carry",
      tone: working,
    }),
    text([origin + 146, 267], "its carry tops", { size: "small" }),
    text([origin + 146, 284], "the next S", { size: "small" }),
  ];
}

/** q comes from the lowest bit or digit of x·Y and of S. */
function quotientMarks(pe: Pe, origin: number, { digitBits, quotient }: Chain): Mark[] {
  const tone = litWhen(pe.signal("active_i"));
  const gate = box(origin + 32, Q_ROW - 12, 46, 24);
  const tap: Point = [peTaps(origin).q, Q_ROW];
  const product: Point = [origin + 59, ADDER_TOP - 9];
  const sum: Point = [origin + 16, ADDER_TOP + 22];
  const [low, logic] =
    digitBits === 1
      ? ["bit 0 of", symbol("xor", gate, { tone, title: "q = (x·Y + S) mod 2" })]
      : [
          "digit 0 of",
          symbol("block", gate, { label: "mod 4", tone, title: "q = −(x·Y + S)·M mod 4" }),
        ];
  return [
    wire(viaX(product, origin - 6, offset(left(gate), 2, 7)), { role: "y", tone }),
    wire(viaX(sum, origin - 16, offset(left(gate), 2, -7)), { role: "sum", tone }),
    junction(sum, { role: "sum", tone }),
    text([origin - 22, 80], `${low} S`, { anchor: "end", size: "small" }),
    text([origin - 22, 96], "and of x·Y", { anchor: "end", size: "small" }),
    logic,
    wire([right(gate), tap], { role: "quotient", tone, arrow: false }),
    readout(centered([origin + 93, Q_ROW], 22, 20), quotient, { role: "quotient", tone }),
    junction(tap, { role: "quotient", tone }),
    text([origin + 134, Q_ROW - 11], "q", { role: "quotient" }),
  ];
}

function taskStatus(frame: Frame, pe: Pe): string {
  return isWorking(frame, pe) ? `i = ${presentTask(frame, pe).iteration}` : "idle";
}

export function peCellMarks(pe: ChainPe, origin: number, chain: Chain): Mark[] {
  const { digitBits } = chain;
  const tone = litWhen(pe.signal("active_i"));
  const word = centered([origin + 70, WORD_ROW], 76, 22);
  return [
    symbol("unit", box(origin + 2, 74, 200, 278), {
      tone,
      title: `Open PE ${pe.index}`,
      opens: { figure: "pe", part: String(pe.index) },
    }),
    text([origin + 196, 322], `PE ${pe.index} (${pe.type})`, { anchor: "end", size: "heading" }),
    text([origin + 196, 340], (frame) => taskStatus(frame, pe), { anchor: "end", tone }),
    ...(pe.type === "D" ? quotientMarks(pe, origin, chain) : []),
    ...gatedWordMarks(pe, origin, "y", digitBits),
    ...gatedWordMarks(pe, origin, "m", digitBits),
    symbol("adder", adderBox(origin), { facing: "down", label: "+", tone }),
    ...(pe.type === "F" ? tailMarks(pe, origin) : speculationMarks(pe, origin, digitBits)),
    readout(word, pe.signal("word_o"), { role: "sum", tone: outputTone(pe, pe.sums) }),
    text([origin + 50, WORD_ROW - 23], `S^{(${pe.index})}`, { role: "sum" }),
    bus(route(left(word), { x: origin + 16 }, { y: ADDER_TOP + 22 }, { x: origin + 43 }), {
      role: "sum",
      tone,
    }),
    text([origin + 34, 274], `÷ ${2 ** digitBits}`, { size: "small" }),
  ];
}
