// The whole multiplier: the transform's loop above; carries, wide adder and constants below.
import { range } from "../../../math/arrays.ts";
import { type Figure, wholeDiagram } from "../../../scene/figure.ts";
import type { Frame, Live } from "../../../scene/frame.ts";
import {
  type Box,
  bottom,
  box,
  centered,
  left,
  offset,
  right,
  route,
  top,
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
  type Tone,
  text,
  wire,
} from "../../../scene/marks.ts";
import { across, along, describeUse, litIn, note, stageMarks } from "./common-marks.ts";
import {
  beatIn,
  lineLabel,
  type MemoryName,
  outputIndex,
  passIn,
  peSignal,
  type Ticket,
} from "./hardware.ts";
import type { Sizes } from "./sizes.ts";
import { factorLabel } from "./story.ts";

const RETURN_ROW = 8;
const MEMORY_ROWS = { x: 104, y: 218 };
/** Where each memory's line branches off to the lower half of the figure. */
const TAPS = { x: 178, y: 190 };
const MIDDLE_ROW = 161;
const CARRY_ROW = 336;
const T_ROW = 406;
const FACTOR_X = 696;

/** The inputs of the factor multiplexer, from the left. */
const FACTORS: { name: string; label: string; role: Role; store?: string }[] = [
  { name: "BY_X", label: "FFT(X)", role: "x" },
  { name: "BY_TWIDDLE", label: "ω^{k}", role: "twiddle", store: "ROM" },
  { name: "BY_M_PRIME", label: "FFT(M′)", role: "m", store: "RAM" },
  { name: "BY_M", label: "FFT(M)", role: "m", store: "RAM" },
  { name: "BY_SCALE", label: "1/N", role: "plain" },
  { name: "BY_ONE", label: "1", role: "plain" },
];

function multipliesBy(name: string): Live<Tone> {
  return litWhen("multiply_q.valid", (frame) => frame.name("factor") === name);
}

/** The first and the last few of some like units, with their heights in the figure. */
function shownRows(count: number, ys: number[]): { index: number; y: number }[] {
  return ys.map((y, place) => ({ index: place === ys.length - 1 ? count - 1 : place, y }));
}

/** A rotator, drawn as wires that all move up by one. */
function interchangeMarks(area: Box, title: string, tone: Live<Tone>): Mark[] {
  const ways = 4;
  const level = (way: number): number => ((way % ways) + 0.5) / ways;
  return [
    symbol("unit", area, { tone, title }),
    ...range(ways).map((way) =>
      wire([left(area, level(way + 1)), right(area, level(way))], { arrow: false, tone }),
    ),
  ];
}

function memoryMarks(memory: MemoryName, { radix }: Sizes): Mark[] {
  const y = MEMORY_ROWS[memory];
  const name = `${memory}_memory`;
  const area = box(52, y - 52, 84, 104);
  const writing = litWhen(`${name}.we_i`);
  const feedsUnit = (frame: Frame): boolean =>
    frame.isHigh("rotate_q.valid") && frame.isHigh("on_x") === (memory === "x");
  const feedsOthers = (frame: Frame): boolean =>
    memory === "x"
      ? frame.isHigh("multiply_q.valid") && frame.name("factor") === "BY_X"
      : frame.isHigh("resolves_q") || addsW(frame);
  const reading = litWhen((frame) => feedsUnit(frame) || feedsOthers(frame));
  const opens = { figure: "memory", part: memory };
  const bankWidth = (area.width - 12) / radix;
  const banks = range(radix).map((bank) =>
    symbol("span", box(area.x + 6 + bank * bankWidth, y - 26, bankWidth, 52), {
      role: memory,
      opens,
      tone: litWhen(`${name}.bank[${bank}].ram.we_i`),
    }),
  );
  return [
    across(36, area.x, y, { bus: true, role: "sum", tone: writing }),
    symbol("unit", area, { opens, title: "Open the banks" }),
    text([94, y - 39], `Memory ${memory.toUpperCase()}`, { role: memory, size: "heading" }),
    ...banks,
    note([94, y + 39], `${radix} banks`),
    across(136, 150, y, { bus: true, role: memory, tone: reading }),
    ...interchangeMarks(box(150, y - 30, 20, 60), "Read interchange", reading),
    across(170, 204, y, { bus: true, role: memory, tone: litWhen(feedsUnit) }),
    across(170, TAPS[memory], y, { bus: true, arrow: false, role: memory, tone: reading }),
    junction([TAPS[memory], y], { role: memory, tone: reading }),
  ];
}

