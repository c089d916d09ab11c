// The top level: the RAMs on the left, and the three units that they feed.
import type { Frame } from "../../../../scene/frame.ts";
import { box } from "../../../../scene/geometry.ts";
import { litWhen, type Mark, symbol, wire } from "../../../../scene/marks.ts";
import { segmentDigits } from "../../sizes.ts";
import { type Hardware, isMultiplying, TICKETS } from "../hardware.ts";
import { type Step, stepIn } from "../steps.ts";
import { anyOf, type Condition, chosenBy, isLow, Pen } from "./pen.ts";

const WRITE_BUS_X = 14;
const RAM_LEFT = 40;
const RAM_RIGHT = 160;

function runs(steps: readonly Step[]): (frame: Frame) => boolean {
  return ({ state }) => stepIn(steps, state) !== undefined;
}

function ramMarks(y: number, label: string, ...enables: string[]): Mark {
  return symbol("block", box(RAM_LEFT, y - 16, RAM_RIGHT - RAM_LEFT, 32), {
    label,
    tone: litWhen(anyOf(...enables)),
    opens: { figure: "memory", part: "" },
  });
}

function memoryMarks(): Mark[] {
  const written = (y: number, enable: Condition): Mark =>
    new Pen("sum", enable).arrow([WRITE_BUS_X, y], { x: RAM_LEFT });
  const fromGroup = anyOf("transform.select_q.valid", "multiplier.select_q");
  const takesGroup = (frame: Frame): boolean =>
    (frame.isHigh("transform.select_q.valid") && !frame.isHigh("transform.from_digits_q")) ||
    (frame.isHigh("multiplier.select_q") && !frame.isHigh("product.a_is_x"));
  const groups = [0, 1].flatMap((group) => {
    const y = 52 + 44 * group;
    const banks = `spectra.group[${group}].banks`;
    const isChosen = (frame: Frame): boolean => frame.number("spectra.read_group_q") === group;
    return [
      written(y, `${banks}.we_i`),
      new Pen("sum", takesGroup, isChosen).arrow([RAM_RIGHT, y], { x: 187 }),
      ramMarks(y, `RAM group ${group}`, `${banks}.re_i`, `${banks}.we_i`),
    ];
  });
  return [
    new Pen("sum", "spectra.we").line([WRITE_BUS_X, 52], { y: 226 }),
    new Pen("sum", "digit_writes[0].valid").line([850, 466], { x: WRITE_BUS_X }, { y: 392 }),
    ...groups,
    new Pen("sum", fromGroup, takesGroup).mux([196, 74], 88, 2, chosenBy("spectra.read_group_q")),
    written(226, "spectra.x_store.we_i"),
    ramMarks(226, "x store", "spectra.x_store.re_i", "spectra.x_store.we_i"),
    ramMarks(266, "Precomputed", "spectra.precomputed.re_i", "spectra.precomputed.we_i"),
    written(306, "spectra.z2.we_i"),
    ramMarks(306, "T′(z_{2})", "spectra.z2.re_i", "spectra.z2.we_i"),
    written(392, "digit_writes[0].valid"),
    ramMarks(392, "Digit RAM", "digit_reads[0].valid", "digit_writes[0].valid"),
    ramMarks(440, "N", "modulus.re_i", "modulus.we_i"),
  ];
}

