// Montgomery's three products, one to a row, and the sum and subtraction that end them.
import { at } from "../../../math/arrays.ts";
import { type Diagram, type Figure, wholeDiagram } from "../../../scene/figure.ts";
import type { Frame, Live } from "../../../scene/frame.ts";
import { box, centered, left, right, route, top } from "../../../scene/geometry.ts";
import {
  bus,
  junction,
  litWhen,
  type Mark,
  type Role,
  readout,
  symbol,
  type Tone,
  text,
} from "../../../scene/marks.ts";
import { inState } from "../../design.ts";
import { PRODUCT_NAMES, rowCount, type WideName } from "./checkpoints.ts";
import { across, along, note, type VectorWindow, windowMarks, windowRows } from "./common-marks.ts";
import { BEATS, passesOf, passIn, productIn, TRANSFORMS, type Transform } from "./hardware.ts";
import { inputVector, stageVector, wideNumber } from "./history.ts";
import { isHandSized, type Sizes } from "./sizes.ts";

const WINDOW_WIDTH = 120;
const WINDOW_HEIGHT = 68;
const ROW_PITCH = 105;
const DIGITS_X = 36;
const SPECTRUM_X = 232;
const TIMES_X = 378;
const PRODUCT_X = 404;
const COEFFICIENTS_X = 600;
const NUMBER_X = 842;
const LAST_ROW = 436;

/** Row 0 is X's transform alone; row i is the i-th product. */
function middleOf(row: number): number {
  return 56 + row * ROW_PITCH;
}

function transformsOf(product: number): [forward: Transform, inverse: Transform] {
  return [at(TRANSFORMS, 2 * product + 1), at(TRANSFORMS, 2 * product + 2)];
}

function vectorWindows(sizes: Sizes): VectorWindow[] {
  const place = (x: number, row: number): VectorWindow["area"] =>
    box(x, middleOf(row) - WINDOW_HEIGHT / 2, WINDOW_WIDTH, WINDOW_HEIGHT);
  const bits = sizes.residueBits;
  const ofForward = (transform: Transform, row: number): VectorWindow[] => [
    {
      title: `${transform.letter}: digits, then zeros`,
      vector: inputVector(sizes, transform),
      role: transform.role,
      bits: sizes.digitBits,
      area: place(DIGITS_X, row),
    },
    {
      title: transform.title,
      vector: stageVector(sizes, passesOf(transform)[1], "outputs"),
      role: transform.role,
      bits,
      area: place(SPECTRUM_X, row),
    },
  ];
  const ofProducts = PRODUCT_NAMES.flatMap((_, product): VectorWindow[] => {
    const [forward, inverse] = transformsOf(product);
    const shared = { role: inverse.role, bits };
    return [
      ...ofForward(forward, product + 1),
      {
        title: "products",
        vector: inputVector(sizes, inverse),
        area: place(PRODUCT_X, product + 1),
        ...shared,
      },
      {
        title: `coefficients of ${inverse.letter}`,
        vector: stageVector(sizes, passesOf(inverse)[1], "products"),
        area: place(COEFFICIENTS_X, product + 1),
        ...shared,
      },
    ];
  });
  return [...ofForward(at(TRANSFORMS, 0), 0), ...ofProducts];
}

/** A transform between two windows, over a gauge of its written beats. */
function transformMarks(transform: Transform, from: number, y: number, sizes: Sizes): Mark[] {
  const beats = 2 * BEATS * sizes.radix;
  const level = (frame: Frame): number =>
    frame.eventCount("products 0") / beats - TRANSFORMS.indexOf(transform);
  const tone = (frame: Frame): Tone => {
    if (passIn(frame)?.transform === transform) return "active";
    return level(frame) > 0 ? "normal" : "idle";
  };
  const { role } = transform;
  return [
    across(from, from + 76, y, { bus: true, role, tone }),
    symbol("block", box(from + 12, y - 17, 48, 34), {
      label: transform.isInverse ? "IFFT" : "FFT",
      tone,
      title: `Open ${transform.title}`,
      opens: { figure: "butterflies", part: transform.id },
    }),
    symbol("gauge", box(from + 12, y + 22, 48, 6), { role, level }),
  ];
}

/** Lit while a step makes a long number, and plain once it has. */
function progress(name: WideName, isUnderWay: (frame: Frame) => boolean): Live<Tone> {
  return (frame) => {
    if (isUnderWay(frame)) return "active";
    return frame.eventCount(name) > 0 ? "normal" : "idle";
  };
}

