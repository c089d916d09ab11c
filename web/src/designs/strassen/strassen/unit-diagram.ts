// One use of the unit: every input reaches every PE, each through a rotation of its own.
import { at, range } from "../../../math/arrays.ts";
import type { Diagram } from "../../../scene/figure.ts";
import type { Frame } from "../../../scene/frame.ts";
import { box } from "../../../scene/geometry.ts";
import type { Part } from "../../../scene/schematic/parts.ts";
import { type Pen, type Place, schematic } from "../../../scene/schematic/pen.ts";
import { cyclesBetween, describeUse, holds, rotationOf } from "./hardware.ts";
import { replayer } from "./history.ts";
import { isHandSized, type Sizes } from "./sizes.ts";

const GRID = box(116, 44, 780, 344);
/** With room, an input runs above its rotations, which stand to the left of their adders. */
const SET_BACK = { x: 110, y: 50 };

function xOf({ half }: Sizes, pe: number): number {
  return GRID.x + ((pe + 0.5) * GRID.width) / half;
}

function yOf({ half }: Sizes, input: number): number {
  return GRID.y + ((input + 0.5) * GRID.height) / half;
}

/** A PE as a column. Returns its rotations. */
function drawPe(pen: Pen, sizes: Sizes, pe: number): Part[] {
  const [x, hasRoom] = [xOf(sizes, pe), isHandSized(sizes)];
  const rotations = range(sizes.half).map((input) => {
    const label = (frame: Frame): string => {
      const isOdd = frame.number("combine_q.beat") >= 2;
      const bits = rotationOf(sizes, pe, input, { isOdd, isInverse: frame.isHigh("inverse") });
      return hasRoom ? `↶ ${bits}: × 2^{${bits}}` : String(bits);
    };
    const y = yOf(sizes, input);
    const place: Place = hasRoom ? [x - SET_BACK.x, y, 116, 34] : [x, y, 34, 16];
    return pen.block(place, label, {
      role: "twiddle",
      instance: `shifter[${input}]`,
      tone: (frame) => (frame.isHigh("combine_q.valid") ? "normal" : "idle"),
    });
  });
  const width = Math.min(90, GRID.width / sizes.half - 1);
  const opens = { figure: "pe", part: String(pe) };
  const reducer = pen.block([x, 413, width - 4, 22], `PE ${pe}`, { title: `Open PE ${pe}`, opens });
  if (hasRoom) {
    const adder = pen.operator([x, yOf(sizes, 1), 30], "+", { instance: "tree" });
    pen.wire(at(rotations, 0), adder.top);
    pen.wires(at(rotations, 1), adder, reducer);
  } else {
    pen.wire(at(rotations, 0), reducer);
  }
  pen.wire(reducer, pen.register([x, 450, width], "reducer.residue_q"));
  return rotations;
}

function drawUnit(top: Pen, sizes: Sizes, frameAt: (cycle: number) => Frame): void {
  const { half, ringBits, residueBits } = sizes;
  const latency = cyclesBetween(sizes, "rotate_q", "combine_q");
  const pen = top.inside("butterfly").as("sum").lit(holds("combine_q"));
  const columns = range(half).map((pe) => drawPe(pen.inside(`slice[${pe}].pe`), sizes, pe));
  for (const input of range(half)) {
    const entered = (frame: Frame): bigint =>
      frameAt(Math.max(0, frame.cycle - latency)).read(`butterfly.half[${input}]`);
    const y = yOf(sizes, input) - (isHandSized(sizes) ? SET_BACK.y : 0);
    const value = pen
      .value([68, y, 80, 20], entered, { bits: residueBits })
      .note(`x_{${input}}`, "left");
    const last = at(at(columns, half - 1), input);
    if (isHandSized(sizes)) pen.wire(pen.wire(value, last.top), at(at(columns, 0), input));
    else pen.toned("idle").wire(value, last).arrow(false);
  }

  const title = (frame: Frame): string =>
    `The ${half}-point block: ${describeUse("combine_q")(frame)}`;
  const end = { anchor: "end" } as const;
  pen.heading([4, 12], title, { anchor: "start" });
  pen.note([4, 31], `inputs, ${latency} cycles ago`, { anchor: "start" });
  pen.note([896, 12], `Each box turns its row's input left within ${ringBits} bits.`, end);
  pen.note([896, 31], "A PE adds up its column, and reduces once.", end);
  pen.note([108, 413], "sum mod p", end);
  pen.note([108, 450], "outputs, now", end);
}

export function unitDiagram(sizes: Sizes, start: Frame): Diagram {
  return schematic(box(0, 0, 900, 466), (pen) => drawUnit(pen, sizes, replayer(start)));
}
