import type { Figure } from "../../../scene/figure.ts";
import type { Frame } from "../../../scene/frame.ts";
import { box, pitchToFill } from "../../../scene/geometry.ts";
import type { Role } from "../../../scene/marks.ts";
import { type MemoryTable, memoryDiagram, tableHeight } from "../../../scene/memories.ts";
import { type Activity, type Lane, occupancyDiagram } from "../../../scene/occupancy.ts";
import type { Logic } from "../../../scene/schematic/parts.ts";
import { type Pen, schematic } from "../../../scene/schematic/pen.ts";
import { inState } from "../../design.ts";
import { LEGEND } from "../common.ts";
import type { Sizes } from "./reference.ts";

export const isMultiplying = inState("MULTIPLY", "QUOTIENT", "REDUCE");
const inPass = inState("MULTIPLY", "REDUCE");
const SHOWN_CYCLES = 64;

function wordName(name: string, index: "i" | "j"): (frame: Frame) => string {
  return (frame) => `${name}^{(${frame.number(index)})}`;
}

/** The multiplexer that picks the second factor, and its three sources. */
function drawSecondFactor(pen: Pen): Logic {
  const sources = [
    { state: "MULTIPLY", role: "y", signal: "y_word", name: wordName("Y", "j") },
    { state: "QUOTIENT", role: "m", signal: "m_prime", name: "M′" },
    { state: "REDUCE", role: "m", signal: "m_word", name: wordName("M", "j") },
  ] as const;
  const chosen = (frame: Frame): number => sources.findIndex(({ state }) => state === frame.state);
  const mux = pen.lit(isMultiplying).mux([300, 280, 22, 132], chosen, { inputs: 3 });
  for (const [index, { state, role, signal, name }] of sources.entries()) {
    const source = pen.as(role).lit(inState(state));
    const word = source.value([200, 236 + 44 * index, 100], signal).caption(name, "left");
    source.bus(word, mux.input(index));
  }
  return mux;
}

function drawDatapath(top: Pen): void {
  const pen = top.as("sum").lit(isMultiplying);
  const fetching = top.as("x").lit(inState("FETCH"));
  const picking = top.as("quotient").lit(inState("QUOTIENT"));
  const passing = top.as("sum").lit(inPass);
  const digit = passing.as("x").register([200, 88, 100], "digit_q");
  digit.note("word of X, then q", "bottom");
  fetching.bus(fetching.value([60, 88, 100], "x_word").caption(wordName("X", "i")), digit);
  const first = pen.mux([300, 120, 22, 128], (frame) => Number(frame.state === "QUOTIENT"));
  passing.as("x").bus(digit, first.input(0));
  picking
    .as("sum")
    .bus(
      picking.as("sum").value([200, 152, 100], "t_word").caption("T^{(0)}", "left"),
      first.input(1),
    );

  const mac = pen.inside("mac");
  const times = mac.operator([390, 200, 36], "×");
  pen.bus(first.out, times);
  pen.bus(drawSecondFactor(top).out, times);
  const adder = mac.adder(box(540, 110, 46, 180));
  mac.bus(times, adder.input(1, 3)).value("product", { x: 474, width: 104 });
  const t = passing.value([474, 260, 100], "t").caption(wordName("T", "j"), "bottom");
  passing.bus(t, adder.input(2, 3));

  const memory = top.lit("t_we").block([830, 200, 96, 72], "T memory", { instance: "t_memory" });
  const out = pen.bus(adder.out, memory);
  out.value("word", { x: 686, width: 100 }).caption("low word");
  const carrying = passing.as("carry");
  const carry = carrying.register([540, 64, 100], "carry_q").caption("C", "top");
  carrying.bus(out.tap({ x: 612 }), { y: 64 }, carry).note("high word", { y: 120 });
  carrying.bus(carry, { x: 466 }, adder.input(0, 3));
  picking.bus(out.tap({ x: 756 }), { y: 22 }, digit.top).label("q", { x: 340 });
  const topping = top.as("carry").lit(inState("CARRY"));
  const above = topping.register([830, 100, 100], "top_q").caption("last carries");
  topping.bus(above, memory);

  const ending = top.as("sum").lit(inState("COMPARE", "SUBTRACT")).inside("subtractor");
  const minus = ending.operator([800, 350], "−");
  ending.bus(memory.bottom, minus).value("t_i", { y: 290, width: 92 });
  ending
    .as("m")
    .bus(ending.as("m").value([690, 350, 100], "taken").caption("M or 0", "left"), minus);
  ending.also(inState("SUBTRACT")).bus(minus, memory.port("bottom", 0.9));
}