function transformMarks({ transforms, butterflies }: Hardware): Mark[] {
  const selecting = new Pen("sum", "transform.select_q.valid");
  const entering = new Pen("sum", `${TICKETS.operands}.valid`);
  const flying = new Pen("sum", (frame) =>
    [0, 1, 2, 3, 4, 5].some((stage) => frame.isHigh(`transform.flight_q[${stage}].valid`)),
  );
  const result = new Pen("sum", `${TICKETS.result}.valid`);
  const switching = new Pen("sum", "transform.switched.valid");
  const writing = new Pen("sum", `${TICKETS.write}.valid`);
  const scaling = new Pen(
    "sum",
    anyOf("transform.recombines", "transform.recombiner.scaled[0].valid"),
  );
  const summing = new Pen("sum", "transform_writes[0].valid");
  const lane = "transform.lane[0].butterfly";
  const title = butterflies === 2 ? "Transform unit (one of two butterflies)" : "Transform unit";
  return [
    ...new Pen("plain", runs(transforms)).area(box(296, 22, 470, 146), title, "transform"),
    ...scaling.area(box(772, 22, 112, 146), "Final stage", "final"),
    new Pen("sum", "transform.select_q.valid", isLow("transform.from_digits_q")).arrow([205, 74], {
      x: 261,
    }),
    new Pen("sum", "transform.from_digits_q").arrow([240, 392], { y: 126 }, { x: 261 }),
    selecting.mux([270, 100], 104, 2, chosenBy("transform.from_digits_q")),
    selecting.arrow([279, 76], { x: 307 }),
    selecting.arrow([279, 124], { x: 307 }),
    entering.register([342, 76], "transform.port[0].value_q"),
    entering.register([342, 124], "transform.port[1].value_q"),
    entering.arrow([377, 124], { x: 399 }),
    new Pen("twiddle", `${TICKETS.entering}.valid`).operator([414, 124], "≪"),
    new Pen("twiddle").note([414, 153], (frame) => `by ${frame.number("transform.lane[0].shift")}`),
    flying.arrow([377, 76], { x: 481 }),
    flying.arrow([429, 124], { x: 481 }),
    flying.arrow([446, 76], [486, 112]),
    flying.arrow([446, 124], [486, 88]),
    flying.dot([446, 76]),
    flying.dot([446, 124]),
    flying.operator([496, 76], "+"),
    flying.operator([496, 124], "−"),
    flying.arrow([511, 76], { x: 531 }),
    flying.arrow([511, 124], { x: 531 }),
    result.register([566, 76], `${lane}.sum_q`),
    result.register([566, 124], `${lane}.difference_q`),
    result.line([601, 76], { x: 620 }, { y: 124 }, { x: 601 }),
    switching.arrow([620, 76], { x: 646 }),
    switching.block([700, 76], 108, "Channel switch", 24),
    writing.line([730, 64], { y: 8 }, { x: WRITE_BUS_X }, { y: 52 }),
    new Pen("sum", "transform.recombines").arrow(
      [620, 124],
      { x: 752 },
      { y: 100 },
      { x: 772 },
      { x: 778 },
      { y: 76 },
      { x: 792 },
    ),
    result.dot([620, 76]),
    result.dot([620, 124]),
    scaling.note([690, 137], "last stage of an inverse"),
    scaling.block([834, 76], 84, "÷ P, bound", 24),
    scaling.arrow([834, 88], { y: 109 }),
    summing.operator([834, 124], "Σ"),
    summing.line([849, 124], { x: 893 }, { y: 466 }, { x: 850 }),
  ];
}

function multiplierMarks(): Mark[] {
  const selecting = new Pen("sum", "multiplier.select_q");
  const entering = new Pen("sum", "multiplier.operands_q");
  const multiplying = new Pen("sum", "multiplier.multiplying");
  const reducing = new Pen("sum", anyOf("multiplier.fold", "multiplier.correct_q"));
  const adding = new Pen("sum", "multiplier.add_q");
  const writing = new Pen("sum", "product_write.valid");
  const fromGroup = new Pen("sum", "multiplier.select_q", isLow("product.a_is_x"));
  return [
    ...new Pen("plain", isMultiplying).area(
      box(296, 180, 440, 142),
      "Multiply-add unit",
      "multiplier",
    ),
    fromGroup.arrow([220, 74], { y: 206 }, { x: 261 }),
    fromGroup.dot([220, 74]),
    new Pen("sum", "multiplier.select_q", "product.a_is_x").arrow([RAM_RIGHT, 226], { x: 261 }),
    selecting.mux([270, 216], 40, 2, chosenBy("product.a_is_x")),
    selecting.arrow([279, 222], { x: 307 }),
    selecting.arrow([RAM_RIGHT, 266], { x: 307 }),
    entering.register([342, 222], "multiplier.a_q"),
    entering.register([342, 266], "multiplier.b_q"),
    entering.arrow([377, 222], { x: 414 }, { y: 229 }),
    entering.arrow([377, 266], { x: 414 }, { y: 259 }),
    multiplying.operator([414, 244], "×"),
    multiplying.note([414, 284], "Karatsuba"),
    reducing.arrow([429, 244], { x: 460 }),
    reducing.block([494, 244], 68, "mod M"),
    adding.arrow([528, 244], { x: 561 }),
    new Pen("sum", "multiplier.add_q", "product.adds_z2").arrow(
      [RAM_RIGHT, 306],
      { x: 576 },
      { y: 259 },
    ),
    adding.operator([576, 244], "+"),
    adding.arrow([591, 244], { x: 625 }),
    writing.register([660, 244], "multiplier.result_q"),
    writing.line([695, 244], { x: 716 }, { y: 334 }, { x: WRITE_BUS_X }, { y: 306 }),
    new Pen("sum", "product_write.valid", isLow("product.is_z2")).line([WRITE_BUS_X, 306], {
      y: 226,
    }),
  ];
}