function addsW(frame: Frame): boolean {
  return frame.isHigh("finisher.valid_q") && frame.name("op") === "OP_ADD";
}

function selectionMarks(): Mark[] {
  const tone = litIn("rotate_q");
  const takesHigh = (frame: Frame): number => frame.number("rotate_q.beat") & 1;
  const halves = ["lo", "hi"].flatMap((name, index) => {
    const y = MIDDLE_ROW - 20 + 40 * index;
    const taken = litWhen("rotate_q.valid", (frame) => takesHigh(frame) === index);
    return [
      bus(route([220, MIDDLE_ROW], { x: 228 }, { y }, { x: 248 }), { role: "sum", tone: taken }),
      note([234, y + (index ? 14 : -14)], name),
    ];
  });
  return [
    symbol("mux", centered([212, MIDDLE_ROW], 16, 228), {
      tone,
      choice: { of: 2, chosen: (frame) => Number(!frame.isHigh("on_x")) },
    }),
    ...halves,
    symbol("mux", centered([255, MIDDLE_ROW], 14, 80), {
      tone,
      choice: { of: 2, chosen: takesHigh },
    }),
  ];
}

function newestInUnit(frame: Frame): Ticket | undefined {
  return (["rotate_q", "add_q", "reduce_q"] as const).find((ticket) => beatIn(frame, ticket));
}

function sliceMarks(k: number, y: number): Mark[] {
  const slice = `butterfly.slice[${k}]`;
  const inBeat = (parity: number): Live<Tone> =>
    litWhen("combine_q.valid", (frame) => (frame.number("combine_q.beat") & 1) === parity);
  const [keeping, combining] = [inBeat(0), inBeat(1)];
  const held = centered([456, y - 24], 60, 22);
  const operator = centered([502, y], 24);
  return [
    bus(route([262, MIDDLE_ROW], { x: 271 }, { y }, { x: 286 }), {
      role: "sum",
      tone: litIn("rotate_q"),
    }),
    symbol("block", box(286, y - 16, 50, 32), {
      label: `PE ${k}`,
      tone: litWhen((frame) => newestInUnit(frame) !== undefined),
      opens: { figure: "pe", part: String(k) },
      title: `Open PE ${k}`,
    }),
    across(336, 346, y, { role: "sum", tone: litIn("reduce_q") }),
    register(box(346, y - 12, 62, 24), peSignal(k, "reducer.residue_q"), {
      role: "sum",
      tone: litIn("combine_q"),
    }),
    across(408, operator.x, y, { role: "sum", tone: combining }),
    junction([414, y], { role: "sum", tone: litIn("combine_q") }),
    wire(route([414, y], { y: y - 24 }, left(held)), { role: "sum", tone: keeping }),
    register(held, `${slice}.lo_q`, { role: "sum", tone: combining }),
    wire(route(right(held), { x: 502 }, top(operator)), { role: "sum", tone: combining }),
    symbol("operator", operator, {
      label: (frame) => (frame.number("combine_q.beat") >> 1 ? "−" : "+"),
      tone: combining,
    }),
    across(514, 526, y, { role: "sum", tone: combining }),
    register(box(526, y - 12, 62, 24), `${slice}.buffer_q`, {
      role: "sum",
      tone: litIn("multiply_q"),
    }),
    across(588, 602, y, { role: "sum", tone: litIn("multiply_q") }),
  ];
}

function multiplierMarks(lane: number, y: number): Mark[] {
  const tone = litIn("multiply_q");
  const times = centered([722, y], 28);
  const product = centered([777, y - 34], 78, 24);
  return [
    across(616, times.x, y, { role: "sum", tone }),
    readout(box(624, y - 11, 64, 22), `outputs[${lane}]`, { role: "sum", tone }),
    wire(route([FACTOR_X, 300], { y: y + 30 }, { x: 722 }, bottom(times)), {
      role: "twiddle",
      tone,
    }),
    symbol("operator", times, { label: "×", tone }),
    wire(route(top(times), { y: y - 34 }, left(product)), { role: "sum", tone }),
    register(product, `lane[${lane}].modmul.product_q`, { role: "sum", tone: litIn("fold_q") }),
    along(777, y - 22, y - 15, { role: "sum", tone: litIn("fold_q") }),
    symbol("block", box(750, y - 15, 54, 30), { label: "mod p", tone: litIn("fold_q") }),
    across(804, 816, y, { role: "sum", tone: litIn("fold_q") }),
    register(box(816, y - 12, 66, 24), `lane[${lane}].modmul.residue_q`, {
      role: "sum",
      tone: litIn("write_q"),
    }),
    bus(route([882, y], { x: 894 }, { y: RETURN_ROW }, { x: 26 }, { y: 60 }), {
      role: "sum",
      tone: litIn("write_q"),
    }),
  ];
}

