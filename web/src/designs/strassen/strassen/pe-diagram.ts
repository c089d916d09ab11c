// The inside of one processing element: its three stages, each with the use that it holds now.
import { range } from "../../../math/arrays.ts";
import { type Diagram, wholeDiagram } from "../../../scene/figure.ts";
import type { Frame } from "../../../scene/frame.ts";
import { box, centered, right, route, top, viaX } from "../../../scene/geometry.ts";
import {
  bus,
  litWhen,
  type Mark,
  readout,
  register,
  symbol,
  text,
  wire,
} from "../../../scene/marks.ts";
import { across, along, describeUse, litIn, note, stageMarks } from "./common-marks.ts";
import { peSignal, rotationOf } from "./hardware.ts";
import { isHandSized, type Sizes } from "./sizes.ts";

const TOP = 50;
const HEIGHT = 408;
const MIDDLE = TOP + HEIGHT / 2;
const PAIR_X = 512;
const PAIR_ROWS = [MIDDLE - 26, MIDDLE + 26];
const REDUCE_X = 772;

function rowOf(index: number, count: number): number {
  return TOP + ((index + 0.5) * HEIGHT) / count;
}

/** A toy's rotations are shown in binary, where they can be seen. */
function rotatedWidth(sizes: Sizes): number {
  return isHandSized(sizes) ? 212 : 120;
}

function shifterMarks(pe: number, input: number, sizes: Sizes): Mark[] {
  const y = rowOf(input, sizes.half);
  const height = isHandSized(sizes) ? 28 : 21;
  const flow = { role: "sum", tone: litIn("rotate_q") } as const;
  const amount = (frame: Frame): string => {
    const isOdd = frame.isHigh(peSignal(pe, "odd_i"));
    const isInverse = frame.isHigh(peSignal(pe, "inverse_i"));
    return `↶ ${rotationOf(sizes, pe, input, { isOdd, isInverse })}`;
  };
  return [
    note([28, y], `x_{${input}}`, "end"),
    readout(box(32, y - height / 2, 80, height), peSignal(pe, `x_i[${input}]`), flow),
    across(112, 128, y, flow),
    symbol("block", box(128, y - height / 2, 56, height), {
      label: amount,
      role: "twiddle",
      tone: flow.tone,
      title: "Turns left by this many bits",
    }),
    across(184, 202, y, flow),
    register(
      box(202, y - height / 2, rotatedWidth(sizes), height),
      peSignal(pe, `shifter[${input}].rotated_q`),
      { role: "sum", tone: litIn("add_q"), radix: isHandSized(sizes) ? "bin" : undefined },
    ),
  ];
}

/** The compressors, level by level, from the rotated inputs to the two registers. */
function treeMarks(sizes: Sizes): Mark[] {
  const tone = litIn("add_q");
  const marks: Mark[] = [];
  let x = 202 + rotatedWidth(sizes);
  let rows = range(sizes.half).map((input) => rowOf(input, sizes.half));
  const roleOf = (term: number): "carry" | "sum" =>
    rows.length < sizes.half && term % 2 ? "carry" : "sum";
  while (rows.length > 2) {
    const groups = rows.length / 4;
    const left = x + 20;
    marks.push(...rows.map((y, term) => across(x, left, y, { role: roleOf(term), tone })));
    for (const group of range(groups)) {
      const [first = 0, , , last = 0] = rows.slice(4 * group);
      const area = box(left, first - 9, 34, last - first + 18);
      marks.push(symbol("block", area, { label: "4:2", tone, title: "Two rows of full adders" }));
    }
    rows = range(groups).flatMap((group) => [-26, 26].map((dy) => rowOf(group, groups) + dy));
    x = left + 34;
  }
  const toPair = rows.map((y, term) =>
    wire(viaX([x, y], (x + PAIR_X) / 2, [PAIR_X, PAIR_ROWS[term] ?? y]), {
      role: roleOf(term),
      tone,
    }),
  );
  const remark = [
    note([330, MIDDLE - 10], "Two terms are a carry-save pair as they are."),
    note([330, MIDDLE + 10], "Sixteen take a tree of 4:2 compressors here."),
  ];
  return [...marks, ...toPair, ...(sizes.half === 2 ? remark : [])];
}