function memoryTables({ s }: Sizes): MemoryTable[] {
  const height = tableHeight(s, pitchToFill(410, s, 26, 70));
  const table = (column: number, title: string, role: Role, states: string[]): MemoryTable => {
    const instance = title === "T" ? "t_memory" : `operands.memories[${column}].ram`;
    const index = title === "X" ? "i" : "j";
    return {
      place: box(4 + 224 * column, 4, 216, height),
      title,
      role,
      instance,
      banks: [instance],
      depth: s,
      status: "",
      columnLabel: () => "",
      rowLabel: String,
      // The word that arrives in this cycle: its address was given in the one before.
      access: (frame) => ({
        read: states.includes(frame.state) ? frame.number(index) : undefined,
        write: frame.isHigh(`${instance}.we_i`) ? frame.number(`${instance}.waddr_i`) : undefined,
      }),
    };
  };
  return [
    table(0, "X", "x", ["FETCH"]),
    table(1, "Y", "y", ["MULTIPLY"]),
    table(2, "M", "m", ["REDUCE", "COMPARE", "SUBTRACT"]),
    table(3, "T", "sum", ["MULTIPLY", "QUOTIENT", "REDUCE", "COMPARE", "SUBTRACT"]),
  ];
}

function lane(label: string, work: Record<string, Activity>): Lane {
  return { label, activity: ({ state }) => work[state] };
}

const LANES = [
  lane("Word of X", { FETCH: { label: "x", role: "x" } }),
  lane("Multiplier", {
    MULTIPLY: { label: "x·Y", role: "y" },
    QUOTIENT: { label: "q", role: "quotient" },
    REDUCE: { label: "q·M", role: "m" },
  }),
  lane("Top word", { CARRY: { label: "C", role: "carry" } }),
  lane("Subtractor", {
    COMPARE: { label: "T ≥ M?", role: "select" },
    SUBTRACT: { label: "T − M", role: "sum" },
  }),
];

export function ciosFigures(sizes: Sizes): Figure[] {
  const footer = (cycles: number): string =>
    cycles === SHOWN_CYCLES ? `The first ${cycles} cycles; the rest go on alike.` : "";
  return [
    {
      id: "datapath",
      title: "Datapath",
      caption:
        "One multiplier does everything: a word of X times the words of Y, then the quotient q, " +
        "then q times the words of M. Its high word is the next cycle's carry.",
      legend: LEGEND,
      draw: () => schematic(box(0, 8, 896, 372), drawDatapath),
    },
    {
      id: "memory",
      title: "Memory",
      caption:
        "A word to an address, the lowest first. An outline is read in this cycle, and a filled " +
        "word is written. Adding q·M writes each word of T one place lower.",
      legend: [],
      draw: () => memoryDiagram(memoryTables(sizes)),
    },
    {
      id: "schedule",
      title: "Schedule",
      caption:
        "Each word of X takes s products with Y, one for q, and s with M. The multiplier rests for " +
        "only two cycles in each round.",
      legend: [],
      draw: (_, start) => occupancyDiagram(LANES, start, { mostCycles: SHOWN_CYCLES, footer }),
    },
  ];
}
