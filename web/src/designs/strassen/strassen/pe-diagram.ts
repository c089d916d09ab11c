// The inside of one processing element: its three stages, each with the use that it holds now.
import { at, range } from "../../../math/arrays.ts";
import type { Diagram } from "../../../scene/figure.ts";
import type { Frame } from "../../../scene/frame.ts";
import { box, center } from "../../../scene/geometry.ts";
import type { Part } from "../../../scene/schematic/parts.ts";
import { type Pen, schematic } from "../../../scene/schematic/pen.ts";
import type { Port } from "../../../scene/schematic/routing.ts";
import { describeUse, holds, peSignal, rotationOf } from "./hardware.ts";
import { isHandSized, type Sizes } from "./sizes.ts";

const TOP = 50;
const HEIGHT = 408;
const MIDDLE = TOP + HEIGHT / 2;
const REDUCE_X = 772;
/** A carry-save pair lies this far above and below the middle of what makes it. */
const PAIR = [
  { role: "sum", dy: -26 },
  { role: "carry", dy: 26 },
] as const;

interface Term {
  port: Port;
  role: "sum" | "carry";
}

function drawShifter(pen: Pen, pe: number, input: number, sizes: Sizes): Term {
  const y = TOP + ((input + 0.5) * HEIGHT) / sizes.half;
  // A toy's rotations are shown in binary, where they can be seen.
  const [width, height, radix] = isHandSized(sizes) ? [212, 28, "bin" as const] : [120, 21];
  const amount = (frame: Frame): string => {
    const isOdd = frame.isHigh(peSignal(pe, "odd_i"));
    const isInverse = frame.isHigh(peSignal(pe, "inverse_i"));
    return `↶ ${rotationOf(sizes, pe, input, { isOdd, isInverse })}`;
  };
  const instance = `shifter[${input}]`;
  const rotating = pen.lit("rotate_i");
  const rotated = rotating.wires(
    rotating.value([72, y, 80, height], `x_i[${input}]`).note(`x_{${input}}`, "left"),
    rotating.block([156, y, 56, height], amount, {
      role: "twiddle",
      instance,
      title: "Turns left by this many bits",
    }),
    pen
      .lit("add_i")
      .register([202 + width / 2, y, width, height], `${instance}.rotated_q`, { radix }),
  );
  return { port: rotated.right, role: "sum" };
}

function drawCompressor(pen: Pen, terms: Term[]): Term[] {
  const [first, last] = [center(at(terms, 0).port.box), center(at(terms, 3).port.box)];
  const area = box(first[0] + 20, first[1] - 9, 34, last[1] - first[1] + 18);
  const block = pen.block(area, "4:2", { title: "Two rows of full adders" });
  for (const { port, role } of terms) pen.as(role).wire(port, block);
  return PAIR.map(({ role, dy }) => ({ role, port: block.port("right", 0.5 + dy / area.height) }));
}

/** The compressors, level by level, from the rotated inputs to the two registers. */
function drawTree(tree: Pen, inputs: Term[]): Part[] {
  const pen = tree.lit("enable_i");
  let terms = inputs;
  while (terms.length > 2) {
    const groups = range(terms.length / 4).map((group) => terms.slice(4 * group, 4 * group + 4));
    terms = groups.flatMap((group) => drawCompressor(pen, group));
  }
  if (inputs.length === 2) {
    pen.note([330, MIDDLE - 10], "Two terms are a carry-save pair as they are.");
    pen.note([330, MIDDLE + 10], "Sixteen take a tree of 4:2 compressors here.");
  }
  return PAIR.map(({ role, dy }, index) => {
    const stored = pen
      .as(role)
      .lit(holds("reduce_q"))
      .register([564, MIDDLE + dy, 104, 26], `${role}_q`);
    const term = at(terms, index);
    pen.as(term.role).wire(term.port, stored.left);
    return stored.caption(role, dy < 0 ? "top" : "bottom");
  });
}

function drawReduction(reducer: Pen, pe: number, sizes: Sizes, pair: Part[]): void {
  const { k, ringBits, hasCuts } = sizes;
  const pen = reducer.at(REDUCE_X).lit("enable_i");
  const adder = pen.adder([0, 98, 130, 32], { facing: "down" });
  pen.bus(at(pair, 0), { x: -144 }, { y: 54 }, adder.b);
  pen.as("carry").bus(at(pair, 1), { x: -132 }, { y: 66 }, adder.a);
  const wraps = pen.as("carry").lit("end_around");
  const around = wraps.wire(adder.port("right", 0.2), { x: 82 }, { y: 107 }, adder.right);
  around.note("wrap", { y: 98, role: "carry" });

  const [folding, correcting] = [pen.lit("folds"), pen.lit("corrects")];
  const cut = hasCuts ? ({ look: "register" } as const) : {};
  const total = folding.value([0, 138, 150], "total", cut).note(`${ringBits} bits`, "right");
  const spread = folding.bus(pen.pin([-100, 166]), pen.pin([100, 166]));
  folding.bus(pen.buses(adder.out, total), spread);
  const folder = folding.block([0, 245, 240, 30], "(e,f) + (d,a) − (b,c) − (a,d)", {
    title: `Equation (3): each pair is one number of 2 × ${k} bits`,
  });
  for (const [index, name] of [..."abcdef"].entries()) {
    const x = 40 * index - 100;
    const limb = pen.value([x, 198, 40], name, { look: "cell", tone: "normal" });
    pen.note([x + 11, 178], name);
    folding.wires(spread, limb, folder);
  }
  const corrector = correcting.block([0, 337, 190, 30], "+ 2p, + p, + 0 or − p");
  const residue = pen.lit(holds("combine_q")).register([0, 421, 150, 26], "residue_q");
  const folded = folding.buses(folder, correcting.value([0, 288, 150], "folded", cut));
  correcting.bus(folded, corrector);
  correcting.bus(corrector, residue).value("residue_d", { y: 377, width: 150 });
  residue.note((frame) => `output ${pe}: ${describeUse("combine_q")(frame)}`);
}

export function peDiagram(pe: number, sizes: Sizes): Diagram {
  const stages = [
    { ticket: "rotate_q", x: 2, width: 234, title: `Rotate in ${sizes.ringBits} bits` },
    { ticket: "add_q", x: 240, width: 322, title: `Add modulo 2^{${sizes.ringBits}} − 1` },
    { ticket: "reduce_q", x: 566, width: 336, title: `Reduce modulo ${sizes.primeLabel}` },
  ] as const;
  return schematic(box(0, 0, 904, 466), (top) => {
    const pen = top.inside(`butterfly.slice[${pe}].pe`).as("sum");
    for (const { ticket, x, width, title } of stages) {
      pen.lit(holds(ticket)).stage(box(x, 2, width, 462), title, describeUse(ticket));
    }
    const terms = range(sizes.half).map((input) => drawShifter(pen, pe, input, sizes));
    drawReduction(pen.inside("reducer"), pe, sizes, drawTree(pen.inside("tree"), terms));
  });
}