function reductionMarks(pe: number, { k, ringBits }: Sizes): Mark[] {
  const tone = litIn("reduce_q");
  const flow = { bus: true, role: "sum", tone } as const;
  const signal = (name: string): string => peSignal(pe, `reducer.${name}`);
  const adder = centered([REDUCE_X, 98], 130, 32);
  const pair = (["sum", "carry"] as const).flatMap((role, index) => {
    const area = box(PAIR_X, (PAIR_ROWS[index] ?? 0) - 13, 104, 26);
    const entry = top(adder, index ? 0.25 : 0.75);
    const course = route(right(area), { x: 628 + 12 * index }, { y: 54 + 12 * index });
    return [
      text([PAIR_X + 52, area.y + (index ? 38 : -12)], role, { role }),
      register(area, peSignal(pe, `tree.${role}_q`), { role, tone }),
      bus([...course, [entry[0], 54 + 12 * index], entry], { role, tone }),
    ];
  });
  const limbs = [..."abcdef"].flatMap((limb, index) => {
    const x = REDUCE_X + (index - 2.5) * 40;
    return [
      note([x, 178], limb),
      readout(centered([x, 198], 40, 22), signal(limb), { look: "cell", role: "sum" }),
      along(x, 209, 230, { role: "sum", tone }),
    ];
  });
  const wraps = { role: "carry", tone: litWhen(signal("end_around")) } as const;
  return [
    ...pair,
    ...limbs,
    symbol("adder", adder, { facing: "down", label: "+", tone }),
    wire(route([834, 89], { x: 854 }, { y: 107 }, { x: 827 }), wraps),
    text([858, 98], "wrap", { anchor: "start", size: "small", role: "carry" }),
    along(REDUCE_X, 114, 186, flow),
    readout(centered([REDUCE_X, 144], 150, 22), signal("total"), { role: "sum", tone }),
    note([REDUCE_X + 80, 144], `${ringBits} bits`, "start"),
    symbol("block", centered([REDUCE_X, 245], 240, 30), {
      label: "(e,f) + (d,a) − (b,c) − (a,d)",
      tone,
      title: `Equation (3): each pair is one number of 2 × ${k} bits`,
    }),
    along(REDUCE_X, 260, 322, flow),
    readout(centered([REDUCE_X, 288], 150, 22), signal("folded"), { role: "sum", tone }),
    symbol("block", centered([REDUCE_X, 337], 190, 30), { label: "+ 2p, + p, + 0 or − p", tone }),
    along(REDUCE_X, 352, 408, flow),
    readout(centered([REDUCE_X, 377], 150, 22), signal("residue_d"), { role: "sum", tone }),
    register(centered([REDUCE_X, 421], 150, 26), signal("residue_q"), {
      role: "sum",
      tone: litIn("combine_q"),
    }),
    note([REDUCE_X, 448], (frame) => `output ${pe}: ${describeUse("combine_q")(frame)}`),
  ];
}

export function peDiagram(pe: number, sizes: Sizes): Diagram {
  return wholeDiagram(box(0, 0, 904, 466), [
    ...stageMarks(box(2, 2, 234, 462), `Rotate in ${sizes.ringBits} bits`, "rotate_q"),
    ...stageMarks(box(240, 2, 322, 462), `Add modulo 2^{${sizes.ringBits}} − 1`, "add_q"),
    ...stageMarks(box(566, 2, 336, 462), `Reduce modulo ${sizes.primeLabel}`, "reduce_q"),
    ...range(sizes.half).flatMap((input) => shifterMarks(pe, input, sizes)),
    ...treeMarks(sizes),
    ...reductionMarks(pe, sizes),
  ]);
}
