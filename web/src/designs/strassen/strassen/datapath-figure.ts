// The whole multiplier: the transform's loop above; carries, wide adder and constants below.
import { range } from "../../../math/arrays.ts";
import type { Figure } from "../../../scene/figure.ts";
import type { Frame } from "../../../scene/frame.ts";
import { type Box, box } from "../../../scene/geometry.ts";
import type { Logic, Part } from "../../../scene/schematic/parts.ts";
import { type Pen, schematic } from "../../../scene/schematic/pen.ts";
import { holds, type MemoryName } from "./hardware.ts";
import type { Sizes } from "./sizes.ts";
import { drawFactors, drawTransform } from "./transform-stages.ts";

const WRITE_BUS_X = 8;
const MEMORY_ROWS = { x: 104, y: 218 };
/** Where each memory's line branches off to the lower half of the figure. */
const TAPS = { x: 178, y: 190 };
const OPERAND_ROW = 293;
const CARRY_ROW = 336;
const T_ROW = 406;
/** The inputs of the multiplexer before the unit, from the top. */
const SOURCES = ["x", "y", "operands"];

function sourceIn(frame: Frame): number {
  if (frame.isHigh("on_operand")) return SOURCES.indexOf("operands");
  return SOURCES.indexOf(frame.isHigh("on_x") ? "x" : "y");
}

function addsW(frame: Frame): boolean {
  return frame.isHigh("finisher.valid_q") && frame.name("op") === "OP_ADD";
}

function multipliesByX(frame: Frame): boolean {
  return frame.isHigh("multiply_q.valid") && frame.name("factor") === "BY_X";
}

/** A rotator, drawn as wires that all move up by one. */
function drawInterchange(pen: Pen, area: Box, instance: string, title: string): Part {
  const ways = 4;
  const level = (way: number): number => ((way % ways) + 0.5) / ways;
  const unit = pen.unit(area, { instance, title });
  for (const way of range(ways)) {
    const [from, to] = [unit.port("left", level(way + 1)), unit.port("right", level(way))];
    pen.as("plain").diagonal(from, to).arrow(false);
  }
  return unit;
}

/** Returns its dots on the write bus and on the way to the multiplexer. */
function drawMemory(top: Pen, memory: MemoryName, { radix }: Sizes, mux: Logic) {
  const pen = top.inside(`${memory}_memory`).at(0, MEMORY_ROWS[memory]);
  const feedsUnit = (frame: Frame): boolean =>
    frame.isHigh("rotate_q.valid") && sourceIn(frame) === SOURCES.indexOf(memory);
  const feedsOthers = (frame: Frame): boolean =>
    memory === "x" ? multipliesByX(frame) : frame.isHigh("resolves_q") || addsW(frame);
  const writing = pen.lit("we_i");
  const reading = pen.as(memory).lit((frame) => feedsUnit(frame) || feedsOthers(frame));

  const opens = { figure: "memory", part: memory };
  const banks = pen.unit(box(54, -52, 84, 104), { opens, title: "Open the banks" });
  pen.heading([96, -39], `Memory ${memory.toUpperCase()}`, { role: memory });
  pen.note([96, 39], `${radix} banks`);
  for (const bank of range(radix)) {
    const ram = pen.inside(`bank[${bank}].ram`).lit("we_i");
    ram.symbol("span", box(60 + (72 * bank) / radix, -26, 72 / radix, 52), { role: memory, opens });
  }

  const [entry, exit] = [writing.junction([WRITE_BUS_X, 0]), reading.junction([TAPS[memory], 0])];
  const before = drawInterchange(
    writing,
    box(23, -30, 19, 60),
    "write_interchange",
    "Write interchange",
  );
  const after = drawInterchange(
    reading,
    box(151, -30, 19, 60),
    "read_interchange",
    "Read interchange",
  );
  writing.buses(entry, before, banks);
  reading.buses(banks, after, exit);
  reading.lit(feedsUnit).bus(exit, mux.input(SOURCES.indexOf(memory)));
  return { entry, exit };
}

/** The digits of X and Y. The host writes them, and in a chain so does the wide adder. */
function drawOperands(top: Pen, mux: Logic): void {
  const pen = top.inside("operands");
  const writing = pen.lit(pen.anyOf("x_we_i", "y_we_i", "is_result"));
  const reading = pen.lit(holds("rotate_q"), "/on_operand");
  const store = pen
    .lit(pen.anyOf("x_we_i", "y_we_i", "is_result", "/on_operand"))
    .block([129, OPERAND_ROW, 82, 28], "Operands", {
      opens: { figure: "memory", part: "x-digits" },
      title: "Open the digits of X and Y",
    });
  writing.bus(pen.pin([76, OPERAND_ROW]).note("host, sum", "left"), store);
  reading.bus(store.port("right", 0.2), { x: 196 }, mux.input(SOURCES.indexOf("operands")));
}

