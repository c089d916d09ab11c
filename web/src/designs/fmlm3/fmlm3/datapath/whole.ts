// The top level: the RAMs on the left, and the three units that they feed.
import { range } from "../../../../math/arrays.ts";
import type { Frame } from "../../../../scene/frame.ts";
import { type Box, box } from "../../../../scene/geometry.ts";
import type { Part } from "../../../../scene/schematic/parts.ts";
import type { Pen } from "../../../../scene/schematic/pen.ts";
import { segmentDigits } from "../../sizes.ts";
import { type Hardware, isMultiplying } from "../hardware.ts";
import { type Step, stepIn } from "../steps.ts";
import { passesHalver } from "./adders.ts";

const WRITE_BUS_X = 14;

function runs(steps: readonly Step[]): (frame: Frame) => boolean {
  return ({ state }) => stepIn(steps, state) !== undefined;
}

function drawUnit(pen: Pen, place: Box, title: string, part: string): Part {
  const opens = { figure: "datapath", part };
  return pen.unit(place, { opens, title: `Open: ${title}` }).heading(title);
}

function drawRam(pen: Pen, y: number, label: string, enables = ["re_i", "we_i"]): Part {
  const opens = { figure: "memory", part: "" };
  return pen.lit(pen.anyOf(...enables)).block([100, y, 120, 32], label, { opens });
}

/** Returns the RAMs that are read directly, and the dots at which the units join the buses. */
function drawSpectra(top: Pen) {
  const spectra = top.inside("spectra");
  const written = (instance: string, y: number, label: string) => {
    const pen = spectra.inside(instance);
    const [port, ram] = [pen.lit("we_i").junction([WRITE_BUS_X, y]), drawRam(pen, y, label)];
    pen.lit("we_i").bus(port, ram);
    return { port, ram };
  };
  const takesGroup = (frame: Frame): boolean =>
    (frame.isHigh("transform.select_q.valid") && !frame.isHigh("transform.from_digits_q")) ||
    (frame.isHigh("multiplier.select_q") && !frame.isHigh("product.a_is_x"));
  const reading = spectra.lit(takesGroup);
  const mux = reading.mux([196, 74, 18, 88], "read_group_q");
  const group = (index: number): Part => {
    const { port, ram } = written(`group[${index}].banks`, 52 + 44 * index, `RAM group ${index}`);
    reading.also(spectra.is("read_group_q", index)).bus(ram, mux.input(index));
    return port;
  };
  const z2 = written("z2", 306, "T′(z_{2})");
  const operands = top.inside("operands");
  const storing = operands.lit(operands.anyOf("x_store.we_i", "y_store.we_i"));
  const enables = ["x_store", "y_store", "z0_store"].flatMap((store) => [
    `${store}.re_i`,
    `${store}.we_i`,
  ]);
  const x = {
    port: storing.junction([WRITE_BUS_X, 226]),
    ram: drawRam(operands, 226, "x, y, z_{0} stores", enables),
  };
  storing.bus(x.port, x.ram);
  const fromTransform = group(0);
  spectra.lit("we").buses(fromTransform, group(1), x.port);
  spectra.lit("single.valid", "product_write_i.valid").bus(z2.port, x.port);
  return {
    fromTransform,
    fromMultiplier: z2.port,
    group: reading.buses(mux.out, reading.junction([220, 74])),
    x: x.ram,
    z2: z2.ram,
    precomputed: drawRam(spectra.inside("precomputed"), 266, "Precomputed"),
  };
}

/** Returns the dots from which the digit RAM is read and written, and N's RAM. */
function drawDigits(pen: Pen) {
  const ram = drawRam(pen.inside("digits"), 392, "Digit RAM", [
    "reads_i[0].valid",
    "writes_i[0].valid",
  ]);
  const reading = pen.lit(pen.anyOf("adders.select_q.valid", "transform.from_digits_q"));
  const writing = pen.lit("digit_writes[0].valid");
  const write = writing.junction([850, 466]);
  writing.bus(write, { x: WRITE_BUS_X }, ram.left);
  const read = reading.buses(ram, reading.junction([240, 392]));
  return { read, write, n: drawRam(pen.inside("modulus"), 440, "N") };
}