function numberMark(name: WideName, x: number, y: number, role: Role, sizes: Sizes): Mark {
  const tone = (frame: Frame): Tone => {
    const count = Math.min(frame.eventCount(name), rowCount(sizes, name));
    for (let row = 0; row < count; row++) if (frame.isWrong(name, row)) return "wrong";
    return count > 0 ? "normal" : "idle";
  };
  const value = (frame: Frame): bigint | undefined => wideNumber(frame, sizes, name);
  return readout(centered([x, y], 88, 24), value, { role, tone, selects: `number:${name}` });
}

function productMarks(product: number, sizes: Sizes): Mark[] {
  const [forward, inverse] = transformsOf(product);
  const name = at(PRODUCT_NAMES, product);
  const y = middleOf(product + 1);
  const pointwise = passesOf(forward)[1];
  const multiplying = (frame: Frame): Tone => {
    if (passIn(frame) === pointwise) return "active";
    return frame.eventCount("products 0") > pointwise.number * BEATS * sizes.radix
      ? "normal"
      : "idle";
  };
  const resolving = progress(
    name,
    (frame) => frame.state === "CARRY" && productIn(frame) === product,
  );
  const factor =
    product === 0
      ? [
          bus(route([SPECTRUM_X + WINDOW_WIDTH, middleOf(0)], { x: TIMES_X }, { y: y - 12 }), {
            role: "x",
            tone: multiplying,
          }),
        ]
      : [
          text([TIMES_X, y - 44], forward.factor, { role: "m" }),
          along(TIMES_X, y - 34, y - 12, { bus: true, role: "m", tone: multiplying }),
        ];
  const onwards = route([NUMBER_X, y + 12], { y: y + 43 }, { x: 16 }, { y: y + ROW_PITCH });
  const feedback = [
    bus([...onwards, [DIGITS_X, y + ROW_PITCH]], { role: inverse.role, tone: resolving }),
    note([NUMBER_X - 6, y + 31], product === 0 ? "t = T mod R" : "", "end"),
  ];
  return [
    ...transformMarks(forward, DIGITS_X + WINDOW_WIDTH, y, sizes),
    across(SPECTRUM_X + WINDOW_WIDTH, PRODUCT_X, y, { bus: true, role: "sum", tone: multiplying }),
    symbol("operator", centered([TIMES_X, y], 24), { label: "×", tone: multiplying }),
    ...factor,
    ...transformMarks(inverse, PRODUCT_X + WINDOW_WIDTH, y, sizes),
    across(COEFFICIENTS_X + WINDOW_WIDTH, NUMBER_X - 44, y, {
      bus: true,
      role: inverse.role,
      tone: resolving,
    }),
    symbol("block", box(730, y - 17, 52, 34), {
      label: "carry",
      role: "carry",
      tone: resolving,
      title: "Open the carry resolver",
      opens: { figure: "pe", part: "carries" },
    }),
    text([NUMBER_X, y - 23], at(["T = X·Y", "u = U mod R", "W = u·M"], product), {
      role: inverse.role,
    }),
    numberMark(name, NUMBER_X, y, inverse.role, sizes),
    ...(product < 2 ? feedback : []),
  ];
}

/** C / R, with the bit that the wide adder carried out. */
function quotientOf(frame: Frame, sizes: Sizes): bigint | undefined {
  const sum = wideNumber(frame, sizes, "C");
  if (sum === undefined || frame.state === "ADD") return undefined;
  return (sum >> BigInt(sizes.n)) + (frame.read("finisher.top_bit_q") << BigInt(sizes.n));
}

function resultOf(frame: Frame, sizes: Sizes): bigint | undefined {
  if (!frame.isHigh("done_o")) return undefined;
  const subtracts = frame.isHigh("finisher.at_least_m_q");
  return subtracts ? wideNumber(frame, sizes, "c − M") : quotientOf(frame, sizes);
}