/** Picks a half of the line. The upper half of a number's digits is wired to zero. */
function drawHalves(butterfly: Pen, line: Logic): Logic {
  const pen = butterfly.lit("rotate_i");
  const takesHigh = (frame: Frame): number => frame.number("rotate_q.beat") & 1;
  const mux = pen.mux([255, 161, 14, 80], takesHigh);
  const fork = pen.buses(line.out, pen.junction([228, 161]));
  pen.also((frame) => !takesHigh(frame)).bus(fork, mux.a);
  const high = pen.also((frame) => takesHigh(frame) === 1, pen.is("padded_i", 0));
  high.bus(fork, mux.b);
  pen.note([234, 127], "lo");
  pen.note([234, 195], (frame) => (frame.isHigh("butterfly.padded_i") ? "0" : "hi"));
  return mux;
}

/** Returns the dot at which the digits part for memory Y and for T's. */
function drawResolver(pen: Pen, row: Part): Part {
  const resolver = pen
    .lit(pen.anyOf("resolves_q", "resolved"))
    .block([112, CARRY_ROW, 116, 34], "Carry resolver", {
      role: "carry",
      instance: "resolver",
      opens: { figure: "pe", part: "carries" },
      title: "Open the carry resolver",
    });
  const name = (frame: Frame): string =>
    frame.isHigh("resolved") ? `digits, row ${frame.number("resolved_row")}` : "digits";
  pen.note([16, 368], name, { anchor: "start" });
  pen.lit("resolves_q").bus(row, resolver);
  const giving = pen.lit("resolved");
  return giving.buses(resolver, giving.junction([WRITE_BUS_X, CARRY_ROW]));
}

function drawFinisher(finisher: Pen, w: Part, digits: Part): void {
  const subtracts = finisher.is("op_i", "OP_SUBTRACT");
  const entering = finisher.lit("valid_q");
  const memory = finisher.inside("t_memory").lit("we_i").block([102, T_ROW, 96, 34], "T, then c");
  const mux = entering.mux(box(274, CARRY_ROW - 16, 14, 64), (frame) => Number(subtracts(frame)));
  const adder = finisher
    .inside("adder")
    .lit("valid_q")
    .adder(box(310, 325, 34, 108));
  adder.caption("Wide adder", "top", { size: "heading", role: "plain" });

  finisher.lit("t_we_i").bus(digits, memory.left);
  const host = finisher.pin([192, 430]).note("to the host", "right");
  finisher
    .lit("unload_i")
    .wire(entering.bus(memory, adder.b).tap({ x: 170 }), host)
    .arrow();
  finisher.lit(addsW).bus(w, mux.a).label("W");
  const constant = entering.as("m").also(subtracts);
  const look = { role: "m", instance: "minus_m_memory" } as const;
  constant.bus(constant.block([230, 368, 52, 24], "R − M", look), mux.b);
  entering.bus(mux.out, adder.a);

  const name = (frame: Frame): string => {
    const sum = subtracts(frame) ? "c − M" : "T + W";
    return frame.isHigh("summed") ? `${sum}, row ${frame.number("summed_row")}` : sum;
  };
  const sum = finisher.lit("written_o").bus(adder.out, { x: 464 }, { y: 454 }, memory.bottom);
  sum.value("sum", { x: 404, width: 92 }).note(name);
}

function drawDatapath(pen: Pen, sizes: Sizes): void {
  const line = pen
    .lit(holds("rotate_q"))
    .mux([212, 161, 16, 228], sourceIn, { inputs: SOURCES.length });
  drawOperands(pen, line);
  const [x, y] = [drawMemory(pen, "x", sizes, line), drawMemory(pen, "y", sizes, line)];
  pen.note([22, 34], "interchange, banks, interchange", { anchor: "start" });

  const factors = drawFactors(pen.inside("constants"), sizes);
  pen.as("x").lit(multipliesByX).bus(x.exit, { y: 298 }, { x: 488 }, { y: 394 }, factors.input(0));
  const half = drawHalves(pen.inside("butterfly"), line);
  drawTransform(pen, sizes, { half, factors, writeBus: x.entry });

  const readingY = pen.lit((frame) => frame.isHigh("resolves_q") || addsW(frame));
  const row = readingY.buses(y.exit, readingY.junction([TAPS.y, CARRY_ROW]));
  const digits = drawResolver(pen, row);
  drawFinisher(pen.inside("finisher"), row, digits);

  // Products come down the write bus, and digits go up it.
  pen.lit("resolved").bus(digits, y.entry);
  pen.lit(holds("write_q"), "y_memory.we_i").bus(x.entry, y.entry);
}

export function datapathFigure(sizes: Sizes): Figure {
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
    draw: () => schematic(box(0, 0, 902, 464), (pen) => drawDatapath(pen.as("sum"), sizes)),
  };
}
