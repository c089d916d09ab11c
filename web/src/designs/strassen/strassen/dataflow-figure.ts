// Montgomery's three products, one to a row, and the sum and subtraction that end them.
import { at } from "../../../math/arrays.ts";
import type { Diagram, Figure } from "../../../scene/figure.ts";
import type { Frame, Live } from "../../../scene/frame.ts";
import { box, center, centered, type Point, right } from "../../../scene/geometry.ts";
import type { Tone } from "../../../scene/marks.ts";
import type { Part } from "../../../scene/schematic/parts.ts";
import type { Pen } from "../../../scene/schematic/pen.ts";
import { type Sheet, type Vector, vectorDiagram } from "../../../scene/vector.ts";
import { inState } from "../../design.ts";
import { PRODUCT_NAMES, rowCount, type WideName } from "./checkpoints.ts";
import {
  BEATS,
  beatsBefore,
  passesOf,
  passIn,
  productIn,
  TRANSFORMS,
  type Transform,
} from "./hardware.ts";
import { inputVector, stageVector, wideNumber, windowPositions } from "./history.ts";
import { isHandSized, type Sizes } from "./sizes.ts";

const ROW_PITCH = 105;
const TIMES_X = 378;
const NUMBER_X = 842;
const LAST_ROW = 436;

interface Drawing {
  pen: Pen;
  sheet: Sheet;
  sizes: Sizes;
}

/** Row 0 is X's transform alone; row i is the i-th product. */
function middleOf(row: number): number {
  return 56 + row * ROW_PITCH;
}

/** Lit while a step runs, and plain once so many values of a checkpoint have come. */
function progress(
  isUnderWay: (frame: Frame) => boolean,
  checkpoint: string,
  before = 0,
): Live<Tone> {
  return (frame) => {
    if (isUnderWay(frame)) return "active";
    return frame.eventCount(checkpoint) > before ? "normal" : "idle";
  };
}

/** A transform between its two vectors, over a gauge of its written beats. */
function drawTransform({ pen, sheet, sizes }: Drawing, transform: Transform, y: number) {
  const { role, letter, isInverse } = transform;
  const drawVector = (x: number, title: string, vector: Vector, bits = sizes.residueBits): Part =>
    sheet
      .window(centered([x, y], 120, 68), {
        title,
        vector,
        role,
        bits,
        positions: windowPositions(sizes),
      })
      .note(title, "top", { role });
  const [source, [first, last]] = [inputVector(sizes, transform), passesOf(transform)];
  const input = isInverse
    ? drawVector(464, "products", source)
    : drawVector(96, `${letter}: digits, then zeros`, source, sizes.digitBits);
  const output = isInverse
    ? drawVector(660, `coefficients of ${letter}`, stageVector(sizes, last, "products"))
    : drawVector(292, transform.title, stageVector(sizes, last, "outputs"));

  const beats = 2 * BEATS * sizes.radix;
  const before = beatsBefore(sizes, first.number);
  const unit = pen.inside("butterfly").as(role);
  const running = unit.toned(
    progress((frame) => passIn(frame)?.transform === transform, "products 0", before),
  );
  const x = right(input.box)[0] + 36;
  running.bus(input, output);
  running.block([x, y, 48, 34], isInverse ? "IFFT" : "FFT", {
    title: `Open ${transform.title}`,
    opens: { figure: "butterflies", part: transform.id },
  });
  const level = (frame: Frame): number => (frame.eventCount("products 0") - before) / beats;
  unit.symbol("gauge", [x, y + 25, 48, 6], { role, level });
  return { input, output };
}

function drawNumber(
  { pen, sheet }: Drawing,
  place: Point,
  name: string,
  read: (frame: Frame) => bigint | undefined,
  width = 88,
): Part {
  const selects = sheet.explain(`number:${name}`, (frame) => ({
    title: `${name}, so far`,
    values: [{ label: "RTL", value: read(frame) }],
  }));
  return pen.value([...place, width, 24], read, { selects });
}

/** A long number that is checked row by row. */
function drawChecked(drawing: Drawing, place: Point, name: WideName): Part {
  const { pen, sizes } = drawing;
  const tone = (frame: Frame): Tone => {
    const count = Math.min(frame.eventCount(name), rowCount(sizes, name));
    for (let row = 0; row < count; row++) if (frame.isWrong(name, row)) return "wrong";
    return count > 0 ? "normal" : "idle";
  };
  return drawNumber({ ...drawing, pen: pen.toned(tone) }, place, name, (frame) =>
    wideNumber(frame, sizes, name),
  );
}

