// One transform as a square: its columns, the twiddles, then its rows (the inverse: rows first).
import { at, range } from "../../../math/arrays.ts";
import { mention } from "../../../math/format-number.ts";
import {
  cellOf,
  drawSquares,
  drawTwiddles,
  type Panel,
  type Square,
} from "../../../scene/butterflies/squares.ts";
import { type Diagram, type Figure, wholeDiagram } from "../../../scene/figure.ts";
import type { Frame } from "../../../scene/frame.ts";
import { type Box, box, center } from "../../../scene/geometry.ts";
import { text } from "../../../scene/marks.ts";
import type { Pen } from "../../../scene/schematic/pen.ts";
import { type Sheet, vectorDiagram } from "../../../scene/vector.ts";
import {
  BEATS,
  beatIn,
  latestTransform,
  PASSES,
  type Pass,
  passesOf,
  passIn,
  TRANSFORMS,
  type Transform,
} from "./hardware.ts";
import { cycleOfBeat, inputVector, stageVector, windowPositions } from "./history.ts";
import { lineTone, passDiagram, pointLabel, shiftsOf } from "./pass-diagram.ts";
import { isHandSized, type Sizes } from "./sizes.ts";
import { sizesIn } from "./square.ts";
import { factorsName, powerLabel } from "./story.ts";

const SIDE = 216;
const WINDOW = box(38, 350, 140, 84);
const WINDOW_PITCH = 177;

function passPart({ transform, lineName }: Pass): string {
  return `${transform.id}-${lineName}s`;
}

function lineOf(square: Square, { byColumn }: Pass, line: number): Box {
  if (byColumn) return { ...cellOf(square, line), height: SIDE };
  return { ...cellOf(square, line * square.side), width: SIDE };
}

function passPanel(pen: Pen, sheet: Sheet, pass: Pass, sizes: Sizes): Panel {
  const { radix, points } = sizes;
  const { transform, lineName, isSecond } = pass;
  const opener = (frame: Frame): string => {
    const slot = passIn(frame) === pass ? beatIn(frame, "combine_q") : undefined;
    return slot ? `Open ${lineName} ${slot.line}` : `Open the ${lineName}s`;
  };
  const draw = (square: Square): void => {
    for (const line of range(radix)) {
      pen.symbol("span", lineOf(square, pass, line), {
        role: transform.role,
        title: `${lineName} ${line}`,
        tone: (frame) => lineTone(frame, sizes, pass, line),
        selects: sheet.explain(`line:${pass.number},${line}`, (frame) => ({
          title: `${transform.title}, ${lineName} ${line}`,
          cycle: cycleOfBeat(frame, sizes, { pass, line, beat: BEATS - 1 }, "combine_q"),
          values: [],
        })),
      });
    }
    // A large square has room for the names of its corners alone, a little way in.
    const [middleX, middleY] = center(square.place);
    const corners = [0, radix - 1, points - radix, points - 1];
    for (const position of isHandSized(sizes) ? range(points) : corners) {
      const [x, y] = center(cellOf(square, position));
      const [dx, dy] = isHandSized(sizes) ? [0, 0] : [(middleX - x) / 5, (middleY - y) / 10];
      pen.label([x + dx, y + dy], pointLabel(pass, sizes, position));
    }
    const opens = { figure: "butterflies", part: passPart(pass) };
    pen.block([middleX, middleY + SIDE / 2 + 22, 160, 26], opener, { opens });
  };
  const order = isSecond === transform.isInverse ? "natural" : "transposed";
  return {
    title: `Stage ${Number(isSecond) + 1}: ${radix} ${lineName}s of ${radix} points`,
    remark: `shifts only; ${isSecond ? "output" : "input"} in ${order} order`,
    draw,
  };
}

function twiddlePanel(pen: Pen, pass: Pass, sizes: Sizes): Panel {
  const { radix, points } = sizes;
  const shifts = shiftsOf(sizes);
  const twiddles = range(points)
    .map((position) => Math.floor(position / radix) * (position % radix))
    .map((exponent) => ({ label: powerLabel(pass, exponent), isShift: shifts.has(exponent) }));
  const shifted = twiddles.filter(({ isShift }) => isShift).length;
  const isAtWork = (frame: Frame): boolean =>
    passIn(frame) === pass && frame.isHigh("multiply_q.valid");
  const way = (frame: Frame): number => ((beatIn(frame, "multiply_q")?.line ?? 0) * SIDE) / radix;
  const draw = (square: Square): void => {
    drawTwiddles(pen, square, twiddles);
    const { x, y, width, height } = lineOf(square, pass, 0);
    const marker = pass.byColumn ? box(x, y + SIDE + 2, width, 5) : box(x + SIDE + 2, y, 5, height);
    pen.symbol("cursor", marker, {
      tone: (frame) => (isAtWork(frame) ? "normal" : "hidden"),
      shift: (frame) => (pass.byColumn ? [way(frame), 0] : [0, way(frame)]),
    });
  };
  return {
    title: `Twiddles ω^{${pass.transform.isInverse ? "−" : ""}row·column}`,
    remark: "on the modular multipliers",
    tone: pen.lit(isAtWork).tone,
    notes: [
      `${shifted} shaded: a shift would do`,
      `${points - shifted} plain: true multiplications`,
    ],
    draw,
  };
}

