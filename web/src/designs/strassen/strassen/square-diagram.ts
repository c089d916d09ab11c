// One transform as a square: its columns, the twiddles, then its rows (the inverse: rows first).

import { at, range } from "../../../math/arrays.ts";
import { mention } from "../../../math/format-number.ts";
import { type Diagram, selectedIndices, wholeDiagram } from "../../../scene/figure.ts";
import type { Frame } from "../../../scene/frame.ts";
import { type Box, box, center, centered } from "../../../scene/geometry.ts";
import { litWhen, type Mark, symbol, text } from "../../../scene/marks.ts";
import { toneAround } from "../../../scene/tones.ts";
import { across, note, type VectorWindow, windowMarks, windowRows } from "./common-marks.ts";
import { BEATS, beatIn, type Pass, passesOf, passIn, type Transform } from "./hardware.ts";
import { cycleOfBeat, inputVector, stageVector } from "./history.ts";
import { isHandSized, type Sizes } from "./sizes.ts";
import { factorsName, powerLabel } from "./story.ts";
import { spectrumIndex } from "./transform.ts";
import { shiftsOf } from "./twiddles.ts";

const SIDE = 224;
const SQUARE_TOP = 44;
const SQUARE_LEFTS = [40, 338, 636];
const WINDOW_TOP = 346;

export function passPart({ transform, lineName }: Pass): string {
  return `${transform.id}-${lineName}s`;
}

function squareAt(place: number): Box {
  return box(at(SQUARE_LEFTS, place), SQUARE_TOP, SIDE, SIDE);
}

function cellOf(square: Box, { radix }: Sizes, position: number): Box {
  const pitch = SIDE / radix;
  const [row, column] = [Math.floor(position / radix), position % radix];
  return box(square.x + column * pitch, square.y + row * pitch, pitch, pitch);
}

function headingMarks(square: Box, title: string, remark: string): Mark[] {
  const [x] = center(square);
  return [text([x, 12], title, { size: "heading" }), note([x, 30], remark)];
}

/** The name of the point at a position, before the first stage or after the second. */
export function pointLabel(pass: Pass, { radix }: Sizes, position: number): string {
  const { isInverse } = pass.transform;
  if (pass.isSecond === isInverse) return `${isInverse ? "z" : "a"}_{${position}}`;
  return `${isInverse ? "Z" : "A"}_{${spectrumIndex(radix, position)}}`;
}

function passMarks(pass: Pass, square: Box, sizes: Sizes): Mark[] {
  const { radix, points } = sizes;
  const pitch = SIDE / radix;
  const strips = range(radix).map((line) => {
    const area = pass.byColumn
      ? box(square.x + line * pitch, square.y, pitch, SIDE)
      : box(square.x, square.y + line * pitch, SIDE, pitch);
    const cycleOf = (frame: Frame, beat: number, ticket: "rotate_q" | "write_q") =>
      cycleOfBeat(frame, sizes, { pass, line, beat }, ticket);
    return symbol("span", area, {
      role: pass.transform.role,
      title: `${pass.lineName} ${line}`,
      selects: `line:${pass.number},${line}`,
      tone: (frame) =>
        toneAround(frame, cycleOf(frame, 0, "rotate_q"), cycleOf(frame, BEATS - 1, "write_q")),
    });
  });
  const labelled = isHandSized(sizes) ? range(points) : [0, radix - 1, points - radix, points - 1];
  const labels = labelled.map((position) => {
    const [x, y] = center(cellOf(square, sizes, position));
    const inset = isHandSized(sizes) ? 0 : 1;
    const towardsX = x < center(square)[0] ? 20 : -20;
    const towardsY = y < center(square)[1] ? 10 : -10;
    return text([x + inset * towardsX, y + inset * towardsY], pointLabel(pass, sizes, position));
  });
  const order = pass.isSecond === pass.transform.isInverse ? "natural" : "transposed";
  const opener = (frame: Frame): string => {
    const slot = passIn(frame) === pass ? beatIn(frame, "combine_q") : undefined;
    return slot ? `Open ${pass.lineName} ${slot.line}` : `Open the ${pass.lineName}s`;
  };
  return [
    ...headingMarks(
      square,
      `Stage ${Number(pass.isSecond) + 1}: ${radix} ${pass.lineName}s of ${radix} points`,
      `shifts only; ${pass.isSecond ? "output" : "input"} in ${order} order`,
    ),
    ...strips,
    ...labels,
    symbol("block", centered([center(square)[0], SQUARE_TOP + SIDE + 22], 160, 26), {
      label: opener,
      opens: { figure: "butterflies", part: passPart(pass) },
    }),
  ];
}