type Spectra = ReturnType<typeof drawSpectra>;
type Digits = ReturnType<typeof drawDigits>;

function drawFinalStage(transform: Pen, results: Part, digits: Digits): void {
  const pen = transform.inside("recombiner");
  const scaling = pen.lit(pen.anyOf("slot_i.valid", "scaled[0].valid"));
  const summing = pen.lit("writes_o[0].valid");
  drawUnit(scaling, box(772, 22, 112, 146), "Final stage", "final");
  const operators = scaling.block([836, 76, 84, 24], "÷ P, bound");
  const last = transform.lit("recombines").bus(results, { x: 781 }, operators.left);
  last.note("last stage of an inverse", { x: 690, side: "bottom" });
  const sum = scaling.buses(operators, summing.operator([836, 124, 30], "Σ"));
  summing.bus(sum, { x: 893 }, digits.write.right);
}

function drawTransform(pen: Pen, hardware: Hardware, spectra: Spectra, digits: Digits): Part {
  const selecting = pen.lit("select_q.valid");
  const mux = selecting.mux([270, 100, 18, 104], "from_digits_q");
  selecting.also(pen.is("from_digits_q", 0)).bus(spectra.group, mux.a);
  pen.lit("from_digits_q").bus(digits.read, mux.b);
  const entering = pen.lit("operand_q.valid");
  const a = selecting.buses(mux, entering.register([342, 76, 70, 26], "port[0].value_q"));
  const b = selecting.buses(mux, entering.register([342, 124, 70, 26], "port[1].value_q"));

  const lane = pen.inside("lane[0].butterfly");
  const shifter = lane
    .lit("valid_i")
    .operator([414, 124, 30], "≪", { role: "twiddle", instance: "shifter" });
  const shift = lane.number("shift_i");
  shifter.note((frame) => `by ${shift(frame)}`, "bottom", { role: "twiddle" });
  const flying = lane.lit(pen.anyOf(...range(6).map((stage) => `flight_q[${stage}].valid`)));
  const [sum, difference] = flying.butterfly([a, entering.buses(b, shifter)], {
    fork: 446,
    adders: 496,
    size: 30,
  });
  const leaving = lane.lit("/transform.result.valid");
  const result = (adder: Part, y: number, name: string): Part =>
    leaving.buses(
      flying.buses(adder, leaving.register([566, y, 70, 26], name)),
      leaving.junction([620, y]),
    );
  const [upper, lower] = [result(sum, 76, "sum_q"), result(difference, 124, "difference_q")];
  leaving.bus(upper, lower);

  const switching = pen.inside("switcher").lit("ticket_i.valid");
  const switcher = switching.buses(upper, switching.block([700, 76, 108, 24], "Channel switch"));
  pen.lit("written.valid").bus(switcher.port("top", 0.8), { y: 8 }, spectra.fromTransform.top);
  drawFinalStage(pen, lower, digits);
  const title = `Transform unit${hardware.butterflies === 2 ? " (one of two butterflies)" : ""}`;
  return drawUnit(pen.lit(runs(hardware.transforms)), box(296, 22, 470, 146), title, "transform");
}