/** The transform's input, and what each of its four steps makes of it. */
function drawSteps(pen: Pen, sheet: Sheet, transform: Transform, sizes: Sizes): void {
  const { role } = transform;
  const positions = windowPositions(sizes);
  const steps = passesOf(transform).flatMap((pass) => [
    { title: `after the ${pass.lineName}s`, vector: stageVector(sizes, pass, "outputs") },
    { title: `× ${factorsName(pass, sizes)}`, vector: stageVector(sizes, pass, "products") },
  ]);
  const windows = [{ title: "input", vector: inputVector(sizes, transform) }, ...steps].map(
    (step, index) => {
      const place = { ...WINDOW, x: WINDOW.x + index * WINDOW_PITCH };
      const window = { ...step, role, positions, bits: sizes.residueBits };
      return sheet.window(place, window).note(step.title, "top", { role });
    },
  );
  for (const [index, window] of windows.slice(1).entries()) pen.wire(at(windows, index), window);
  const rows = ["row", ...positions.map((row) => String(at(row, 0) / sizes.radix))];
  for (const [line, row] of rows.entries()) {
    at(windows, 0).note(row, "left", { along: (line - 0.5) / positions.length });
  }
}

function squareDiagram(transform: Transform, sizes: Sizes): Diagram {
  const { radix, root, shift, primeLabel } = sizes;
  const [first, second] = passesOf(transform);
  const rootText = isHandSized(sizes) ? mention(root) : `0x${root.toString(16).padStart(16, "0")}`;
  const shown = isHandSized(sizes) ? "" : " The boxes show columns 0 and 1.";
  return vectorDiagram("point", box(0, 0, 900, 466), (pen, sheet) => {
    const unit = pen.inside("butterfly");
    drawSquares(pen, { side: radix, width: SIDE, height: SIDE }, [
      passPanel(unit, sheet, first, sizes),
      twiddlePanel(pen.inside("constants"), first, sizes),
      passPanel(unit, sheet, second, sizes),
    ]);
    drawSteps(pen, sheet, transform, sizes);
    const butterflyRoot = `ω^{${radix}} = 2^{${shift}}`;
    pen.label(
      [450, 453],
      `ω = ${rootText} modulo ${primeLabel}, so a butterfly's root is ${butterflyRoot}.${shown}`,
    );
  });
}

export function butterflyFigure(sizes: Sizes): Figure {
  const choices = TRANSFORMS.flatMap((transform) => [
    { id: transform.id, label: transform.title },
    ...passesOf(transform).map((pass) => ({
      id: passPart(pass),
      label: `${transform.title}: ${pass.lineName}s`,
    })),
  ]);
  const panning = sizes.radix < 32 ? "" : "; drag it to see G";
  return {
    id: "butterflies",
    title: "Butterflies",
    caption:
      `Each column and each row is one radix-${sizes.radix} butterfly: F and G, ${sizes.half}-point ` +
      `blocks, on both its halves. Click a line to go to its cycle, then open it${panning}. « marks a power of 2.`,
    legend: [
      { role: "x", label: "X" },
      { role: "y", label: "Y" },
      { role: "sum", label: "T, W" },
      { role: "quotient", label: "u" },
      { role: "twiddle", label: "factor" },
    ],
    parts: {
      label: "Transform",
      choices,
      initial: (frame) => latestTransform(frame, sizesIn(frame, sizes)).id,
    },
    draw: (part, start) => {
      if (sizes.isSquare && part.startsWith("fft-X")) {
        const notice = text([450, 230], "A square has no transform of X. Choose FFT(Y).");
        return wholeDiagram(box(0, 0, 900, 466), [notice]);
      }
      const pass = PASSES.find((candidate) => passPart(candidate) === part);
      if (pass) return passDiagram(pass, sizes, start);
      return squareDiagram(TRANSFORMS.find(({ id }) => id === part) ?? at(TRANSFORMS, 0), sizes);
    },
  };
}