/** The first product's other factor is `spectrumOfX`, or else its own. The later ones' are constants. */
function drawProduct(drawing: Drawing, product: number, spectrumOfX?: Part) {
  const { pen, sizes } = drawing;
  const [forward, inverse] = [at(TRANSFORMS, 2 * product + 1), at(TRANSFORMS, 2 * product + 2)];
  const [name, y] = [at(PRODUCT_NAMES, product), middleOf(product + 1)];
  const { input: digits, output: spectrum } = drawTransform(drawing, forward, y);
  const { input: products, output: coefficients } = drawTransform(drawing, inverse, y);

  const [, pointwise] = passesOf(forward);
  const before = beatsBefore(sizes, pointwise.number);
  const multiplying = pen.toned(
    progress((frame) => passIn(frame) === pointwise, "products 0", before),
  );
  const times = multiplying.operator([TIMES_X, y, 24], "×", { instance: "lane[0].modmul" });
  multiplying.as("sum").bus(spectrum, products);
  if (spectrumOfX) multiplying.as("x").bus(spectrumOfX.right, times.top);
  else if (product === 0) multiplying.as("y").bus(spectrum.port("right", 0.1), times.top);
  else
    multiplying.as("m").bus(
      pen
        .as("m")
        .pin([TIMES_X, y - 34])
        .caption(forward.factor),
      times,
    );

  const isResolving = (frame: Frame): boolean =>
    frame.state === "CARRY" && productIn(frame) === product;
  const ofProduct = pen.as(inverse.role);
  const resolving = ofProduct.inside("resolver").toned(progress(isResolving, name));
  const number = drawChecked({ ...drawing, pen: ofProduct }, [NUMBER_X, y], name);
  number.caption(at([sizes.isSquare ? "T = Y^{2}" : "T = X·Y", "u = U mod R", "W = u·M"], product));
  resolving.bus(coefficients, number);
  resolving.block([756, y, 52, 34], "carry", {
    role: "carry",
    title: "Open the carry resolver",
    opens: { figure: "pe", part: "carries" },
  });
  const feed = (next: Part) =>
    resolving.bus(number, { y: y + 43 }, { x: 16 }, { y: center(next.box)[1] }, next);
  return { digits, number, feed };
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

function drawEnding(drawing: Drawing, t: Part, w: Part): void {
  const { sizes } = drawing;
  const y = LAST_ROW;
  const pen = drawing.pen.inside("finisher").as("sum");
  const adding = pen.toned(progress(inState("ADD"), "C"));
  const subtracting = pen.toned(progress(inState("SUBTRACT"), "c − M"));
  const done = pen.lit("/done_o");

  const plus = adding.operator([NUMBER_X, y, 24], "+", { instance: "adder" });
  const divide = adding.block([663, y, 46, 28], "÷ R");
  adding.bus(t, { x: 898 }, { y }, plus);
  adding.bus(w, plus);
  adding.bus(plus, divide);
  drawChecked({ ...drawing, pen }, [760, y], "C").note("C mod R^{2}", "top");

  const minus = subtracting.block([485, y, 42, 28], "− M", { role: "m", instance: "adder" });
  const mux = done.mux(
    [330, y + 12, 16, 48],
    (frame) => Number(!frame.isHigh("finisher.at_least_m_q")),
    { facing: "left" },
  );
  subtracting.bus(subtracting.bus(divide, minus).tap({ x: 524 }), mux.b);
  subtracting.bus(minus, mux.a);
  drawNumber({ ...drawing, pen: subtracting }, [580, y], "c", (frame) =>
    quotientOf(frame, sizes),
  ).note("c", "top");
  drawChecked({ ...drawing, pen }, [404, y], "c − M").note("c − M mod R", "top");

  const result = drawNumber(
    { ...drawing, pen: done },
    [230, y + 12],
    "result",
    (frame) => resultOf(frame, sizes),
    120,
  );
  done.bus(mux.out, result.caption("X·Y / R mod M", "left", { size: "heading", role: "plain" }));
}

function drawKey(pen: Pen, sizes: Sizes): void {
  const { points, radix, digitBits, n, primeLabel } = sizes;
  const rows = windowPositions(sizes).map((row) => at(row, 0) / radix);
  const lines = [
    `A number is ${points / 2} digits of ${digitBits} bits, and R = 2^{${n}}.`,
    `Transforms have ${points} points, modulo p = ${primeLabel}.`,
    isHandSized(sizes)
      ? "Each square is a whole vector, read row by row."
      : `Each box shows columns 0 and 1 of rows ${rows.join(", ")}.`,
  ];
  for (const [index, line] of lines.entries())
    pen.label([450, 28 + 22 * index], line, { anchor: "start" });
}

function dataflowDiagram(sizes: Sizes): Diagram {
  return vectorDiagram("vector", box(0, 0, 904, 474), (pen, sheet) => {
    const drawing = { pen, sheet, sizes };
    const ofX = sizes.isSquare ? undefined : drawTransform(drawing, at(TRANSFORMS, 0), middleOf(0));
    if (!ofX) pen.label([194, 50], "X = Y, so one transform gives both spectra.");
    const t = drawProduct(drawing, 0, ofX?.output);
    const u = drawProduct(drawing, 1);
    const w = drawProduct(drawing, 2);
    t.feed(u.digits).note("t = T mod R", { y: middleOf(1) + 31, side: "left" });
    u.feed(w.digits);
    drawEnding(drawing, t.number, w.number);
    drawKey(pen, sizes);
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