function endingMarks(sizes: Sizes): Mark[] {
  const y = LAST_ROW;
  const adding = { bus: true, role: "sum", tone: progress("C", inState("ADD")) } as const;
  const subtracting = { ...adding, tone: progress("c − M", inState("SUBTRACT")) };
  const done = { ...adding, tone: litWhen("done_o") };
  const [plus, minus] = [centered([NUMBER_X, y], 24), centered([492, y], 24)];
  const mux = box(322, y - 12, 16, 48);
  const chosen = (frame: Frame): number => Number(!frame.isHigh("finisher.at_least_m_q"));
  return [
    bus(route([NUMBER_X + 44, middleOf(1)], { x: 898 }, { y }, right(plus)), adding),
    bus([[NUMBER_X, middleOf(3) + 12], top(plus)], adding),
    symbol("operator", plus, { label: "+", tone: adding.tone }),
    across(plus.x, 686, y, adding),
    note([760, y - 20], "C mod R^{2}"),
    numberMark("C", 760, y, "sum", sizes),
    symbol("block", box(640, y - 14, 46, 28), { label: "÷ R", tone: adding.tone }),
    across(640, right(minus)[0], y, subtracting),
    note([580, y - 20], "c"),
    readout(centered([580, y], 88, 24), (frame) => quotientOf(frame, sizes), {
      role: "sum",
      tone: subtracting.tone,
      selects: "number:c",
    }),
    symbol("block", box(464, y - 14, 42, 28), { label: "− M", role: "m", tone: subtracting.tone }),
    across(464, right(mux)[0], y, subtracting),
    note([404, y - 20], "c − M mod R"),
    numberMark("c − M", 404, y, "sum", sizes),
    junction([524, y], subtracting),
    bus(route([524, y], { y: y + 24 }, right(mux, 0.75)), subtracting),
    symbol("mux", mux, { facing: "left", tone: done.tone, choice: { of: 2, chosen } }),
    bus(route(left(mux), { x: 290 }), done),
    readout(box(170, y, 120, 24), (frame) => resultOf(frame, sizes), {
      role: "sum",
      tone: done.tone,
      selects: "number:result",
    }),
    text([162, y + 12], "X·Y / R mod M", { anchor: "end", size: "heading" }),
  ];
}

function keyMarks(sizes: Sizes): Mark[] {
  const { points, digitBits, n, primeLabel } = sizes;
  const lines = [
    `A number is ${points / 2} digits of ${digitBits} bits, and R = 2^{${n}}.`,
    `Transforms have ${points} points, modulo p = ${primeLabel}.`,
    isHandSized(sizes)
      ? "Each square is a whole vector, read row by row."
      : `Each box shows columns 0 and 1 of rows ${windowRows(sizes).join(", ")}.`,
  ];
  return lines.map((line, index) => text([450, 28 + 22 * index], line, { anchor: "start" }));
}

function dataflowDiagram(sizes: Sizes): Diagram {
  const windows = windowMarks("vector", vectorWindows(sizes), sizes);
  const marks = [
    ...windows.marks,
    ...keyMarks(sizes),
    ...transformMarks(at(TRANSFORMS, 0), DIGITS_X + WINDOW_WIDTH, middleOf(0), sizes),
    ...PRODUCT_NAMES.flatMap((_, product) => productMarks(product, sizes)),
    ...endingMarks(sizes),
  ];
  const numbers = new Map<string, (frame: Frame) => bigint | undefined>([
    ["c", (frame) => quotientOf(frame, sizes)],
    ["result", (frame) => resultOf(frame, sizes)],
  ]);
  for (const name of [...PRODUCT_NAMES, "C", "c − M"] as const) {
    numbers.set(name, (frame) => wideNumber(frame, sizes, name));
  }
  return wholeDiagram(box(0, 0, 904, 474), marks, (selection, frame) => {
    const name = /^number:(.*)$/.exec(selection)?.[1] ?? "";
    const read = numbers.get(name);
    if (!read) return windows.inspect(selection, frame);
    return { title: `${name}, so far`, values: [{ label: "RTL", value: read(frame) }] };
  });
}

export function dataflowFigure(sizes: Sizes): Figure {
  return {
    id: "dataflow",
    title: "Dataflow",
    caption:
      "T is the plain product. u is chosen so that T + u·M ends in zeros, which makes dividing by R " +
      "free. Click a transform to open it, or a value to go to its cycle.",
    legend: [
      { role: "x", label: "X" },
      { role: "y", label: "Y" },
      { role: "m", label: "M" },
      { role: "quotient", label: "u" },
      { role: "sum", label: "T, W" },
      { role: "carry", label: "carry" },
    ],
    draw: () => dataflowDiagram(sizes),
  };
}