function transformMarks(sizes: Sizes): Mark[] {
  const { half, lanes } = sizes;
  const slices = shownRows(half, half > 2 ? [108, 168, 254] : [122, 218]);
  const multipliers = shownRows(lanes, lanes > 1 ? [116, 226] : [170]);
  const outputsIn = (ticket: Ticket) => (frame: Frame) => {
    const slot = beatIn(frame, ticket);
    if (!slot) return "empty";
    const [first, last] = [0, lanes - 1].map((lane) => outputIndex(sizes, slot.beat, lane));
    const which = lanes > 1 ? `outputs ${first}, …, ${last}` : `output ${first}`;
    return `${which} of ${lineLabel(frame, slot.line)}`;
  };
  const multiplierTitle = lanes > 1 ? `${lanes} modular multipliers` : "Modular multiplier";
  const dots = [text([311, 211], "⋮"), text([557, 211], "⋮"), text([777, 152], "⋮")];
  return [
    ...stageMarks(box(252, 24, 124, 256), `Radix-${half} unit`, "rotate_q", (frame) =>
      describeUse(newestInUnit(frame) ?? "rotate_q")(frame),
    ),
    ...stageMarks(box(380, 24, 214, 256), "Radix-2 layer", "combine_q"),
    ...stageMarks(box(598, 24, 288, 256), multiplierTitle, "multiply_q", outputsIn("multiply_q")),
    ...slices.flatMap(({ index, y }) => sliceMarks(index, y)),
    symbol("mux", box(602, 74, 14, 192), {
      tone: litIn("multiply_q"),
      choice: { of: 2, chosen: (frame) => frame.number("multiply_q.beat") & 1 },
    }),
    ...multipliers.flatMap(({ index, y }) => multiplierMarks(index, y)),
    ...(half > 2 ? dots : []),
  ];
}

function factorMarks(sizes: Sizes): Mark[] {
  const mux = centered([FACTOR_X, 356], 384, 22);
  const tone = litIn("multiply_q");
  const name = (frame: Frame): string => {
    const [pass, slot] = [passIn(frame), beatIn(frame, "multiply_q")];
    if (!pass || !slot) return "";
    return factorLabel(pass, sizes, slot.line, outputIndex(sizes, slot.beat, 0));
  };
  const inputs = FACTORS.flatMap(({ name, label, role, store }, index): Mark[] => {
    const [x, y] = bottom(mux, (index + 0.5) / FACTORS.length);
    const lit = { role, tone: multipliesBy(name) };
    const caption = label.replace("N", String(sizes.points));
    const feed = along(x, 394, y, { bus: true, ...lit });
    if (name === "BY_X") {
      const course = route(
        [TAPS.x, MEMORY_ROWS.x],
        { y: 292 },
        { x: 488 },
        { y: 394 },
        { x },
        { y },
      );
      return [bus(course, lit), text([516, 408], caption, lit)];
    }
    if (!store) return [feed, text([x, 406], caption, lit)];
    return [
      feed,
      symbol("block", centered([x, 406], 58, 24), { label: caption, ...lit }),
      note([x, 430], store),
    ];
  });
  const chosen = (frame: Frame): number =>
    FACTORS.findIndex((factor) => factor.name === frame.name("factor"));
  return [
    ...inputs,
    symbol("mux", mux, { facing: "up", tone, choice: { of: FACTORS.length, chosen } }),
    along(FACTOR_X, mux.y, 300, { bus: true, arrow: false, role: "twiddle", tone }),
    readout(centered([FACTOR_X, 312], 84, 22), "factors[0]", { role: "twiddle", tone }),
    text([FACTOR_X + 48, 312], name, { anchor: "start", role: "twiddle", tone }),
  ];
}