function drawMultiplier(pen: Pen, spectra: Spectra): Part {
  const [selecting, entering] = [pen.lit("select_q"), pen.lit("operands_q")];
  const mux = selecting.mux([270, 216, 18, 40], "/product.a_is_x");
  selecting.also(pen.is("/product.a_is_x", 0)).bus(spectra.group, mux.a);
  selecting.also("/product.a_is_x").bus(spectra.x, mux.b);
  const second = selecting.mux([270, 266, 18, 40], (frame) => 1 - frame.number("spectra.b_is_y"));
  selecting.also("/spectra.b_is_y").bus(spectra.x.port("right", 0.85), { x: 200 }, second.a);
  selecting
    .also(pen.is("/spectra.b_is_y", 0))
    .bus(spectra.precomputed.port("right", 0.8125), second.b);
  const a = selecting.buses(mux.out, entering.register([342, 222, 70, 26], "a_q"));
  const b = selecting.buses(second.out, entering.register([342, 266, 70, 26], "b_q"));
  const times = pen.lit("multiplying").operator([420, 244, 30], "×", { instance: "tree" });
  entering.bus(a, times.port("top", 0.5));
  entering.bus(b, times.port("bottom", 0.5));
  pen.note([420, 284], "Karatsuba");

  const reducing = pen.lit(pen.anyOf("fold", "correct_q"));
  const [adding, writing] = [pen.lit("add_q"), pen.lit("write_q")];
  const residue = reducing.buses(times, reducing.block([494, 244, 68, 30], "mod M"));
  const adder = adding.operator([576, 244, 30], "+");
  adding.also("adds_i").bus(spectra.z2, adder.bottom);
  const result = adding.buses(residue, adder, writing.register([660, 244, 70, 26], "result_q"));
  writing.bus(result, { x: 716 }, { y: 334 }, spectra.fromMultiplier.bottom);
  return drawUnit(
    pen.lit(isMultiplying),
    box(296, 180, 440, 142),
    "Multiply-add unit",
    "multiplier",
  );
}

function drawAdders(pen: Pen, hardware: Hardware, digits: Digits): Part {
  const [adding, summed, writing] = [
    pen.lit("add_q.valid"),
    pen.lit("subtract_q.valid"),
    pen.lit("write_q.valid"),
  ];
  const [halving, subtracting] = [
    summed.also(passesHalver),
    summed.also("streams", pen.is("halves", 0)),
  ];
  const sum = adding.buses(
    pen.lit("select_q.valid").buses(digits.read, adding.register([342, 392, 70, 26], "segment_q")),
    adding.operator([414, 392, 30], "+", { instance: "adder" }),
    summed.register([494, 392, 70, 26], "sum"),
  );
  const fork = summed.buses(sum, summed.junction([552, 392]));
  const name = (frame: Frame): string => (frame.isHigh("adders.compares") ? "keep" : "÷ 2");
  const halver = halving.block([604, 372, 48, 30], name, { instance: "halver" });
  const subtractor = subtracting.operator([604, 412, 30], "−", { instance: "subtractor" });
  halving.bus(fork, halver.port("left", 0.5));
  subtracting.bus(fork, subtractor.port("left", 0.5));
  summed.as("m").also("takes_n").bus(digits.n, subtractor.port("bottom", 0.5));

  const leaving = pen.lit("write_o.valid");
  const wayOut = (frame: Frame): number => {
    if (!frame.isHigh("adders.streams")) return 1;
    return passesHalver(frame) ? 0 : 2;
  };
  const mux = leaving.mux([680, 392, 18, 60], wayOut, { inputs: 3 });
  writing.also(passesHalver).bus(halver, mux.input(0));
  leaving.also(pen.is("streams", 0)).bus(fork, mux.input(1));
  writing.also((frame) => !passesHalver(frame)).bus(subtractor, mux.input(2));
  leaving.bus(mux.out, digits.write.top).value("/segment", { x: 770 });
  const title = `Adders, ${segmentDigits(hardware)} digits a cycle`;
  return drawUnit(pen.lit(runs(hardware.passes)), box(296, 346, 588, 110), title, "adders");
}

export function drawWhole(pen: Pen, hardware: Hardware): void {
  const [spectra, digits] = [drawSpectra(pen), drawDigits(pen)];
  const transform = drawTransform(pen.inside("transform"), hardware, spectra, digits);
  const multiplier = drawMultiplier(pen.inside("multiplier"), spectra);
  const adders = drawAdders(pen.inside("adders"), hardware, digits);

  const control = pen.inside("control").as("select");
  const running = control.lit(control.is("idle_o", 0), control.is("done_o", 0));
  const controller = running.block([822, 252, 112, 40], ({ state }) => state, { role: "select" });
  controller.note("Controller", "top", { role: "select", along: 0.6 });
  const corner = transform.port("bottom", 0.98);
  control.lit("start_transform_o").diagonal(controller.port("top", 0.1), corner).dashed();
  control.lit("start_product_o").wire(controller, multiplier).dashed();
  control.lit("start_pass_o").wire(controller, adders).dashed();
}
