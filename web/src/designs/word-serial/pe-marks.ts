// The parts that the insides of the PEs share. Data flows to the right: from the inputs through
// the adder into the registers, and a cycle later on to the outputs.
import { at } from "../../math/arrays.ts";
import { type Figure, wholeDiagram } from "../../scene/figure.ts";
import type { Frame, Live } from "../../scene/frame.ts";
import {
  type Box,
  box,
  centered,
  left,
  offset,
  right,
  route,
  top,
  viaX,
} from "../../scene/geometry.ts";
import {
  bus,
  litWhen,
  type Mark,
  type Role,
  readout,
  symbol,
  text,
  wire,
} from "../../scene/marks.ts";
import { LEGEND } from "./common.ts";
import { isWorking, latestTask, outputTone, type Pe, presentTask } from "./pe.ts";

export const ADDER = box(312, 58, 50, 296);
export const ADDER_RIGHT = ADDER.x + ADDER.width;
export const REGISTER_X = 566;
export const OUTPUT_X = 838;
export const OUTPUT_LEFT = OUTPUT_X - 46;
export const ROWS = { xy: 96, qm: 186, third: 258, s: 322, carry: 171, word: 316, back: 388 };

export function inputMarks(
  pe: Pe,
  y: number,
  label: Live<string>,
  signal: string,
  role: Role,
): Mark[] {
  const tone = litWhen(pe.signal("active_i"));
  return [
    text([56, y], label, { anchor: "end", role }),
    readout(box(60, y - 11, 92, 22), pe.signal(signal), { role, tone }),
  ];
}

/** An input that goes straight to the adder. */
export function addendMarks(pe: Pe, y: number, label: string, name: string, role: Role): Mark[] {
  const tone = litWhen(pe.signal("active_i"));
  const line = wire(route([152, y], { x: ADDER.x }), { role, tone, bus: role === "sum" });
  return [...inputMarks(pe, y, label, name, role), line];
}

/** x·Y or q·M: a row of AND gates for a bit, a small multiplier for a digit. */
function productMarks(pe: Pe, word: "y" | "m", digitBits: number, wordIndex: WordIndex): Mark[] {
  const [bit, bitRole] = word === "y" ? (["x", "x"] as const) : (["q", "quotient"] as const);
  const row = word === "y" ? ROWS.xy : ROWS.qm;
  const gate = centered([188, row], 32, 44);
  const passes = litWhen(pe.signal("active_i"), pe.signal(`${bit}_i`));
  const name = word.toUpperCase();
  return [
    ...inputMarks(pe, row - 14, bit, `${bit}_i`, bitRole),
    ...inputMarks(pe, row + 14, (frame) => `${name}^{(${wordIndex(frame)})}`, `${word}_i`, word),
    wire([[152, row - 14], offset(left(gate), 0, -14)], {
      role: bitRole,
      tone: litWhen(pe.signal("active_i")),
    }),
    bus([[152, row + 14], offset(left(gate), 0, 14)], { role: word, tone: passes }),
    digitBits === 1
      ? symbol("and", gate, { tone: passes })
      : symbol("block", gate, { label: "×", tone: passes, title: "0, 1, 2 or 3 times the word" }),
    bus([right(gate), [ADDER.x, row]], { role: word, tone: passes }),
    text([256, row - 22], `${bit}·${name}`, { role: word }),
    readout(centered([256, row], 88, 22), pe.signal(`${bit}${word}`), { role: word, tone: passes }),
  ];
}

type WordIndex = (frame: Frame) => number | string;

export function adderMarks(pe: Pe, digitBits: number, wordIndex: WordIndex): Mark[] {
  return [
    ...productMarks(pe, "y", digitBits, wordIndex),
    ...productMarks(pe, "m", digitBits, wordIndex),
    symbol("adder", ADDER, { label: "+", tone: litWhen(pe.signal("active_i")) }),
  ];
}

/** The gate that picks q from one bit of x·Y and of S, in the cycles in which `picks` is high. */
export function parityMarks(pe: Pe, picks: string, bit: number): Mark[] {
  const tone = litWhen(picks);
  const gate = centered([120, ROWS.third], 36, 40);
  const input = (dy: number, name: string, signal: string, role: Role): Mark[] => [
    text([218, ROWS.third + dy], `bit ${bit} of ${name}`, { anchor: "start", size: "small" }),
    readout(centered([200, ROWS.third + dy], 24, 20), pe.signal(`${signal}[${bit}]`), {
      role,
      tone,
    }),
    wire([[188, ROWS.third + dy], offset(right(gate), -2, dy)], { role, tone }),
  ];
  return [
    ...input(-12, "x·Y", "xy", "y"),
    ...input(12, "S", "s_i", "sum"),
    symbol("xor", gate, { facing: "left", tone, title: "q = 1 if the sum would be odd" }),
    wire(viaX(left(gate), 12, [42, ROWS.qm - 14]), { role: "quotient", tone }),
  ];
}

export function outputBox(y: number): Box {
  return centered([OUTPUT_X, y], 92, 24);
}

export function outputMarks(pe: Pe, kind: "word" | "carry", label: Live<string>): Mark[] {
  const [role, checkpoint] =
    kind === "word" ? (["sum", pe.sums] as const) : (["carry", pe.carries] as const);
  const place = outputBox(ROWS[kind]);
  return [
    text(offset(top(place), 0, -13), label, { role }),
    readout(place, pe.signal(`${kind}_o`), { role, tone: outputTone(pe, checkpoint) }),
  ];
}

/** Two washes, before and behind the registers, each headed with the task that it works on. */
export function stageHeadings(pe: Pe, adding: string, delivering: string): Mark[] {
  const before = (frame: Frame): string => {
    if (!isWorking(frame, pe)) return "No task in this cycle";
    const { iteration, word } = presentTask(frame, pe);
    return `Iteration ${iteration}, word ${word}: ${adding}`;
  };
  const behind = (frame: Frame): string => {
    if (!frame.isHigh(pe.fresh)) return "No fresh sum";
    const { iteration, word } = latestTask(frame, pe);
    return `i = ${iteration}, word ${word}: ${delivering}`;
  };
  return [
    symbol("region", box(4, 6, REGISTER_X - 8, 362), { tone: litWhen(pe.signal("active_i")) }),
    symbol("region", box(REGISTER_X + 4, 6, 322, 362), { tone: litWhen(pe.fresh) }),
    text([16, 26], before, { anchor: "start", size: "heading" }),
    text([REGISTER_X + 16, 26], behind, { anchor: "start", size: "heading" }),
  ];
}

export function peFigure<Element extends Pe>(
  pes: readonly Element[],
  { caption, height }: { caption: string; height: number },
  marks: (pe: Element) => Mark[],
  label: (pe: Element) => string = ({ index }) => `PE ${index}`,
): Figure {
  return {
    id: "pe",
    title: "Inside a PE",
    caption,
    legend: LEGEND,
    parts: {
      label: "PE",
      choices: pes.map((pe) => ({ id: String(pe.index), label: label(pe) })),
      initial: String(Math.min(1, pes.length - 1)),
    },
    draw: (part) => wholeDiagram(box(0, 0, 896, height), marks(at(pes, Number(part)))),
  };
}