function carryMarks(): Mark[] {
  const resolver = centered([112, CARRY_ROW], 116, 34);
  const taking = { role: "sum", tone: litWhen("resolves_q") } as const;
  const giving = { role: "sum", tone: litWhen("resolved") } as const;
  const rowOfDigits = (frame: Frame): string =>
    frame.isHigh("resolved") ? `digits, row ${frame.number("resolved_row")}` : "digits";
  return [
    bus(route([TAPS.y, MEMORY_ROWS.y], { y: CARRY_ROW }, right(resolver)), taking),
    symbol("block", resolver, {
      label: "Carry resolver",
      role: "carry",
      tone: litWhen((frame) => frame.isHigh("resolves_q") || frame.isHigh("resolved")),
      opens: { figure: "pe", part: "carries" },
      title: "Open the carry resolver",
    }),
    bus(route(left(resolver), { x: 21 }, { y: 262 }), giving),
    junction([21, CARRY_ROW], giving),
    note([34, 368], rowOfDigits, "start"),
    bus(route([21, CARRY_ROW], { y: T_ROW }, { x: 54 }), {
      role: "sum",
      tone: litWhen("finisher.t_we_i"),
    }),
  ];
}

function finisherMarks(): Mark[] {
  const memory = box(54, T_ROW - 17, 96, 34);
  const mux = box(274, CARRY_ROW - 16, 14, 64);
  const adder = box(310, 325, 34, 108);
  const subtracts = (frame: Frame): boolean => frame.name("op") === "OP_SUBTRACT";
  const entering = litWhen("finisher.valid_q");
  const leaving = { role: "sum", tone: litWhen("summed") } as const;
  const constant = { role: "m", tone: litWhen("finisher.valid_q", subtracts) } as const;
  const unloading = { role: "sum", tone: litWhen("done_o") } as const;
  const sumName = (frame: Frame): string => {
    const sum = subtracts(frame) ? "c − M" : "T + W";
    return frame.isHigh("summed") ? `${sum}, row ${frame.number("summed_row")}` : sum;
  };
  return [
    symbol("block", memory, { label: "T, then c", tone: litWhen("finisher.t_memory.we_i") }),
    across(150, adder.x, T_ROW, { bus: true, role: "sum", tone: entering }),
    junction([170, T_ROW], { role: "sum", tone: entering }),
    wire(route([170, T_ROW], { y: 430 }, { x: 192 }), unloading),
    note([196, 430], "to the host", "start"),
    bus(route([TAPS.y, MEMORY_ROWS.y], { y: CARRY_ROW }, { x: mux.x }), {
      role: "sum",
      tone: (frame) => (addsW(frame) ? "active" : "hidden"),
    }),
    across(TAPS.y, mux.x, CARRY_ROW, { bus: true, role: "sum", tone: litWhen(addsW) }),
    junction([TAPS.y, CARRY_ROW], { role: "sum", tone: litWhen(addsW) }),
    text([232, CARRY_ROW - 12], "W"),
    symbol("block", box(204, 356, 52, 24), { label: "R − M", ...constant }),
    across(256, mux.x, 368, { bus: true, ...constant }),
    symbol("mux", mux, {
      tone: entering,
      choice: { of: 2, chosen: (frame) => Number(subtracts(frame)) },
    }),
    across(288, adder.x, 352, { bus: true, role: "sum", tone: entering }),
    symbol("adder", adder, { label: "+", tone: litWhen("finisher.adder.valid_q") }),
    text(offset(top(adder), 0, -12), "Wide adder", { size: "heading" }),
    bus(route(right(adder), { x: 464 }, { y: 454 }, { x: 102 }, bottom(memory)), leaving),
    readout(centered([404, 379], 92, 22), "finisher.sum", leaving),
    note([404, 400], sumName),
  ];
}

export function datapathFigure(sizes: Sizes): Figure {
  const marks = (): Mark[] => [
    ...interchangeMarks(box(16, 60, 20, 202), "Write interchange", litWhen("wmask")),
    note([34, 34], "interchange, banks, interchange", "start"),
    wire(route([56, 290], { x: 32 }, { y: 262 }), { role: "sum", tone: litWhen("host_we_i") }),
    note([60, 290], "from the host", "start"),
    ...memoryMarks("x", sizes),
    ...memoryMarks("y", sizes),
    ...selectionMarks(),
    ...transformMarks(sizes),
    ...factorMarks(sizes),
    ...carryMarks(),
    ...finisherMarks(),
  ];
  return {
    id: "datapath",
    title: "Datapath",
    caption:
      `A column or row of ${sizes.radix} points leaves the banks, takes four uses of the unit, is ` +
      "multiplied, and returns to its place. Click a memory, a PE or the resolver to open it.",
    legend: [
      { role: "x", label: "X" },
      { role: "y", label: "Y" },
      { role: "twiddle", label: "factor" },
      { role: "carry", label: "carry" },
    ],
    draw: () => wholeDiagram(box(0, 0, 902, 464), marks()),
  };
}