function twiddleMarks(pass: Pass, square: Box, sizes: Sizes): Mark[] {
  const { radix, points } = sizes;
  const shifts = shiftsOf(sizes);
  const exponentAt = (position: number): number =>
    Math.floor(position / radix) * (position % radix);
  const shifted = range(points).filter((position) => shifts.has(exponentAt(position)));
  const tone = litWhen("multiply_q.valid", (frame) => passIn(frame) === pass);
  const labels = (isHandSized(sizes) ? range(points) : []).map((position) =>
    text(center(cellOf(square, sizes, position)), powerLabel(pass, exponentAt(position)), {
      role: "twiddle",
    }),
  );
  const line = (frame: Frame): number => beatIn(frame, "multiply_q")?.line ?? 0;
  const pitch = SIDE / radix;
  const marker = pass.byColumn
    ? box(square.x, square.y + SIDE + 2, pitch, 5)
    : box(square.x + SIDE + 2, square.y, 5, pitch);
  const sign = pass.transform.isInverse ? "−" : "";
  return [
    ...headingMarks(square, `Twiddles ω^{${sign}row·column}`, "on the modular multipliers"),
    symbol("unit", square, { tone }),
    ...shifted.map((position) =>
      symbol("span", cellOf(square, sizes, position), { role: "twiddle" }),
    ),
    ...labels,
    symbol("cursor", marker, {
      tone: (frame) =>
        passIn(frame) === pass && frame.isHigh("multiply_q.valid") ? "normal" : "hidden",
      shift: (frame) => (pass.byColumn ? [line(frame) * pitch, 0] : [0, line(frame) * pitch]),
    }),
    note([center(square)[0], square.y + SIDE + 17], `${shifted.length} shaded: a shift would do`),
    note(
      [center(square)[0], square.y + SIDE + 33],
      `${points - shifted.length} plain: true multiplications`,
    ),
  ];
}

function valueWindows(transform: Transform, sizes: Sizes): VectorWindow[] {
  const steps = passesOf(transform).flatMap((pass) => [
    { title: `after the ${pass.lineName}s`, vector: stageVector(sizes, pass, "outputs") },
    { title: `× ${factorsName(pass, sizes)}`, vector: stageVector(sizes, pass, "products") },
  ]);
  return [{ title: "input", vector: inputVector(sizes, transform) }, ...steps].map(
    (step, index) => ({
      ...step,
      role: transform.role,
      bits: sizes.residueBits,
      area: box(40 + index * 170, WINDOW_TOP, 140, 84),
    }),
  );
}

export function squareDiagram(transform: Transform, sizes: Sizes): Diagram {
  const { radix, root, shift, primeLabel } = sizes;
  const [first, second] = passesOf(transform);
  const windows = valueWindows(transform, sizes);
  const values = windowMarks("point", windows, sizes);
  const rootText = isHandSized(sizes) ? mention(root) : `0x${root.toString(16).padStart(16, "0")}`;
  const shown = isHandSized(sizes) ? "" : " The boxes show columns 0 and 1.";
  const marks = [
    ...passMarks(first, squareAt(0), sizes),
    ...twiddleMarks(first, squareAt(1), sizes),
    ...passMarks(second, squareAt(2), sizes),
    ...SQUARE_LEFTS.slice(1).map((x) =>
      across(x - 62, x - 12, SQUARE_TOP + SIDE / 2, { bus: true }),
    ),
    ...values.marks,
    ...windowRows(sizes).map((row, place) =>
      note([34, WINDOW_TOP + 21 * (place + 0.5)], String(row), "end"),
    ),
    note([34, WINDOW_TOP - 10], "row", "end"),
    ...windows.slice(1).map(({ area }) => across(area.x - 26, area.x - 4, WINDOW_TOP + 42)),
    text(
      [450, 452],
      `ω = ${rootText} modulo ${primeLabel}, so a butterfly's root is ω^{${radix}} = 2^{${shift}}.${shown}`,
    ),
  ];
  return wholeDiagram(box(0, 0, 900, 466), marks, (selection, frame) => {
    const [number, line] = selectedIndices(selection, "line", [second.number + 1, radix]) ?? [];
    const pass = [first, second].find((candidate) => candidate.number === number);
    if (!pass || line === undefined) return values.inspect(selection, frame);
    const cycle = cycleOfBeat(frame, sizes, { pass, line, beat: BEATS - 1 }, "combine_q");
    return { title: `${transform.title}, ${pass.lineName} ${line}`, cycle, values: [] };
  });
}