function adderMarks(hardware: Hardware): Mark[] {
  const selecting = new Pen("sum", "adders.select_q.valid");
  const adding = new Pen("sum", "adders.add_q.valid");
  const subtracting = new Pen("sum", "adders.subtract_q.valid", isLow("adders.halves"));
  const halving = new Pen("sum", "adders.subtract_q.valid", "adders.halves");
  const writing = new Pen("sum", "segment_write.valid");
  const title = `Adders, ${segmentDigits(hardware)} digits a cycle`;
  const chosen = (frame: Frame): number =>
    anyOf("adders.halves", "adders.compares")(frame) ? 0 : 1;
  return [
    ...new Pen("plain", runs(hardware.passes)).area(box(296, 346, 588, 110), title, "adders"),
    selecting.arrow([240, 392], { x: 307 }),
    new Pen("sum", anyOf("adders.select_q.valid", "transform.from_digits_q")).dot([240, 392]),
    new Pen("sum", anyOf("adders.select_q.valid", "transform.from_digits_q")).line(
      [RAM_RIGHT, 392],
      { x: 240 },
    ),
    adding.register([342, 392], "adders.segment_q"),
    adding.arrow([377, 392], { x: 399 }),
    adding.operator([414, 392], "+"),
    adding.arrow([429, 392], { x: 459 }),
    new Pen("sum", "adders.subtract_q.valid").register([494, 392], "adders.sum"),
    halving.arrow([529, 392], { x: 552 }, { y: 372 }, { x: 580 }),
    subtracting.arrow([529, 392], { x: 552 }, { y: 412 }, { x: 589 }),
    new Pen("m", "adders.subtract_q.valid", "adders.takes_n").arrow(
      [RAM_RIGHT, 440],
      { x: 604 },
      { y: 427 },
    ),
    halving.block([604, 372], 48, "÷ 2"),
    subtracting.operator([604, 412], "−"),
    writing.arrow([628, 372], { x: 671 }),
    writing.arrow([619, 412], { x: 671 }),
    writing.mux([680, 392], 80, 2, chosen),
    writing.arrow([689, 392], { x: 735 }),
    writing.value([770, 392], "segment"),
    writing.line([805, 392], { x: 850 }, { y: 466 }),
  ];
}

function controlMarks(): Mark[] {
  const start = (signal: string, from: [number, number], to: [number, number]): Mark =>
    wire([from, to], { role: "select", dashed: true, tone: litWhen(signal) });
  const pen = new Pen("select", isLow("idle"), isLow("done_o"));
  return [
    start("start_transform", [776, 232], [756, 168]),
    start("start_product", [766, 252], [736, 252]),
    start("start_pass", [818, 272], [818, 346]),
    pen.note([830, 220], "Controller"),
    pen.block([822, 252], 112, (frame) => frame.state, 40),
  ];
}

export function wholeMarks(hardware: Hardware): Mark[] {
  return [
    ...transformMarks(hardware),
    ...multiplierMarks(),
    ...adderMarks(hardware),
    ...memoryMarks(),
    ...controlMarks(),
  ];
}
